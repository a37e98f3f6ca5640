# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## For the operator's admins

admin-status = <b>État</b>
    Joueurs : { $players }
    Total des soldes : { $wallets }
    En jeu : { $escrow }
    Tables actives : { $tables }
    Manches jouées : { $rounds }
    File d’écriture : { $queue }
admin-only = Cette commande est réservée aux admins du bot.
admin-usage = Indiquez un identifiant ou un @pseudo, et un nombre si besoin : /player 123, /player 123 7, /grant 123 500, /take 123 500, /ban 123, /unban 123.
admin-not-yourself = Impossible de bloquer les admins du bot, vous y compris.
admin-unknown-player = { $id } est introuvable. Je ne connais un @pseudo que si l’on m’a écrit sous ce nom.
admin-today = Aujourd’hui
admin-month = 30 derniers jours
admin-returns = <b>Nouveaux qui sont revenus</b>
    Le lendemain : { $day }
    En une semaine : { $week }
admin-out-of = { $part } sur { $whole } ({ $percent })
admin-features = <b>Personnes par activité</b>
    Leçons : { $lessons }
    Défi du jour : { $puzzle }
    Tournois : { $tournaments }
    Groupes : { $groups }
admin-learning = <b>Précision</b>
    Après un cours : { $graduates }
    Les autres : { $others }
admin-accuracy-of = { $percent } (personnes : { $players })
admin-not-a-round = { $text } n’est pas un numéro de manche.
admin-not-an-amount = { $text } n’est pas un montant. Indiquez un nombre de 0,5 à un milliard, entier ou avec un demi : 1500 ou 37,5.
admin-same-number = Plusieurs tables ont une manche { $number }. Laquelle ?
admin-usage-of = <b>{ $period }</b>
    Joueurs actifs : { $players }, nouveaux : { $newcomers }
    Manches : { $rounds }, groupes : { $groups }
plot-players = Joueurs actifs
plot-newcomers = Nouveaux joueurs
plot-rounds = Manches
plot-groups = Groupes
admin-wallet = Solde : { $balance }, en jeu : { $escrow }
admin-is-banned = 🚫 Accès bloqué
admin-transfers = <b>Derniers mouvements</b>
admin-rounds = Dernières manches :
admin-no-such-round = Cette personne n’a aucune manche portant ce numéro.
transfer-start = solde de départ
transfer-bonus = bonus du jour
transfer-rescue = recave
transfer-admin = administration
transfer-stake = mise
transfer-settle = règlement
transfer-prize = prix de tournoi
told-adjusted = L’administration a modifié votre solde : { $change }. Vous avez maintenant { $balance }.
told-banned = L’administration a bloqué votre accès au jeu. Vous pouvez toujours effacer vos données avec /forget.
told-unbanned = Vous pouvez de nouveau jouer.
announce-usage = Écrivez le texte après la commande : /announce suivi de { $limit } caractères au plus.
announce-draft = <i>Voici ce que verront les joueurs. Envoyer ? Destinataires : { $audience }.</i>
announce-sending = <i>Envoi : { $tried } sur { $audience } ; remis : { $delivered }.</i>
announce-paused = <i>Envoi suspendu : les données ont été restaurées depuis une sauvegarde. Elle indique { $tried } sur { $audience }, mais d’autres messages ont pu partir depuis. Si vous continuez, certaines personnes recevront l’annonce deux fois.</i>
announce-sent = <i>Terminé. Remis : { $delivered } sur { $tried }.</i>
announce-stopped = <i>Annulé. Remis : { $delivered }.</i>
button-announce-send = 📣 Envoyer à tout le monde
alarm-backup = ⚠️ La sauvegarde a échoué : <code>{ $cause }</code>
alarm-new-database = ⚠️ Le bot a démarré avec une nouvelle base vide : <code>{ $cause }</code>. Si ce n’est pas son premier démarrage, les joueurs et leurs { -chips } sont perdus ou ailleurs : vérifiez DATABASE_PATH et le volume.
alarm-row = ⚠️ Un enregistrement illisible a été déplacé dans la table set_aside, et ses mises ont été rendues : <code>{ $cause }</code>
doctor-sample = Test de connexion : ce message va disparaître.
admin-too-much = Impossible d’en retirer autant. { $name } : solde de { $balance }.
admin-adjusted = C’est fait. { $name } : solde de { $balance }.
admin-banned = { $name } : accès bloqué.
admin-unbanned = { $name } : accès rétabli.
