# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## Coaching

drill-title = 🎓 <b>Entraînement</b> · { $game }
drill-about = Dix mains, sans { -chips }. Celles que vous avez ratées reviennent plus souvent.
drill-number = <b>Main { $number } sur { $hands }</b>
drill-hand = Vous avez : { $hand }

    Que faites-vous ?
drill-score = Bonnes réponses : { $right } sur { $hands }
puzzle-title = 🧩 <b>Défi du { $date }</b> · { $game }
puzzle-about = Dix mains, les mêmes pour tout le monde, de la plus simple à la plus délicate. Un seul essai.
puzzle-streak = 🔥 Jours d’affilée : { $days }. Prochain défi demain.
puzzle-others = { $count ->
    [0] Personne ne l’a terminé avant vous aujourd’hui.
   *[other] Moyenne des autres : { $average } sur { $hands }. Participations : { $count }.
  }
puzzle-boast = 🧩 Blackjack, défi du { $date }. Ferez-vous mieux ?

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

words-command-chart = stratégie, strategie, tableau
words-command-train = entraînement, entrainement, s’entraîner, s'entraîner, s’entrainer, s'entrainer
words-command-puzzle = défi, defi, défi du jour, defi du jour
command-chart = tableau de stratégie
command-train = s’entraîner sans { -chips }
command-puzzle = défi du jour
button-chart = 🧭 Stratégie
button-train = 🎓 Entraînement
button-puzzle = 🧩 Défi du jour
button-train-again = Dix de plus
button-share-puzzle = Partager mon résultat
button-drill = 🎓 { $kind } · { $game }
stats-costly = Vos erreurs les plus coûteuses portent sur ces mains : { $kinds }. Entraînez-vous avec les boutons ci-dessous.
kind-hard = { $points } dur
kind-soft = { $points } souple
kind-pair = paire { $points }-{ $points }
