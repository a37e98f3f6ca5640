# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## The table

table-title = 🃏 <b>{ $game }</b> · nº{"\u00A0"}{ $number }
table-closed = Personne ne joue pour le moment.
evening-title = 🃏 <b>Bilan</b> · manches : { $rounds }
evening-best = ⭐️ Meilleure main : { $name }
    { $hand }, { $net }
evening-hardest = 🧠 Plus beau coup : { $name }
    { $matchup } : { $move }.
evening-worst = 💸 Erreur la plus chère : { $name }
    { $mistake }
dealer = Croupier :
dealer-blackjack = blackjack
dealer-bust = { $total }, saute
hand-bust = saute
hand-surrendered = abandon
hand-blackjack = blackjack
hand-stake = mise { $amount }
insured = 🛡 Assurance : { $amount }
insurance-offer = Le croupier a un as. L’assurance
    coûte une demi-mise et paie { $odds }.
even-money-offer = « Gain 1:1 » paie tout de suite.
balance-line = Solde : { $balance }
bet-prompt = Placez votre mise : de { $min } à { $max }.
group-bet-prompt = 🪙 <b>Faites vos jeux :</b> { $min } à { $max }
your-bet = Mise : <b>{ $bets }</b>
all-in-question = Vous faites tapis ? Mise : <b>{ $chips }</b>.
maximum-question = Votre solde dépasse la limite de la table. Miser le maximum, <b>{ $chips }</b> ?
next-game = Ensuite : <b>{ $game }</b>
    { $seal }
next-round = Prochaine manche : { $seal }
box-heading = <i>Case { $number }</i>
box-number = case{"\u00A0"}{ $number }
hand-number = main{"\u00A0"}{ $number }
round-number = nº{"\u00A0"}{ $number }
queue = 🙋 En attente : { $names }
and-more = { $names } et { $count } de plus
deal-at = ⏳ Distribution { $when }
notice-returned = ↩️ { $names } : mise rendue,
    car la connexion a été coupée.
notice-closed = ↩️ { $names } : mise rendue,
    car la table a fermé.
notice-removed = ↩️ { $names } : mise rendue,
    vous ne pouvez pas jouer ici.
notice-seated = 🪑 { $names } : prenez place !
notice-gave-way = 🔄 { $names } : place cédée.
    Misez pour revenir à la table.
notice-one-box = ✂️ { $names } : une de vos cases
    revient à quelqu’un qui attendait.
notice-lapsed = 💤 { $names } : temps écoulé
    deux fois, la place est libérée.
notice-dropped = 🚫 { $names } : mise en attente refusée, faute de { -chips } ou parce que les limites ont changé.
notice-new-terms = 🔄 { $names } : les règles ont changé, votre mise en attente est annulée. Misez à nouveau.
notice-champion = 👑 Meilleure précision
    la semaine dernière : { $names }
notice-top-winner = 👑 Meilleurs gains
    la semaine dernière : { $names }
waiting-for = ⏳ { $names } : { $when }
broke-bonus = Plus de quoi miser, mais
    votre bonus du jour vous attend.
broke-rescue = Plus de quoi miser, mais la maison
    vous recave : prenez des { -chips }.
broke-wait = Plus de quoi miser.
    Prochains { -chips } : { $when }.
broke-minimum = Le minimum ici est de { $min }, et vous
    avez moins. Vous pouvez le baisser.

button-box = + Case
button-twice = ×2
button-halve = ÷2
button-clear = Effacer
button-all-in = Tapis
button-sure = Oui, tapis :
button-all-in-capped = Tapis : max. { $bet }
button-sure-capped = Oui, tapis : max. { $bet }
button-edit = Autre mise
button-repeat = Rejouer
button-deal = Distribuer
button-hint = 💡 Conseil
button-queue = Attendre
button-insure-all = Tout assurer
button-decline-all = Ne rien assurer
button-cancel = Annuler
button-to-wallet = 🃏 Jouer avec mes { -chips }
button-to-tournament = 🏆 À la table du tournoi
button-to-quiz = 🎓 Aux questions
button-lower-minimum = Baisser le minimum à { $min }

## Results

outcome-prize = 🎉 { $reason } { $odds } : { $net }
rare-win = ✨ <b>Une main rare !</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPER BONUS { $odds }</b> 🎰🎰🎰
    { $reason } !
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason } : { $net }
outcome-loss = ❌ { $reason } : { $net }
outcome-push = 🤝 { $reason } : { $net }
insurance-won = 🛡 Assurance gagnée : { $net }
insurance-lost = 🛡 Assurance perdue : { $net }
round-total = Total : <b>{ $net }</b>
reason-even-money = Gain 1:1
reason-surrender = Abandon
reason-bust = Sauté
reason-both-blackjack-loss = Perte
reason-both-blackjack-push = Égalité
reason-blackjack = Blackjack
reason-dealer-blackjack = Perte
reason-twenty-one = Gain
reason-dealer-bust = Gain
reason-higher = Gain
reason-push = Égalité
reason-lower = Perte
reason-five-cards = 21 en cinq cartes
reason-six-cards = 21 en six cartes
reason-seven-cards = 21 en sept cartes ou plus
reason-mixed-678 = 6-7-8 dépareillés
reason-suited-678 = 6-7-8 assortis
reason-spades-678 = 6-7-8 à pique
reason-mixed-777 = 7-7-7 dépareillés
reason-suited-777 = 7-7-7 assortis
reason-spades-777 = 7-7-7 à pique
reason-super-777 = 7-7-7 assortis contre un 7 du croupier
brief-even-money = gain 1:1
brief-surrender = abandon
brief-bust = saute
brief-blackjack = blackjack
brief-bonus = bonus { $odds }

## Toasts: plain text

toast-bet = Votre mise : { $bets }
toast-ready = Mise : { $bets }. On attend les autres.
toast-bet-cleared = Mise retirée.
toast-queued = En attente : nº { $place }. Mise : { $bets }
toast-bet-on = { $game }. Votre mise : { $bets }
toast-all-in = Tapis, { $chips } ? Appuyez encore.
toast-maximum = Maximum, { $chips } ? Appuyez encore.
toast-dealt = { $hand }. Le croupier a { $up }.
toast-drew = { $card } : total { $total }.
toast-bust = { $card } : { $total }, ça saute.
toast-stand = Vous restez à { $total }.
toast-surrender = Vous abandonnez.
toast-insure = Assurance prise.
toast-decline = Sans assurance.
toast-even_money = Gain 1:1.
toast-next-hand = Puis : { $hand }
toast-net = Bilan : { $net }
toast-bonus = 🎁 Bonus : { $paid }. Solde : { $balance }.
toast-bonus-claimed = Bonus déjà pris. Prochain dans { $wait }.
toast-saved = Enregistré.
toast-left = Vous avez quitté la table.
toast-table-open = La table est ouverte : faites vos jeux.

refusal-nothing-to-decide = Vous avez joué. On attend les autres.
refusal-wrong-phase = Ce coup n’est pas possible maintenant.
refusal-hit-after-double = On ne tire plus après avoir doublé.
refusal-split-aces = Une seule carte par as séparé.
refusal-double-needs-two-cards = On ne double que sur deux cartes.
refusal-double-needs-9-to-11 = Ici, on ne double que sur 9, 10 ou 11.
refusal-no-more-doubles = Cette main ne peut plus être doublée.
refusal-not-a-pair = Il faut deux cartes de même valeur.
refusal-no-more-hands = On ne peut plus séparer sur cette case.
refusal-no-surrender = Impossible d’abandonner cette main.
refusal-no-even-money = Le gain 1:1 est réservé au blackjack.
refusal-no-funds = Solde insuffisant : { $balance }.
refusal-outside-limits = Mise par case : de { $min } à { $max }.
refusal-too-many-boxes = { $boxes ->
    [1] Ici, on joue sur une seule case.
   *[other] La table n’a que { $boxes } cases.
  }
refusal-table-full = Table et file complètes. Revenez plus tard.
refusal-one-box = Du monde attend : une case par personne.
refusal-barred = Les admins vous ont interdit de jouer ici.
refusal-banned = Votre accès au jeu est bloqué.
refusal-left = Hors du groupe. De retour ? Envoyez-y /play
refusal-muted = Sans le droit d’écrire, impossible de jouer.
refusal-game-just-changed = Le jeu vient de changer. Attendez une minute.
refusal-table-just-moved = La table est juste au-dessus ↑
refusal-few-boxes = Cases libres pour vous : { $free }.
refusal-no-bet = Placez d’abord une mise.
refusal-nothing-to-repeat = Rien à rejouer : placez une mise.
refusal-round-in-play = Rien ne va plus ! Misez après cette manche.
refusal-stale = Ce bouton a expiré ou a déjà servi.
refusal-stale-with-hand = Vous avez { $hand }. Ce bouton a expiré.
refusal-double-tap = Un double appui ne compte qu’une fois.
refusal-double-tap-with-hand = Vous avez { $hand }. Second appui ignoré.
refusal-time-up = Temps écoulé : j’ai joué pour vous.
refusal-unseen = Coup non joué : attendez de voir les cartes.
refusal-table-closed = Le tournoi est terminé : plus de mises.
refusal-round-begun = La manche a déjà commencé.
refusal-not-seated = Vous n’êtes ni à la table ni dans la file.
refusal-hints-off = Pas de conseils à cette table.
refusal-game-locked = Ici, les admins choisissent le jeu.
refusal-bets-placed = Les mises sont faites : le jeu ne change pas.
refusal-next-round = Le jeu changera à la prochaine manche.
refusal-closed-by-admins = Les admins ont fermé la table de ce groupe.
refusal-after-hours = La table ouvre chaque jour à { $time } ({ $zone }).
refusal-tournaments-only = Ici, tournois uniquement : /tournament
refusal-table-stays = La table reste dans un seul message ↑
refusal-tournament-played = Vous avez déjà fini ce tournoi.
advice-bonus = Prenez le bonus du jour : /bonus
advice-rescue = La maison vous recave : /rescue

bad-bet-missing = Indiquez le montant de la mise.
bad-bet-not-whole = Une mise est un nombre entier de { -chips }, supérieur à zéro.
bad-bet-thousands-apart = Écrivez les milliers sans espace : /bet 1000 ou /bet 1k. L’espace sépare les cases.
bad-bet-too-many = La table n’a que { $boxes } cases.
bad-bet-limits = Cette mise sort des limites de la table.
bad-bet-late = Votre message m’est parvenu trop tard, la mise n’a donc pas été prise. Renvoyez-la.
bet-usage = Vous pouvez miser de { $min } à { $max } par case. Nombre maximal de cases : { $boxes }.
    Par exemple : /bet 100, /bet 100 50, /bet 1k, /bet 50% ou /bet tapis.

storage-unavailable = Le coup n’a pas pu être enregistré, il n’a donc pas été joué. Votre solde est intact, réessayez.
internal-error = Un problème est survenu. Votre solde est intact, réessayez.
too-fast = Trop vite. Attendez quelques secondes.
drawing-busy = Trop d’images. Réessayez dans une minute.
banned = Votre accès au jeu est bloqué.
other-topic = Dans ce groupe, on joue dans un autre sujet.
private-only = Cela ne marche qu’en privé avec moi.
groups-only = Cela ne marche que dans les groupes.
in-private = <a href="{ $url }">{ $screen }</a> : à ouvrir en privé.
not-yours = Ce bouton est destiné à quelqu’un d’autre.
not-text = Je ne comprends que le texte et les boutons.
anonymous = Les admins anonymes et les canaux n’ont pas de solde. Utilisez les boutons de la table (/play) ou écrivez en votre nom.
unknown-command = Je n’ai pas compris. Écrivez une mise, ou « carte », « rester », « bonus », « solde ». La table, c’est /play ; tout le reste est dans /menu.
word-ambiguous = Ce mot a deux sens ici. Écrivez « { $first } » ou « { $second } ».
text-unread = Je n’ai pas compris le texte après la commande, je n’en ai donc pas tenu compte.
text-too-long = C’est trop long : je lis les messages de { $limit } caractères au plus.
brought-down = ↓ Vous jouiez à cette table.
    Répétez si c’était pour elle.
brought-down-quiz = ↓ Vous en étiez à ces questions.
    Répétez si c’était pour elles.
tip-aim = <i>Battez le croupier sans dépasser 21.</i>
tip-spanish = <i>Pas de 10 ici, seulement V, D et R.</i>
    <i>Un 21 long ou rare paie un bonus.</i>
tip-redouble = <i>On peut doubler deux fois de suite.</i>
tip-soft = <i>L’as vaut 1 ou 11, au mieux :</i>
    <i>une carte ne vous fera pas sauter.</i>
tip-pair = <i>Une paire se sépare en deux mains,</i>
    <i>contre une seconde mise.</i>
tip-insurance = <i>C’est parier qu’il a un blackjack.</i>
    <i>Pas rentable : mieux vaut refuser.</i>
turn-ends = ⏳ Fin du délai { $when }
what-next = Aucun coup à jouer pour l’instant : placez une mise, par exemple 100. Pour un avis sur une main : « 16 contre 10 ».
