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

drill-topic = Тема: { $topic }
review-title = 🔁 <b>Робота над помилками</b> · { $game }
review-about = Тут ви вже помилялися. З кожною правильною відповіддю рука повертається дедалі рідше.
review-left = { $count ->
    [0] На сьогодні все повторили.
   *[other] Ще чекають на повторення: { $count }.
  }
review-nothing = Повторювати поки нічого. Якщо помилитеся за столом чи в тренуванні, рука з’явиться тут.
drill-right = ✅ Правильно. { $matchup }: { $move }.
quiz-split = Ви розділили пару, це одна з рук.
quiz-doubled = Ви вже подвоїли й отримали карту.
quiz-insurance = У дилера туз: спершу страховка.
quiz-short-of-chips = На другу ставку бракує { -chips(form: "genitive") }.
quiz-house-rules = Правила столу: { $rules }.
quiz-mistakes-return = Руки з помилками ще повторимо.
quiz-over = Запитання скінчилися, і за столом це слово нічого не зробило.
quiz-not-a-move = Зараз відкрите запитання, і такого ходу в ньому немає. Оберіть відповідь нижче або поверніться до столу.
quiz-no-hints = Тут без підказок: дайте відповідь, а потім натисніть «Чому?».
quiz-none = Зараз немає відкритого запитання.
quiz-gone = Цього запитання вже немає. Можна почати нове тренування.
refusal-no-such-drill = Такої гри чи теми немає. Усі теми — в /learn, під кнопкою «Тренування».
refusal-puzzle-closed = Ту задачу вже закрито. Ось сьогоднішня.
puzzle-streak-late = 🔥 Днів поспіль: { $days }. Нова задача вже чекає.
day-card-title = 🧩 <b>Задача дня { $date }</b> · { $game }
day-card-empty = Сьогодні тут ще ніхто не розв’язував. Десять рук, одна спроба.
day-card-unsolved = задача ще попереду
day-card-streak = 🔥{ $days }
day-card-place = 🏆 місце { $place }
day-card-more = …та інші
themes-about = Десять рук, без { -chips(form: "genitive") }. Що потренуємо?
theme-pairs = Пари
theme-soft = М’які руки
theme-long = Від трьох карт
theme-split = Після розділення
theme-insurance = Про страховку
theme-surrender = Коли здаватися
theme-doubled = Після подвоєння
theme-bonus = Гра на бонус
mastery-caption = 📈 <b>{ $game }</b>: ваші успіхи за столом і в тренуваннях.
    ✓ Засвоєно рук: { $mastered }. Це два правильні ходи поспіль.
    ! З помилкою: { $missed }.
mastery-missed = Помилки в руках: { $kinds }.
mastery-note-mastered = засвоєно
mastery-note-begun = раз вдало
mastery-note-missed = помилка
mastery-note-unmet = ще не було
chart-text-title = 🧭 <b>{ $game }</b>: стратегія словами. Спершу ваша рука, далі хід проти карти дилера.
chart-text-against = проти { $up } — { $advice }
chart-text-else = інакше { $advice }
chart-text-always = завжди { $advice }
chart-text-else-stand = якщо не можна — «Досить»
chart-text-cards = від { $cards } карт — «Ще»
chart-text-any = на 6-7-8 чи 7-7-7 — «Ще»
chart-text-suited = на 6-7-8 чи 7-7-7 однієї масті — «Ще»
chart-text-spades = на 6-7-8 чи 7-7-7 у піках — «Ще»
chart-text-otherwise = Якщо подвоїти чи здатися не можна й не сказано іншого, беріть карту.
words-chart-text = текст, текстом, словами
command-learn = уроки й робота над помилками
command-hint = як зіграти руку: 16 проти 10
command-term = словник гри
words-command-learn = вчитися, навчання, навчи
words-command-lessons = уроки, урок, курс
words-command-review = робота над помилками, помилки
words-command-why = поясни, поясніть
words-command-term = словник, терміни
button-learn = 🎓 Вчитися
button-review = 🔁 Робота над помилками: { $count }
button-train-mixed = Усе впереміш
button-themes = Інша тема
button-mastery = 📈 Мої успіхи
button-chart-text = Те саме словами
button-solve-puzzle = 🧩 Розв’язати задачу
button-practise = Потренувати
button-back-to-quiz = Продовжити ›
