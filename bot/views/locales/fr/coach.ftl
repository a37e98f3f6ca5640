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

drill-topic = Thème : { $topic }
review-title = 🔁 <b>Vos erreurs</b> · { $game }
review-about = Vous avez déjà raté ces mains. À chaque bonne réponse, une main revient moins souvent.
review-left = { $count ->
    [0] Tout est revu pour aujourd’hui.
   *[other] Encore à revoir : { $count }.
  }
review-nothing = Rien à revoir. Une main ratée, à table ou à l’entraînement, apparaîtra ici.
drill-right = ✅ Juste. { $matchup } : { $move }.
quiz-split = Paire séparée : voici une des mains.
quiz-doubled = Vous avez doublé et reçu la carte.
quiz-insurance = Un as : l’assurance d’abord.
quiz-short-of-chips = Pas assez de { -chips } pour une seconde mise.
quiz-house-rules = Règles de la table : { $rules }.
quiz-mistakes-return = Nous reverrons les mains ratées.
quiz-over = Les questions sont finies, et ce mot n’a rien fait à la table.
quiz-not-a-move = Une question est ouverte, et ce coup n’y existe pas. Choisissez une réponse ci-dessous ou retournez à la table.
quiz-no-hints = Pas de conseil ici : répondez, puis appuyez sur « Pourquoi ? ».
quiz-none = Aucune question n’est ouverte.
quiz-gone = Cette question n’existe plus. Vous pouvez lancer un autre entraînement.
refusal-no-such-drill = Ce jeu ou ce thème n’existe pas. Les thèmes sont dans /learn, sous « Entraînement ».
refusal-puzzle-closed = Ce défi est clos. Voici celui du jour.
puzzle-streak-late = 🔥 Jours d’affilée : { $days }. Le prochain défi vous attend déjà.
day-card-title = 🧩 <b>Défi du jour { $date }</b> · { $game }
day-card-empty = Personne ici ne l’a encore fait. Dix mains, un seul essai.
day-card-unsolved = le défi reste à faire
day-card-streak = 🔥{ $days }
day-card-place = 🏆 place { $place }
day-card-more = …et d’autres
themes-about = Dix mains, sans { -chips }. Que travaille-t-on ?
theme-pairs = Paires
theme-soft = Mains souples
theme-long = Mains longues
theme-split = Après séparation
theme-insurance = L’assurance
theme-surrender = L’abandon
theme-doubled = Après un double
theme-bonus = Viser le bonus
mastery-caption = 📈 <b>{ $game }</b> : vos progrès, à table et à l’entraînement.
    ✓ Mains maîtrisées : { $mastered }. Il faut deux coups justes d’affilée.
    ! Ratées : { $missed }.
mastery-missed = Vous ratez : { $kinds }.
mastery-note-mastered = maîtrisée
mastery-note-begun = juste une fois
mastery-note-missed = ratée
mastery-note-unmet = jamais vue
chart-text-title = 🧭 <b>{ $game }</b> : la stratégie en mots. D’abord votre main, puis le coup contre la carte du croupier.
chart-text-against = contre { $up }, { $advice }
chart-text-else = sinon { $advice }
chart-text-always = toujours { $advice }
chart-text-else-stand = si ce n’est pas permis, « Rester »
chart-text-cards = dès { $cards } cartes, « Tirer »
chart-text-any = pour 6-7-8 ou 7-7-7, « Tirer »
chart-text-suited = pour 6-7-8 ou 7-7-7 d’une même couleur, « Tirer »
chart-text-spades = pour 6-7-8 ou 7-7-7 à pique, « Tirer »
chart-text-otherwise = Si vous ne pouvez ni doubler ni abandonner et que rien d’autre n’est dit, tirez.
words-chart-text = texte, mots
command-learn = leçons et révision des erreurs
command-hint = comment jouer une main : 16 contre 10
command-term = les termes du jeu
words-command-learn = apprendre
words-command-lessons = leçons, leçon, lecons, cours
words-command-review = erreurs, mes erreurs, révision
words-command-why = explique, expliquez
words-command-term = glossaire, lexique
button-learn = 🎓 Apprendre
button-review = 🔁 Revoir mes erreurs : { $count }
button-train-mixed = Un peu de tout
button-themes = Autre thème
button-mastery = 📈 Mes progrès
button-chart-text = La même chose en mots
button-solve-puzzle = 🧩 Faire le défi
button-practise = S’entraîner
button-back-to-quiz = Continuer ›
