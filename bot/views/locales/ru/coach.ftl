## Coaching

drill-title = 🎓 <b>Тренировка</b> · { $game }
drill-about = Десять рук, без { -chips(form: "genitive") }. Чаще попадаются те, в которых вы ошибались.
drill-number = <b>Рука { $number } из { $hands }</b>
drill-hand = У вас: { $hand }

    Ваш ход?
drill-score = Верно: { $right } из { $hands }
puzzle-title = 🧩 <b>Задача дня { $date }</b> · { $game }
puzzle-about = Десять рук, одни и те же для всех: от простых к трудным. Попытка одна.
puzzle-streak = 🔥 Дней подряд: { $days }.
    Новая задача — завтра.
puzzle-others = { $count ->
    [0] Сегодня вы решили её раньше всех.
    *[other] У других в среднем { $average } из { $hands }. Решивших: { $count }.
    }
puzzle-boast = 🧩 Блэкджек, задача дня { $date }. А у вас сколько?

chart-caption = 🧭 <b>{ $game }</b>: стратегия для правил этого стола. Строка — ваша рука, столбец — карта дилера. В мягкой руке туз считается за 11.
chart-dealer = дилер
chart-hard = Жёсткие руки
chart-soft = Мягкие руки (туз за 11)
chart-pairs = Пары
chart-doubled-hard = После удвоения: жёсткие
chart-doubled-soft = После удвоения: мягкие
chart-letter-hit = Е
chart-letter-stand = Х
chart-letter-double = У
chart-letter-split = Р
chart-letter-surrender = С
chart-note-otherwise = Если удвоить или сдаться нельзя, берите карту.
chart-note-else-stand = «Ух», «Сх»: а если так нельзя — «Хватит».
chart-note-cards = Х4: «Хватит», но с четырьмя картами и больше — «Ещё».
chart-note-any = Берите, если возможны 6-7-8 или 7-7-7.
chart-note-suited = Берите, если возможны 6-7-8 или 7-7-7 одной масти.
chart-note-spades = Берите, если возможны 6-7-8 или 7-7-7 в пиках.
chart-note-insurance = Страховка и равные деньги невыгодны.

words-command-chart = стратегия, таблица
words-command-train = тренировка
words-command-puzzle = задача, задача дня
command-chart = таблица стратегии
command-train = тренировка без { -chips(form: "genitive") }
command-puzzle = задача дня
button-chart = 🧭 Стратегия
button-train = 🎓 Тренировка
button-puzzle = 🧩 Задача дня
button-train-again = Ещё десять
button-share-puzzle = Поделиться результатом
button-drill = 🎓 { $kind } · { $game }
stats-costly = Дороже всего ошибки с руками: { $kinds }.
kind-hard = жёсткие { $points }
kind-soft = мягкие { $points }
kind-pair = пара { $points }-{ $points }


drill-topic = Тема: { $topic }
review-title = 🔁 <b>Работа над ошибками</b> · { $game }
review-about = Здесь вы уже ошибались. С каждым верным ответом рука возвращается всё реже.
review-left = { $count ->
    [0] На сегодня всё повторили.
   *[other] Ещё ждут повторения: { $count }.
  }
review-nothing = Повторять пока нечего. Если ошибётесь за столом или в тренировке, рука появится здесь.
drill-right = ✅ Верно. { $matchup }: { $move }.
quiz-split = Вы разделили пару, это одна из рук.
quiz-doubled = Вы уже удвоили и получили карту.
quiz-insurance = У дилера туз: сначала страховка.
quiz-short-of-chips = На вторую ставку не хватает { -chips(form: "genitive") }.
quiz-house-rules = Правила стола: { $rules }.
quiz-mistakes-return = Руки с ошибками ещё повторим.
quiz-over = Вопросы закончились, и за столом это слово ничего не сделало.
quiz-not-a-move = Сейчас открыт вопрос, и такого хода в нём нет. Выберите ответ ниже или вернитесь к столу.
quiz-no-hints = Здесь без подсказок: ответьте, а потом нажмите «Почему?».
quiz-none = Сейчас нет открытого вопроса.
quiz-gone = Этого вопроса уже нет. Можно начать новую тренировку.
refusal-no-such-drill = Такой игры или темы нет. Все темы — в /learn, под кнопкой «Тренировка».
refusal-puzzle-closed = Та задача уже закрыта. Вот сегодняшняя.
puzzle-streak-late = 🔥 Дней подряд: { $days }. Новая задача уже ждёт.

day-card-title = 🧩 <b>Задача дня { $date }</b> · { $game }
day-card-empty = Сегодня здесь ещё никто не решал. Десять рук, одна попытка.
day-card-unsolved = задача ещё впереди
day-card-streak = 🔥{ $days }
day-card-place = 🏆 { $place }-е место
day-card-more = …и другие

themes-about = Десять рук, без { -chips(form: "genitive") }. Что потренируем?
theme-pairs = Пары
theme-soft = Мягкие руки
theme-long = От трёх карт
theme-split = После разделения
theme-insurance = Про страховку
theme-surrender = Когда сдаваться
theme-doubled = После удвоения
theme-bonus = Игра на бонус

mastery-caption = 📈 <b>{ $game }</b>: ваши успехи за столом и в тренировках.
    ✓ Освоено рук: { $mastered }. Это два верных хода подряд.
    ! С ошибкой: { $missed }.
mastery-missed = Ошибки в руках: { $kinds }.
mastery-note-mastered = освоено
mastery-note-begun = раз верно
mastery-note-missed = ошибка
mastery-note-unmet = ещё не было

chart-text-title = 🧭 <b>{ $game }</b>: стратегия словами. Сначала ваша рука, затем ход против карты дилера.
chart-text-against = против { $up } — { $advice }
chart-text-else = иначе { $advice }
chart-text-always = всегда { $advice }
chart-text-else-stand = если нельзя — «Хватит»
chart-text-cards = с { $cards } карт — «Ещё»
chart-text-any = на 6-7-8 или 7-7-7 — «Ещё»
chart-text-suited = на 6-7-8 или 7-7-7 одной масти — «Ещё»
chart-text-spades = на 6-7-8 или 7-7-7 в пиках — «Ещё»
chart-text-otherwise = Если удвоить или сдаться нельзя и не сказано иного, берите карту.
words-chart-text = текст, текстом, словами

command-learn = уроки и работа над ошибками
command-hint = как сыграть руку: 16 против 10
command-term = словарь игры
words-command-learn = учиться, учёба, обучение, научи, научи играть, научиться, тренер
words-command-lessons = уроки, урок, курс
words-command-review = работа над ошибками, ошибки, мои ошибки
words-command-why = объясни, объясните
words-command-term = словарь, термины
button-learn = 🎓 Учиться
button-review = 🔁 Работа над ошибками: { $count }
button-train-mixed = Всё вперемешку
button-themes = Другая тема
button-mastery = 📈 Мои успехи
button-chart-text = То же словами
button-solve-puzzle = 🧩 Решить задачу
button-practise = Потренировать
button-back-to-quiz = Продолжить ›
