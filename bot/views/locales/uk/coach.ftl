# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Coaching

drill-title = 🎓 <b>Тренування</b> · { $game }
drill-about = Десять рук, без { -chips(form: "genitive") }. Частіше трапляються ті, у яких ви помилялися.
drill-number = <b>Рука { $number } із { $hands }</b>
drill-hand = У вас: { $hand }

    Ваш хід?
drill-score = Правильно: { $right } із { $hands }
puzzle-title = 🧩 <b>Задача дня { $date }</b> · { $game }
puzzle-about = Десять рук, однакових для всіх: від простих до складних. Спроба одна.
puzzle-streak = 🔥 Днів поспіль: { $days }. Нова задача — завтра.
puzzle-others = { $count ->
    [0] Сьогодні ви розв’язали її раніше за всіх.
    *[other] В інших у середньому { $average } із { $hands }. Уже розв’язали: { $count }.
    }
puzzle-boast = 🧩 Блекджек, задача дня { $date }. А скільки у вас?

chart-caption = 🧭 <b>{ $game }</b>: стратегія для правил цього столу. Рядок — ваша рука, стовпець — карта дилера. У м’якій руці туз дає 11.
chart-dealer = дилер
chart-hard = Жорсткі руки
chart-soft = М’які руки (туз як 11)
chart-pairs = Пари
chart-doubled-hard = Після подвоєння: жорсткі
chart-doubled-soft = Після подвоєння: м’які
chart-letter-hit = Щ
chart-letter-stand = Д
chart-letter-double = П
chart-letter-split = Р
chart-letter-surrender = З
chart-note-otherwise = Якщо подвоїти чи здатися не можна, беріть карту.
chart-note-else-stand = «Пд», «Зд»: а якщо так не можна — «Досить».
chart-note-cards = Д4: «Досить», але від чотирьох карт — «Ще».
chart-note-any = Беріть, якщо можливі 6-7-8 чи 7-7-7.
chart-note-suited = Беріть, якщо можливі 6-7-8 чи 7-7-7 в масть.
chart-note-spades = Беріть, якщо можливі пікові 6-7-8 чи 7-7-7.
chart-note-insurance = Страховка й рівні гроші невигідні.

words-command-chart = стратегія, таблиця
words-command-train = тренування
words-command-puzzle = задача, задача дня
command-chart = таблиця стратегії
command-train = тренування без { -chips(form: "genitive") }
command-puzzle = задача дня
button-chart = 🧭 Стратегія
button-train = 🎓 Тренування
button-puzzle = 🧩 Задача дня
button-train-again = Ще десять
button-share-puzzle = Поділитися результатом
button-drill = 🎓 { $kind } · { $game }
stats-costly = Найдорожче коштують помилки з такими руками: { $kinds }. Потренуйтеся — кнопки нижче.
kind-hard = жорсткі { $points }
kind-soft = м’які { $points }
kind-pair = пара { $points }-{ $points }
