# Model-translated from ru.ftl and en.ftl. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## Basics

language-name = Français
number = { $value }
# What the chips are called. The texts around it take it for a masculine noun that starts with a consonant.
-chips = { $form ->
    [one] jeton
   *[plural] jetons
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
    [many] de { -chips }
   *[other] { -chips }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}min
   *[other] { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
  }
seconds = { $count }{"\u00A0"}s
minutes = { $count }{"\u00A0"}min
at-time = à { $time }
date-format = %d/%m
nameless = Sans nom
rank-A = A
rank-K = R
rank-Q = D
rank-J = V

## Words that people type: lower case, separated by a comma and a space

words-language = français, francais, french, французский
words-all-in = tapis, tout, tout miser, faire tapis, maximum
words-half = moitié, moitie, la moitié, la moitie
words-thousand = k, mille
words-chips = { -chips(form: "one") }, { -chips }
words-on = oui, activer
words-off = non, désactiver, desactiver
words-game-classic = classique, blackjack classique, vingt-et-un, vingt et un
words-game-spanish = espagnol, blackjack espagnol, 21 espagnol
words-game-vegas = las vegas, blackjack de las vegas
words-game-spanish-casino = casino, espagnol de casino
words-top-chat = chat, groupe, ce groupe
words-top-all = tous, tout le monde, général, general
words-top-week = semaine, cette semaine
words-top-last = passée, passee, dernière, derniere, semaine passée, semaine passee, semaine dernière, semaine derniere, sem. passée, sem. passee
words-top-ever = cumul, toujours, depuis toujours
words-top-rich = fortunes, riches, les plus riches
words-top-hide = masquer, cacher, me masquer
words-top-show = afficher, montrer, m’afficher, m'afficher
words-top-skill = précision, precision
words-top-net = gains, gain
words-move-hit = tirer, tire, je tire, carte, une carte, encore, une autre
words-move-stand = rester, reste, je reste, servi, servie, assez, je passe, passe
words-move-double = doubler, double, je double
words-move-split = séparer, separer, sépare, separe, je sépare, je separe, partager, splitter
words-move-surrender = abandonner, abandon, abandonne, j’abandonne, j'abandonne
words-move-insure = assurance, assurer, j’assure, j'assure, oui
words-move-decline = sans assurance, pas d’assurance, pas d'assurance, non, non merci, refuser, je passe, passe
words-move-even_money = gain 1:1, encaisser, paiement 1:1, oui
words-move-deal = distribuer, distribue, donne, donner
words-move-repeat = rejouer, répéter, repeter, même mise, meme mise, remiser
words-move-twice = x2, fois deux, le double
words-move-box = case, nouvelle case, autre case
words-move-clear = effacer
words-move-hint = conseil, indice
words-command-play = jouer, jeu, on joue, table, à la table, a la table
words-command-bet = mise, miser, parier
words-command-rules = règles, regles, comment jouer
words-command-chart = stratégie, strategie, tableau
words-command-train = entraînement, entrainement, s’entraîner, s'entraîner, s’entrainer, s'entrainer
words-command-puzzle = défi, defi, défi du jour, defi du jour
words-command-language = langue, langues
words-command-top = classement, classements
words-command-history = historique
words-command-start = bonjour, bonsoir, salut, démarrer, demarrer, commencer
words-command-menu = menu
words-command-help = aide, commandes
words-command-games = jeux, choisir un jeu, autres jeux
words-command-friends = amis, entre amis, jouer entre amis
words-command-balance = solde, portefeuille, { -chips }
words-command-bonus = bonus, bonus du jour
words-command-rescue = recave, se recaver, prendre des { -chips }
words-command-tournament = tournoi, tournois
words-command-stats = statistiques, profil
words-command-graph = graphique, courbe, courbe du solde
words-command-achievements = succès, succes
words-command-verify = vérifier, verifier, vérification, verification
words-command-seed = équité, equite, phrase
words-command-settings = réglages, reglages, paramètres, parametres
words-command-leave = quitter, partir, sortir
words-command-forget = effacer mes données, effacer mes donnees, supprimer mes données, supprimer mes donnees
words-command-privacy = confidentialité, confidentialite, mes données, mes donnees

## Games

game-classic = Blackjack classique
game-spanish = Blackjack espagnol
game-vegas = Blackjack de Las Vegas
game-spanish-casino = Casino 21
game-short-classic = Classique
game-short-spanish = Espagnol
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = le blackjack habituel, avec les meilleures chances.
game-about-spanish = sans les 10, mais avec des bonus et le droit de redoubler.
game-about-vegas = les règles des casinos américains.
game-about-spanish-casino = l’espagnol version casino : votre 21 gagne presque toujours.
games-title = À quoi joue-t-on ?
unknown-game = Ce jeu n’existe pas.
no-such-game = Ce jeu n’existe pas. Essayez classique, espagnol, vegas ou casino.

## Moves

action-hit = Tirer
action-stand = Rester
action-double = Doubler
action-split = Séparer
action-surrender = Abandonner
action-insure = Assurance
action-decline = Sans assurance
action-even_money = Gain 1:1

## The table

table-title = 🃏 <b>{ $game }</b> · manche{"\u00A0"}{ $number }
table-closed = La table est fermée.
evening-title = 🃏 <b>Bilan de la partie</b> · manches : { $rounds }
evening-best = ⭐️ Meilleure main : { $name }, { $hand }, { $net }
dealer = Croupier :
dealer-blackjack = blackjack
dealer-bust = { $total }, saute
hand-bust = saute
hand-surrendered = abandon
hand-blackjack = blackjack
hand-stake = mise { $amount }
insured = 🛡 Assurance : { $amount }
insurance-offer = Le croupier a un as. L’assurance coûte la moitié de la mise et paie { $odds } s’il a un blackjack.
even-money-offer = « Gain 1:1 » : votre blackjack est payé tout de suite, quoi qu’ait le croupier.
balance-line = Solde : { $balance }
bet-prompt = Placez votre mise : de { $min } à { $max }.
group-bet-prompt = 🪙 <b>Faites vos jeux :</b> de { $min } à { $max }
your-bet = Mise : <b>{ $bets }</b>
all-in-question = Vous faites tapis ? Mise : <b>{ $chips }</b>.
maximum-question = Votre solde dépasse la limite de la table. Miser le maximum, <b>{ $chips }</b> ?
next-game = Prochaine manche : <b>{ $game }</b> · { $seal }
next-round = Prochaine manche : { $seal }
box-heading = <i>Case { $number }</i>
box-number = case{"\u00A0"}{ $number }
hand-number = main{"\u00A0"}{ $number }
round-number = nº{"\u00A0"}{ $number }
queue = 🙋 En attente : { $names }
and-more = { $names } et { $count } de plus
deal-at = ⏳ Distribution { $when }
notice-returned = ↩️ { $names } : mise rendue, car la connexion a été coupée.
notice-seated = 🪑 { $names } : prenez place !
notice-gave-way = 🔄 { $names } : vous avez cédé votre place. Misez pour rejoindre la file.
notice-one-box = ✂️ { $names } : une de vos cases revient à quelqu’un qui attendait.
notice-lapsed = 💤 { $names } : temps écoulé deux fois de suite, la place est libérée.
notice-dropped = 🚫 { $names } : mise en attente refusée, faute de { -chips } ou parce que les limites ont changé.
notice-new-terms = 🔄 { $names } : les règles ont changé, votre mise en attente est annulée. Misez à nouveau.
notice-champion = 👑 En tête la semaine dernière : { $names }
waiting-for = ⏳ On attend { $names } — fin du délai { $when }
broke-bonus = Plus de quoi miser, mais votre bonus du jour vous attend.
broke-rescue = Plus de quoi miser, mais la maison vous recave : prenez des { -chips } et rejouez.
broke-wait = Plus de quoi miser. Prochains { -chips } : { $when }.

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

## Results

outcome-prize = 🎉 { $reason }, { $odds } : { $net }
rare-win = ✨ <b>Une main rare !</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPER BONUS { $odds }</b> 🎰🎰🎰
    { $reason } !
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason } : { $net }
outcome-loss = ❌ { $reason } : { $net }
outcome-push = 🤝 { $reason } : { $net } (mise rendue)
insurance-won = 🛡 Assurance gagnée : { $net }
insurance-lost = 🛡 Assurance perdue : { $net }
round-total = Total : <b>{ $net }</b>
result-mistake = ⚠️ Avec { $hand } contre { $up }, mieux vaut « { $better } ».
reason-even-money = Gain 1:1
reason-surrender = Abandon, la moitié de la mise est perdue
reason-bust = Vous sautez
reason-both-blackjack-loss = Deux blackjacks, le croupier gagne
reason-both-blackjack-push = Égalité, deux blackjacks
reason-blackjack = Blackjack
reason-dealer-blackjack = Blackjack du croupier
reason-twenty-one = Gagné avec 21
reason-dealer-bust = Gagné, le croupier saute
reason-higher = Gagné aux points
reason-push = Égalité
reason-lower = Perdu aux points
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
brief-both-blackjack-loss = blackjack du croupier aussi
brief-both-blackjack-push = deux blackjacks, égalité
brief-blackjack = blackjack 3:2
brief-dealer-blackjack = blackjack du croupier
brief-twenty-one = gagné
brief-dealer-bust = le croupier saute
brief-higher = gagné
brief-push = égalité
brief-lower = perdu
brief-bonus = bonus { $odds }
brief-insurance = assurance { $net }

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
toast-hint = 💡 Meilleur coup : { $best }.

    En moyenne, en { -chips } :
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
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
refusal-table-closed = Tournoi terminé. Votre table : /play
refusal-round-begun = La manche a déjà commencé.
refusal-not-seated = Vous n’êtes ni à la table ni dans la file.
refusal-hints-off = Pas de conseils à cette table.
refusal-game-locked = Ici, les admins choisissent le jeu.
refusal-bets-placed = Les mises sont faites : le jeu ne change pas.
refusal-next-round = Le jeu changera à la prochaine manche.
refusal-closed-by-admins = Les admins ont fermé la table de ce groupe.
refusal-after-hours = La table ouvre à { $time } ({ $zone }).
refusal-tournaments-only = Ici, tournois uniquement : /tournament
refusal-table-stays = La table reste dans un seul message ↑
advice-bonus = Prenez le bonus du jour : /bonus
advice-rescue = La maison vous recave : /rescue

bad-bet-missing = Indiquez le montant de la mise.
bad-bet-not-whole = Une mise est un nombre entier de { -chips }, supérieur à zéro.
bad-bet-thousands-apart = Écrivez les milliers sans espace : /bet 1000 ou /bet 1k. L’espace sépare les cases.
bad-bet-too-many = La table n’a que { $boxes } cases.
bad-bet-too-long = C’est trop long pour une mise.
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
admins-only = C’est réservé aux admins du groupe.
admins-anonymous = Admin anonyme ? Envoyez ceci au nom du groupe, puis appuyez à nouveau : { $command }
admins-vouched = Code accepté. La personne qui l’a reçu peut modifier les réglages pendant 15 minutes.
admins-unknown = Impossible de vérifier vos droits. Réessayez.
private-only = Cela ne marche qu’en privé avec moi.
groups-only = Cela ne marche que dans les groupes.
in-private = <a href="{ $url }">{ $screen }</a> : à ouvrir en privé.
kick-usage = Envoyez cette commande en réponse à un message de la personne.
kick-with-my-name = Si c’était pour moi, répondez au même message par { $command }
kicked = 🚫 { $name } ne peut plus jouer dans ce groupe.
unkicked = { $name } peut de nouveau jouer dans ce groupe.
not-yours = Ce bouton est destiné à quelqu’un d’autre.
anonymous = Les admins anonymes et les canaux n’ont pas de solde. Utilisez les boutons de la table (/play) ou écrivez en votre nom.
unknown-command = Je n’ai pas compris. Écrivez une mise, ou « carte », « rester », « bonus », « solde ». La table, c’est /play ; tout le reste est dans /menu.
word-ambiguous = Ce mot a deux sens ici. Écrivez « { $first } » ou « { $second } ».
text-unread = Je n’ai pas compris le texte après la commande, je n’en ai donc pas tenu compte.

## Menu and help

welcome = 👋 <b>Bienvenue à la table !</b>
    On joue au blackjack avec des { -chips } fictifs, en solo ou entre amis dans un groupe.
welcome-wallet = Votre solde : { $balance }.
welcome-bonus = 🎁 Votre bonus du jour vous attend.
welcome-back = 👋 <b>Bon retour parmi nous, { $name } !</b> Votre titre : { $title }.
welcome-puzzle = 🧩 Le défi du jour reste à relever.
welcome-tournament = 🏆 Le tournoi du jour est lancé : un prix pour quiconque va au bout.
welcome-in-round = ▶️ <b>Vous avez une manche en cours.</b>
button-first-hand = 🃏 Jouer une main à { $count } { $count ->
    [one] { -chips(form: "one") }
    [many] de { -chips }
   *[other] { -chips }
  }
button-resume = ▶️ Reprendre la manche
greeting = 👋 <b>Une partie de blackjack ?</b>
    Cinq places, puis une file d’attente. On ne joue pas d’argent, et les premiers { -chips } sont offerts.
    Ouvrir la table : /play@{ $bot }
button-start-playing = 🃏 Jouer
button-in-private = Ouvrir en privé
button-play-in-private = Jouer en privé
menu-title = ☰ <b>Menu</b>
    Toutes les commandes : /help
help-title = ❓ <b>Commandes</b>
help-brief = /play{ $mention } ouvre la table, /tournament{ $mention } lance un tournoi. Le reste se fait avec les boutons.
help-words = En privé, de simples mots suffisent : « 100 », « distribuer », « carte », « rester », « bonus ».
help-groups = Pour jouer entre amis, ajoutez-moi à un groupe et envoyez-y /play. La table a cinq places, et tout le monde joue en même temps.
help-chips = Les { -chips } sont fictifs : on ne peut ni les acheter, ni les vendre, ni les transférer.
help-id = Votre identifiant : <code>{ $id }</code>
help-support = Questions et réclamations : { $contact }
command-play = ouvrir la table
command-bet = miser : 100, ou 100 50 sur deux cases
command-menu = menu
command-balance = solde
command-bonus = bonus du jour
command-rescue = des { -chips } quand vous n’en avez plus
command-rules = règles et gains
command-chart = tableau de stratégie
command-train = s’entraîner sans { -chips }
command-puzzle = défi du jour
command-tournament = tournois
command-top = classement
command-stats = statistiques
command-graph = graphique du solde
command-achievements = succès
command-history = manches précédentes
command-verify = vérifier une manche
command-seed = comment marche le mélange vérifiable
command-settings = réglages de la table
command-language = langue · language
command-leave = quitter la table
command-forget = effacer mes données
command-privacy = ce que le bot conserve sur vous
command-help = liste des commandes
command-kick = exclure du jeu (en réponse à un message)
command-unkick = réadmettre au jeu (en réponse à un message)
command-news = annonces : activer ou désactiver
command-player = chercher par identifiant ou @pseudo ; avec un numéro de manche, l’ouvrir
command-grant = donner des { -chips } : à qui et combien
command-take = retirer des { -chips } : à qui et combien
command-ban = bloquer quelqu’un
command-unban = débloquer quelqu’un
command-status = état et fréquentation
command-announce = annonce à tous les joueurs

button-menu = ☰ Menu
button-back = ‹ Retour
button-play = 🃏 À la table
button-games = 🎲 Choisir un jeu
button-more-games = Autres jeux
button-details = En savoir plus
button-privacy = 🔐 Mes données
button-open-proof = 🔎 Vérifier dans le navigateur
button-balance = 💰 Solde
button-bonus = 🎁 Bonus
button-rescue = 🛟 Se recaver
button-wait = ⏳ Prochains { -chips }
button-top = 🏆 Classement
button-stats = 📊 Statistiques
button-graph = 📈 Graphique
button-history = 🕘 Historique
button-achievements = 🏅 Succès
button-chart = 🧭 Stratégie
button-train = 🎓 Entraînement
button-puzzle = 🧩 Défi du jour
button-train-again = Dix de plus
button-share-puzzle = Partager mon résultat
button-drill = 🎓 { $kind } · { $game }
button-rules = 📖 Règles
button-seed = 🔒 Équité
button-verify = 🔎 Vérifier
button-settings = ⚙️ Réglages
button-language = 🌐 Langue
button-help = ❓ Commandes
button-leave = 🚪 Quitter
button-forget = 🗑 Effacer mes données
button-friends = 👥 Entre amis
button-pick-chat = 💬 Choisir une discussion
button-add-to-group = ➕ Ajouter à un groupe
friends-title = 👥 <b>Jouer entre amis</b>
friends-inline = Vous pouvez envoyer une table dans n’importe quelle discussion, même sans moi : choisissez-la, ou tapez-y <code>@{ $bot }</code>.
friends-group = Un groupe qui m’ajoute a aussi son classement et ses réglages de table.
friends-off = Le jeu entre amis est désactivé sur ce bot.
inline-invitation = 🃏 <b>{ $game }</b>
    Une partie ? La table a cinq places. On ne joue pas d’argent, et les premiers { -chips } sont offerts.
bot-description = Blackjack classique et espagnol, en solo ou entre amis dans n’importe quelle discussion. Conseils, analyse des erreurs, défi du jour, tournois et un mélange que vous pouvez vérifier. Les { -chips } sont fictifs : on ne peut ni les acheter, ni les vendre, ni les transférer.
bot-short_description = Du blackjack avec des { -chips } fictifs, en solo ou entre amis, et un mélange vérifiable.

language-title = 🌐 <b>Langue · Language</b>
language-in-group = Les admins choisissent la langue du groupe. Vous pouvez choisir la vôtre en privé avec moi.
language-yours = Votre langue est désormais le français.
unknown-language = Je ne parle pas cette langue.
leave-question = 🚪 <b>{ $name }, quitter la table ?</b>

    Votre mise reste en jeu et je finis la main pour vous : je tire à 11 ou moins, puis je reste.
leave-brief = votre main est encore en jeu. Pour partir quand même, envoyez /leave.
button-leave-confirm = Oui, quitter

forget-question = 🗑 <b>{ $name }, effacer vos données ?</b>

    Vos nom, phrase de mélange, historique, statistiques, titre, succès, trophées et séries de bonus et de défis disparaîtront pour de bon.

    Vous sortirez des classements, mais vos anciens scores y reviendront si vous rejouez.

    Votre identifiant, votre solde avec ses mouvements et la date du dernier bonus sont conservés : les { -chips } de départ ne sont offerts qu’une fois. Une manche jouée à plusieurs est gardée, avec votre phrase, tant qu’elle figure dans l’historique de quelqu’un d’autre.
forget-reminders = Les rappels de bonus seront désactivés.
privacy = 🔐 <b>Ce que le bot conserve sur vous</b>

    • vos identifiant, nom, @pseudo et langue ;
    • votre solde et tous ses mouvements ;
    • vos manches, statistiques, tournois, défis et phrase de mélange ;
    • vos réglages, les blocages et le jour de votre dernière visite.

    Le texte des messages n’est pas conservé. Les autres voient votre nom et vos résultats aux tables et dans les classements ; vous pouvez vous masquer du classement général dans /top. La personne qui gère le bot peut tout voir.

    Pour effacer votre nom et votre historique : /forget. L’identifiant, le solde, les scores masqués et les blocages restent. Les messages déjà envoyés et les sauvegardes du bot ne changent pas.
button-forget-confirm = Oui, effacer
forget-done = C’est fait : votre nom et votre historique sont effacés.
forget-in-play = Vous avez une mise en jeu. Finissez la manche ou quittez la table : /leave.

## Chips

balance-title = 💰 Solde : <b>{ $balance }</b>
balance-in-play = Et en jeu : { $chips }
bonus-paid = 🎁 Le bonus du jour est à vous !
    Solde : <b>{ $balance }</b> ({ $paid })
bonus-claimed = Vous avez déjà pris le bonus du jour.
    Solde : <b>{ $balance }</b>
bonus-streak = Série : { $days } { $days ->
    [one] jour
   *[other] jours
  } { $bar }
bonus-next = Le prochain : { $chips } dans { $wait }.
bonus-place = 🎯 Votre rang en précision cette semaine : <b>{ $place }</b> · { $net }
rescue-paid = 🛟 La maison vous recave ! Solde : { $balance } ({ $paid }).
rescue-wait = Prochains { -chips } dans { $wait }.
rescue-not-needed = La maison ne vous recave que s’il vous manque de quoi miser le minimum. Avec vos { -chips } en jeu, vous avez encore assez.
reminder = 🎁 Votre bonus du jour vous attend. Prenez-le aujourd’hui pour prolonger votre série.
reminders-on = 🔔 Je vous enverrai un rappel par jour, après { $hour }{"\u00A0"}h, si le bonus n’est pas pris.
reminders-off = 🔕 Les rappels sont désactivés.
button-remind-on = 🔔 Me rappeler le bonus
button-remind-off = 🔕 Arrêter les rappels
button-news = 📣 Annonces
button-news-on = 🔔 Recevoir les annonces
button-news-off = 🔕 Arrêter les annonces
news-on = 🔔 Les annonces sont activées.
news-off = 🔕 Les annonces sont désactivées.
bad-switch = Je n’ai pas compris : écrivez « activer » ou « désactiver ».

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Précision</b> · { $board } · { $period }
top-title-net = 🏆 <b>Gains</b> · { $board } · { $period }
top-title-rich = 💰 <b>Les plus riches</b> · { $board }
top-skill = Précision
top-net = Gains
top-chat = Ce groupe
top-all = Général
top-week = Semaine
top-ever = Cumul
top-last = Sem. passée
top-rich = Fortunes
top-empty = Personne pour l’instant.
top-own = { $name }, votre rang : <b>{ $place }</b> · { $net }
top-unranked = { $name }, jouez une manche pour entrer au classement.
top-needs = { $name }, coups à jouer pour entrer au classement : { $count }.
top-note-skill = <i>La précision est la part de bons coups joués sans conseil. Les mises et la chance n’y changent rien.</i>
top-note-net = <i>Seul le jeu à la table compte, sans le bonus du jour ni les tournois.</i>
top-note-rich = <i>Parmi les personnes venues ces 30 derniers jours.</i>
top-unlisted = Vous n’apparaissez pas au classement général.
button-top-hide = Me masquer
button-top-show = M’afficher

no-rounds = Aucune manche jouée pour l’instant.
title-0 = Novice
title-1 = Adepte
title-2 = Fidèle
title-3 = Stratège
title-4 = Spécialiste
title-5 = Virtuose
title-6 = Légende
title-reached = 🎖 Nouveau titre : { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = Pour devenir { $title } :
    • bons coups : { $right } sur { $needed }
    • précision des { $recent } derniers coups : { $percent }%, il faut { $wanted }%
stats-accuracy = 🎯 <b>Précision : { $percent }</b> · coups : { $count }
stats-week = Semaine du { $monday } : { $percent } · coups : { $count }
stats-costly = Vos erreurs les plus coûteuses portent sur ces mains : { $kinds }. Entraînez-vous avec les boutons ci-dessous.
stats-tournaments = 🏆 Tournois : { $played } · terminés : { $finished } · trophées : { $trophies }
kind-hard = { $points } dur
kind-soft = { $points } souple
kind-pair = paire { $points }-{ $points }
stats-game-brief = <b>{ $game }</b> · Manches : { $rounds } · bilan : { $net }
stats-game = <b>{ $game }</b>
    Manches : { $rounds } · bilan : { $net }
    Victoires : { $wins } · égalités : { $pushes } · défaites : { $losses }
    Blackjacks : { $blackjacks } · bonus : { $bonuses }
    Meilleur gain : { $best }
    Meilleure série de victoires : { $streak }
stats-mistakes = Perte moyenne due aux erreurs : { $cost }
graph-title = Solde : { $balance }
graph-caption = 📈 { $name } : le solde après chaque manche. Manches affichées : { $rounds }.

achievements-title = 🏅 <b>Succès</b> · { $name } · { $earned } sur { $total }
achievements-anywhere = Tous jeux confondus
achievement-unlocked = Succès : { $name }
achievement-blackjack = Blackjacks : { $count }
achievement-four-hands = Quatre mains sur une case
achievement-redouble = Main redoublée gagnante
achievement-five-cards = Bonus du 21 en cinq cartes
achievement-six-cards = Bonus du 21 en six cartes
achievement-seven-cards = Bonus du 21 en sept cartes
achievement-mixed-678 = Bonus 6-7-8
achievement-suited-678 = Bonus 6-7-8 assortis
achievement-mixed-777 = Bonus 7-7-7
achievement-suited-777 = Bonus 7-7-7 assortis
achievement-super-777 = Super bonus 50:1
achievement-five-wins = Victoires d’affilée : { $count }
achievement-veteran = Manches d’un même jeu : { $count }
achievement-week-streak = Bonus du jour d’affilée : { $count }
achievement-double-won = Main doublée gagnante
achievement-split-won = Toutes les mains séparées gagnantes
achievement-right-run = Bons coups d’affilée : { $count }
achievement-puzzle-streak = Défis du jour d’affilée : { $count }
achievement-perfect-puzzles = Défis du jour sans faute : { $count }
achievement-finisher = Tournois terminés : { $count }
achievement-trophies = Trophées : { $count }

## History and proofs

history-title = 🕘 <b>Historique</b> · { $name }
history-note = Page { $page }. Appuyez sur une manche pour voir ses coups. ⚠️ signale une erreur.
history-moves = <b>Coups</b>
history-more-moves = Autres coups : { $count }. Ils sont tous dans le fichier du bouton « Vérifier ».
history-missing = Cette manche n’est pas dans votre historique.
history-tournament = 🏆 Manche de tournoi, sans effet sur votre solde.
button-newer = ‹ Plus récentes
button-older = Plus anciennes ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automatique)
move-mistake = ⚠️ { $move }. Mieux valait « { $better } » ; coût de l’erreur : { $cost }

seed-about = 🔒 <b>Un mélange vérifiable</b>

    Une clé secrète fixe l’ordre des cartes. Avant les mises, la table affiche l’empreinte de cette clé ; après la manche, /verify révèle la clé. Impossible de la changer en douce : l’empreinte ne correspondrait plus.
seed-commitment = Empreinte complète de cette manche (SHA-256) :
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

## Coaching

drill-title = 🎓 <b>Entraînement</b> · { $game }
drill-about = Dix mains, sans { -chips }. Celles que vous avez ratées reviennent plus souvent.
drill-number = <b>Main { $number } sur { $hands }</b>
drill-hand = Vous avez : { $hand }

    Que faites-vous ?
drill-right = ✅ Exact : avec { $hand } contre { $up }, « { $action } ».
drill-odds = <i>Résultat moyen pour une mise de { $bet } : { $values }.</i>
drill-score = Bonnes réponses : { $right } sur { $hands }
puzzle-title = 🧩 <b>Défi du { $date }</b> · { $game }
puzzle-about = Dix mains, les mêmes pour tout le monde, de la plus simple à la plus délicate. Un seul essai.
puzzle-streak = 🔥 Jours d’affilée : { $days }. Prochain défi demain.
puzzle-others = { $count ->
    [0] Personne ne l’a terminé avant vous aujourd’hui.
   *[other] Moyenne des autres : { $average } sur { $hands }. Participations : { $count }.
  }
puzzle-boast = 🧩 Blackjack, défi du { $date }. Ferez-vous mieux ?
drill-wrong = ⚠️ Avec { $hand } contre { $up }, mieux vaut <b>« { $best } »</b> que « { $action } ».

chart-caption = 🧭 <b>{ $game }</b> : la stratégie pour les règles de cette table. En ligne, votre main ; en colonne, la carte du croupier. Dans une main souple, l’as vaut 11.
chart-dealer = croupier
chart-hard = Mains dures
chart-soft = Mains souples (as à 11)
chart-pairs = Paires
chart-doubled-hard = Mains doublées : dures
chart-doubled-soft = Mains doublées : souples
chart-letter-hit = T
chart-letter-stand = R
chart-letter-double = D
chart-letter-split = S
chart-letter-surrender = A
chart-note-otherwise = Si vous ne pouvez pas doubler ou abandonner, tirez.
chart-note-else-stand = Dr, Ar : si ce n’est pas permis, restez.
chart-note-cards = R4 : restez, mais tirez avec quatre cartes ou plus.
chart-note-any = Tirez si un 6-7-8 ou un 7-7-7 est possible.
chart-note-suited = Tirez si un 6-7-8 ou un 7-7-7 assorti est possible.
chart-note-spades = Tirez si un 6-7-8 ou un 7-7-7 à pique est possible.
chart-note-insurance = L’assurance et le gain 1:1 ne sont pas rentables.

## Rules

rules-title = 📖 <b>{ $game }</b>
rules-goal = Battez le croupier sans dépasser 21. Les figures valent 10, l’as 11 ou 1. Un blackjack, c’est 21 avec les deux premières cartes, sauf après une séparation.
rules-brief = Battez le croupier sans dépasser 21.
rules-terms = Une <i>case</i> reçoit une mise et ses propres cartes ; vous pouvez en jouer plusieurs. Dans une <i>main souple</i>, l’as vaut 11 : A et 6 font 7/17, et une carte de plus ne peut pas vous faire sauter.
rules-table = La table
rules-limits = Mises de { $min } à { $max } par case. Nombre de cases : { $boxes }.
rules-decks = { $decks } jeux de cartes, mélangés avant chaque manche.
rules-decks-no-tens = { $decks } jeux de cartes sans les 10 (V, D et R restent), mélangés avant chaque manche.
rules-dealer-stands = Le croupier tire à 16 et reste à 17, même souple.
rules-dealer-hits-soft = Le croupier tire à 16, ainsi qu’à 17 souple.
rules-no-hole-card = Le croupier tire sa deuxième carte après les joueurs. Son blackjack emporte aussi les mises ajoutées pour doubler ou séparer.
rules-hole-card = Le croupier ne regarde pas sa carte cachée. Son blackjack emporte aussi les mises ajoutées pour doubler ou séparer.
rules-peek = S’il montre un as ou une carte valant 10, le croupier vérifie aussitôt s’il a un blackjack.
rules-moves = Les coups
rules-button-hit = « Tirer » : prendre une carte. « Rester » : s’arrêter là.
rules-button-double = « Doubler » : doubler la mise et recevoir une seule carte.
rules-button-split = « Séparer » : faire deux mains d’une paire, chacune avec sa mise.
rules-button-surrender = « Abandonner » : renoncer à la main et récupérer la moitié de la mise.
rules-double-two_cards = On peut doubler sur deux cartes quelconques, pour une carte de plus.
rules-double-any_cards = On peut doubler quel que soit le nombre de cartes, pour une carte de plus.
rules-double-9_to_11 = On ne double que sur deux cartes totalisant 9, 10 ou 11, pour une carte de plus.
rules-redouble = Une main peut être doublée jusqu’à { $times } fois.
rules-split = On peut séparer une paire, jusqu’à { $hands } mains par case.
rules-aces-free = Les as séparés se jouent comme toute autre main.
rules-aces-one_card = Les as séparés ne reçoivent qu’une carte chacun.
rules-aces-resplit = Les as séparés ne reçoivent qu’une carte chacun ; une nouvelle paire d’as peut être séparée à son tour.
rules-surrender = On peut abandonner et récupérer la moitié de la mise { $when }.
rules-surrender-first = sur les deux premières cartes
rules-surrender-split = après avoir séparé
rules-surrender-double = après avoir doublé
rules-no-surrender = Pas d’abandon.
rules-insurance = L’assurance contre un as coûte la moitié de la mise et paie { $odds }.
rules-even-money = Avec un blackjack contre un as, vous pouvez prendre tout de suite un gain sûr de 1:1.
rules-payouts = Les gains
rules-pays = Une main gagnante paie 1:1, un blackjack 3:2 ; en cas d’égalité, la mise est rendue.
rules-tie-dealer = Deux blackjacks : le croupier gagne.
rules-tie-push = Deux blackjacks : égalité.
rules-tie-player = Deux blackjacks : vous gagnez.
rules-tie-player_unless_ace = Deux blackjacks : vous gagnez, mais contre un as, il y a égalité.
rules-21-wins = Votre 21 ne perd que contre un blackjack du croupier.
rules-bonuses = Les bonus du 21
rules-super-same-suit = , s’il leur est assorti
rules-super-unsplit = , mais pas après avoir séparé
rules-bonus-doubled = Les bonus sont payés même après avoir séparé ou doublé.
rules-bonus-undoubled = Les bonus sont payés après avoir séparé, mais pas après avoir doublé.
rules-surprises = Les particularités de ce jeu
surprise-dealer-blackjack = Le blackjack du croupier bat tout, même votre blackjack et votre 21.
surprise-early-surrender = Vous pouvez abandonner avant que la deuxième carte du croupier soit connue.
surprise-cheap-insurance = L’assurance paie 1:1, et non 2:1.
surprise-seven-cards = Un 21 en sept cartes paie moins qu’en six.
surprise-tie-under-ace = Contre un as, deux blackjacks font égalité : c’est pourquoi le gain 1:1 est proposé.
surprise-peek-under-ace = Avec un as aussi, le croupier vérifie s’il a un blackjack, après l’assurance.
rules-edge = L’avantage de la maison, si vous jouez sans faute
rules-edge-house = Les règles maison de cette table ne peuvent que l’augmenter.

## Settings

settings-title = ⚙️ <b>Réglages de la table</b> · { $game }
settings-note = Ils s’appliquent dès la prochaine manche, jamais aux mises déjà placées.
settings-admins = Les admins du groupe peuvent les modifier.
settings-brief = ⚙️ Les réglages sont ouverts plus haut.
button-section-when = 🕕 Où et quand
button-section-stakes = 🪙 Mises, coups
button-section-house = 📖 Règles
button-section-people = 👥 Joueurs
button-section-barred = 🚫 Exclusions
settings-section-when = 🕕 <b>Où et quand jouer</b>
    Fuseau horaire : { $zone }. Si la table reste dans un seul message, je l’épingle, à condition d’en avoir le droit.
settings-section-stakes = 🪙 <b>Mises et coups</b>
    Les changements s’appliquent dès la prochaine manche.
settings-section-house = 📖 <b>Règles maison</b>
    Aucune n’améliore les chances des joueurs. Elles s’appliquent dès la prochaine manche.
settings-section-people = 👥 <b>Joueurs récents</b>
    Appuyez sur un nom pour exclure cette personne du jeu dans ce groupe.
settings-section-barred = 🚫 <b>Exclusions</b>
    Appuyez sur un nom pour réadmettre cette personne.
setting-opens = De { $value }
setting-closes = à { $value }
setting-always = 24 h sur 24
setting-tournaments_only = Tournois seuls, sans table
setting-pinned = Table dans un seul message
setting-min_bet = Mises de { $value }
setting-max_bet = à { $value }
setting-betting_seconds = Miser : { $value }
setting-turn_seconds = Jouer : { $value }
setting-tidy = Effacer mes réponses après 90 s
setting-tournaments_locked = Tournois lancés par les admins
setting-double-9-to-11 = Doubler sur 9–11 seulement
setting-no-resplit = Une seule séparation
setting-no-surrender = Pas d’abandon
setting-hole-card = Carte cachée, non vérifiée
setting-peek = Carte cachée, vérifiée
setting-hints = Conseils autorisés
setting-game_locked = Jeu choisi par les admins
setting-only_topic = Jouer dans un seul sujet
setting-close = Fermer la table
setting-open = Ouvrir la table
settings-choose-opens = Heure d’ouverture de la table ({ $zone }) :
settings-choose-closes = Heure de fermeture de la table ({ $zone }) :
settings-choose-min_bet = Mise minimale par case :
settings-choose-max_bet = Mise maximale par case :
settings-choose-betting_seconds = Temps pour miser :
settings-choose-turn_seconds = Temps pour jouer un coup :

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
admin-week = Sept derniers jours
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

## Tournaments

rounds = { $count }{"\u00A0"}manches
tournament-setup = 🏆 <b>Nouveau tournoi</b>
tournament-rules = Tout le monde reçoit { $stack } de tournoi ; votre solde n’est pas engagé. Jouez en privé, quand vous voulez : une case, des mises de { $min } à { $max }, sans conseils. Pour gagner, jouez toutes les manches et finissez avec le plus de { -chips }.
tournament-rules-brief = On joue en privé. Qui finit avec le plus de { -chips } l’emporte.
tournament-lasts-15 = 15 minutes
tournament-lasts-60 = Une heure
tournament-lasts-1440 = Un jour
tournament-daily = Tournoi du jour
tournament-group = Tournoi du groupe
tournament-friends = Tournoi entre amis
tournament-title = 🏆 <b>{ $name }</b> · { $game } · { $rounds }
tournament-ends = ⏳ Fin : { $when }
tournament-over = 🏁 Le tournoi est terminé.
tournament-recounted = ⚠️ Les résultats ont été recalculés après la restauration d’une sauvegarde. Ils remplacent les précédents, s’il y en avait.
tournament-prizes = 🎁 Quiconque va au bout ajoute { $each } à son solde. Si trois personnes terminent, la première gagne { $first } de plus ; à six, la deuxième gagne { $second } ; à neuf, la troisième gagne { $third }.
tournament-empty = Aucune manche jouée.
tournament-out = à sec
tournament-entrants = Inscriptions : { $count }
tournament-trophy = Un trophée pour la première place 🏆
tournament-own = Votre rang : <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = Il faut avoir joué une manche pour figurer au classement.
tournament-barred = Vous ne pouvez pas jouer dans ce groupe pour l’instant, ni donc à son tournoi.
tournament-fine = Pour les manches non jouées : { $fine }
tournament-prize = 🎁 Le prix est ajouté à votre solde : { $prize }
tournament-invitation = Un tournoi a commencé dans votre groupe.
tournament-end-question = Clore le tournoi maintenant ? Je finirai les mains en cours. Les personnes qui n’ont pas joué toutes les manches seront classées après les autres.
tournament-unknown = Ce tournoi n’existe pas. Vérifiez le lien ou ouvrez /tournament.
tournament-ended = Ce tournoi est déjà terminé.
tournament-running = Un tournoi est déjà en cours.
tournament-chat-closed = Pas de tournoi tant que la table est fermée.
tournament-admins-only = Ici, les admins lancent les tournois.
tournament-not-yours = Réservé aux admins et à qui l’a lancé.
tournament-above = Le classement est juste au-dessus ↑
tournament-begun = Le tournoi a commencé !
tournament-closing = Calcul des résultats en cours.
tournament-following = Je vous préviendrai en privé quand un tournoi commencera ici. Ouvrez d’abord une discussion avec moi et appuyez sur « Démarrer ». Le même bouton désactive l’alerte.
tournament-not-following = Je ne vous préviendrai plus.
contest-title = 🏆 <b>TOURNOI</b> · { $game } · manche { $number } sur { $rounds }
contest-stack = 🪙 Vos { -chips } de tournoi : <b>{ $stack }</b>
contest-place = Rang : { $place }
contest-behind = Rang : { $place } · à { $gap } de la tête
contest-done = 🏁 Toutes les manches sont jouées. Je vous donnerai votre rang à la clôture.
contest-out = 🏁 Plus de quoi miser le minimum : le tournoi s’arrête là pour vous.
contest-closed = 🏁 Le tournoi est terminé.
plot-stacks = Les { -chips } des leaders, par manche
button-tournament = 🏆 Tournois
button-todays-puzzle = 🧩 Défi du jour
button-todays-tournament = 🏆 Tournoi du jour
button-begin = Lancer
button-enter = Participer
button-enter-daily = Participer au tournoi du jour
button-continue = Continuer
button-share = Inviter des amis
button-own-tournament = ➕ Créer un tournoi
button-end = Clore
button-end-confirm = Oui, clore
button-another = Autre tournoi
button-standings = 🏆 Classement
button-follow = 🔔 Me prévenir
button-unfollow = 🔕 Ne plus me prévenir
