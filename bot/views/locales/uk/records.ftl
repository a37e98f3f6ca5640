# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Точність</b> · { $board } · { $period }
top-title-net = 🏆 <b>Виграш</b> · { $board } · { $period }
top-title-rich = 💰 <b>Найбагатші</b> · { $board }
top-skill = Точність
top-net = Виграш
top-chat = Цей чат
top-all = Усі гравці
top-week = Тиждень
top-ever = Увесь час
top-last = Минулий
top-rich = Багатії
top-empty = Тут поки нікого немає.
top-unplaced = ▫️ { $name } · ходів: { $count } із { $needed }
top-best-skill = 👑 Найкраще за точністю: { $names }
top-best-net = 👑 Найкраще за виграшем: { $names }
top-own = { $name }, ваше місце: <b>{ $place }</b> · { $net }
top-unranked = { $name }, зіграйте роздачу, щоб посісти місце.
top-needs = { $name }, до місця в списку бракує ходів: { $count }.
top-note-skill = <i>Точність — частка правильних ходів без підказки. Ставки й талан на неї не впливають.</i>
top-note-net = <i>Враховано лише гру за столом, без бонусу дня й турнірів.</i>
top-note-rich = <i>Серед тих, хто заходив протягом останніх 30 днів.</i>
top-unlisted = Вас приховано із загального списку.
button-top-hide = Сховати мене
button-top-show = Показувати мене

no-rounds = Зіграних роздач поки немає.
title-0 = Новачок
title-1 = Аматор
title-2 = Завсідник
title-3 = Знавець
title-4 = Експерт
title-5 = Майстер
title-6 = Гросмейстер
title-reached = 🎖 Нове звання: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = До звання «{ $title }»:
    • правильних ходів: { $right } із { $needed }
    • точність останніх { $recent } ходів: { $percent }%, потрібно { $wanted }%
stats-accuracy = 🎯 <b>Точність: { $percent }</b> · ходів: { $count }
stats-hinted = З них із підказкою: { $count }. Такий хід правильним не вважається.
stats-no-moves = Ходів поки не було.
stats-never-played = { $name }: зіграних роздач поки немає.
stats-hidden = { $name }: статистику приховано.
stats-week = Тиждень із { $monday }: { $percent } · ходів: { $count }
stats-tournaments = 🏆 Турнірів: { $played } · дограно: { $finished } · кубків: { $trophies }
stats-game-brief = <b>{ $game }</b> · Роздач: { $rounds } · підсумок: { $net }
stats-game = <b>{ $game }</b>
    Роздач: { $rounds } · підсумок: { $net }
    Перемог: { $wins } · нічиїх: { $pushes } · поразок: { $losses }
    Блекджеків: { $blackjacks } · бонусів: { $bonuses }
    Найбільший виграш: { $best }
    Найдовша серія перемог: { $streak }
stats-mistakes = Середні втрати через помилки: { $cost }
graph-title = Баланс: { $balance }
graph-caption = 📈 { $name }: баланс після кожної роздачі. Роздач на графіку: { $rounds }.

achievements-title = 🏅 <b>Досягнення</b> · { $name } · { $earned } із { $total }
achievements-anywhere = У будь-якій грі
achievement-unlocked = Досягнення: { $name }
achievement-blackjack = Блекджеків: { $count }
achievement-four-hands = Чотири руки на одному боксі
achievement-redouble = Перемога з повторним подвоєнням
achievement-five-cards = Бонус за 21 із п’яти карт
achievement-six-cards = Бонус за 21 із шести карт
achievement-seven-cards = Бонус за 21 із семи карт
achievement-mixed-678 = Бонус за 6-7-8
achievement-suited-678 = Бонус за 6-7-8 однієї масті
achievement-mixed-777 = Бонус за 7-7-7
achievement-suited-777 = Бонус за 7-7-7 однієї масті
achievement-super-777 = Супербонус 50:1
achievement-five-wins = Перемог поспіль: { $count }
achievement-veteran = Роздач в одній грі: { $count }
achievement-week-streak = Бонусів дня поспіль: { $count }
achievement-double-won = Перемога з подвоєнням
achievement-split-won = Перемога всіх рук після розділення
achievement-right-run = Правильних ходів поспіль: { $count }
achievement-puzzle-streak = Задач дня поспіль: { $count }
achievement-perfect-puzzles = Задач дня без помилок: { $count }
achievement-finisher = Дограно турнірів: { $count }
achievement-trophies = Кубків: { $count }

words-top-chat = чат, група, цей чат
words-top-all = усі, всі, загальний, усі гравці, всі гравці
words-top-week = тиждень, тижня, за тиждень, цей тиждень
words-top-last = минулий, минулий тиждень, за минулий тиждень
words-top-ever = увесь час, весь час, за весь час
words-top-rich = багаті, багатії, найбагатші
words-top-hide = сховати, приховати
words-top-show = показати, показувати
words-top-skill = точність, за точністю
words-top-net = виграш, за виграшем
