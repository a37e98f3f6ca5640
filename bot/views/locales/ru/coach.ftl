## Coaching

drill-title = 🎓 <b>Тренировка</b> · { $game }
drill-about = Десять рук, без { -chips(form: "genitive") }. Чаще попадаются те, в которых вы ошибались.
drill-number = <b>Рука { $number } из { $hands }</b>
drill-hand = У вас: { $hand }

    Ваш ход?
drill-right = ✅ Верно: с { $hand } против { $up } — «{ $action }».
drill-odds = <i>Средний итог при ставке { $bet }: { $values }.</i>
drill-score = Верно: { $right } из { $hands }
puzzle-title = 🧩 <b>Задача дня { $date }</b> · { $game }
puzzle-about = Десять рук, одни и те же для всех: от простых к трудным. Попытка одна.
puzzle-streak = 🔥 Дней подряд: { $days }. Новая задача — завтра.
puzzle-others = { $count ->
    [0] Сегодня вы решили её раньше всех.
    *[other] У других в среднем { $average } из { $hands }. Решивших: { $count }.
    }
puzzle-boast = 🧩 Блэкджек, задача дня { $date }. А у вас сколько?
drill-wrong = ⚠️ С { $hand } против { $up } лучше <b>«{ $best }»</b>, а не «{ $action }».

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
result-mistake = ⚠️ С { $hand } против { $up } лучше «{ $better }».
toast-hint = 💡 Лучший ход: { $best }.

    В среднем, в { -chips(form: "prepositional") }:
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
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
