# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## History and proofs

history-title = 🕘 <b>Historique</b> · { $name }
history-note = Page { $page }. Appuyez sur une manche pour voir ses coups. ⚠️ signale une erreur.
history-moves = <b>Coups</b>
history-more-moves = Autres coups : { $count }. Ils sont tous dans le fichier du bouton « Vérifier ».
history-missing = Cette manche n’est pas dans votre historique.
history-tournament = 🏆 Manche de tournoi, sans effet sur votre solde.
history-choose = Choisissez une manche :
button-newer = ‹ Plus récentes
button-older = Plus anciennes ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automatique)
move-mistake = ⚠️ { $move }. Mieux valait « { $better } » ; coût de l’erreur : { $cost }

seed-about = 🔒 <b>Un mélange vérifiable</b>

    Une clé secrète fixe l’ordre des cartes. Avant les mises, la table affiche l’empreinte de cette clé ; après la manche, /verify révèle la clé. Impossible de la changer en douce : l’empreinte ne correspondrait plus.
seed-commitment = Empreinte (SHA-256) :
    <code>{ $hash }</code>
seed-phrase = { $name }, votre phrase : { $phrase }
seed-phrase-later = { $name }, votre phrase : { $phrase }. Les cartes sont déjà mélangées, elle comptera dès la prochaine manche.
seed-usage = Vous pouvez ajouter votre propre phrase au mélange : envoyez /seed suivi d’un texte de { $limit } caractères au plus. Choisissez-la après avoir vu l’empreinte, et le bot n’aura pas pu prendre une clé qui l’arrange.
seed-public = 👁 La phrase n’est pas secrète : à une table partagée, quiconque vérifie la manche la voit. Pour la retirer : <code>/seed -</code>
seed-removed = Votre phrase est retirée.
button-seed-remove = Retirer la phrase
seed-too-long = Cette phrase dépasse { $limit } caractères. Raccourcissez-la ; l’ancienne reste en attendant.
proof-title = 🔎 <b>{ $game }</b> · manche{"\u00A0"}{ $number }
place-private = table privée
place-group = table de groupe
place-inline = table dans une discussion
place-tournament = tournoi
proof-seed = Empreinte : <code>{ $hash }</code>
    Clé : <code>{ $seed }</code>
proof-phrases = Phrases : { $phrases }
proof-how = Comparez l’empreinte à celle qu’affichait la table. Pour vérifier les cartes et les gains : <code>blackjack-bot verify { $file }</code>
proof-page = Comparez l’empreinte à celle qu’affichait la table. Le bouton ci-dessous ouvre une page qui vérifie les cartes.
proof-upload = Comparez l’empreinte à celle qu’affichait la table. Pour vérifier les cartes, ouvrez la page avec le bouton ci-dessous et choisissez le fichier { $file }.
proof-none = Rien à vérifier pour l’instant : terminez d’abord une manche.
proof-missing = Aucune manche terminée ne porte ce numéro. /verify montre la dernière.
