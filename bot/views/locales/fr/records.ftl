# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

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
top-last = Passée
top-rich = Fortunes
top-empty = Personne pour l’instant.
top-unplaced = ▫️ { $name } · coups : { $count } sur { $needed }
top-best-skill = 👑 En tête en précision : { $names }
top-best-net = 👑 En tête aux gains : { $names }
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
stats-hinted = Avec un conseil, donc non comptés justes : { $count }
stats-no-moves = Aucun coup pour l’instant.
stats-never-played = { $name } n’a pas encore joué.
stats-hidden = { $name } : les statistiques sont masquées.
stats-week = Semaine du { $monday } : { $percent } · coups : { $count }
stats-tournaments = 🏆 Tournois : { $played } · terminés : { $finished } · trophées : { $trophies }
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
