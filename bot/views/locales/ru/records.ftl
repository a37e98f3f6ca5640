## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Точность</b> · { $board } · { $period }
top-title-net = 🏆 <b>Выигрыш</b> · { $board } · { $period }
top-title-rich = 💰 <b>Самые богатые</b> · { $board }
top-skill = Точность
top-net = Выигрыш
top-chat = Этот чат
top-all = Все игроки
top-week = Неделя
top-ever = Всё время
top-last = Прошлая
top-rich = Богатые
top-empty = Здесь пока никого.
top-unplaced = ▫️ { $name } · ходов: { $count } из { $needed }
top-best-skill = 👑 Лучше всех по точности: { $names }
top-best-net = 👑 Лучше всех по выигрышу: { $names }
top-own = { $name }, ваше место: <b>{ $place }</b> · { $net }
top-unranked = { $name }, сыграйте раздачу, чтобы занять место.
top-needs = { $name }, до места в списке осталось ходов: { $count }.
top-note-skill = <i>Точность — доля верных ходов без подсказки. Ставки и везение на неё не влияют.</i>
top-note-net = <i>Считается только игра за столом, без бонуса дня и турниров.</i>
top-note-rich = <i>Среди тех, кто заходил за последние 30 дней.</i>
top-unlisted = Вы скрыты из общего списка.
button-top-hide = Скрыть меня
button-top-show = Показывать меня

no-rounds = Сыгранных раздач пока нет.
title-0 = Новичок
title-1 = Любитель
title-2 = Завсегдатай
title-3 = Знаток
title-4 = Эксперт
title-5 = Мастер
title-6 = Гроссмейстер
title-reached = 🎖 Новое звание: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = До звания «{ $title }»:
    • верных ходов: { $right } из { $needed }
    • точность последних { $recent } ходов: { $percent }%, нужно { $wanted }%
stats-accuracy = 🎯 <b>Точность: { $percent }</b> · ходов: { $count }
stats-hinted = Из них с подсказкой: { $count }. Такой ход верным не считается.
stats-no-moves = Ходов пока не было.
stats-never-played = { $name }: сыгранных раздач пока нет.
stats-hidden = { $name }: статистика скрыта.
stats-week = Неделя с { $monday }: { $percent } · ходов: { $count }
stats-tournaments = 🏆 Турниров: { $played } · доиграно: { $finished } · кубков: { $trophies }
stats-game-brief = <b>{ $game }</b> · раздач: { $rounds } · итог: { $net }
stats-game = <b>{ $game }</b>
    Раздач: { $rounds } · итог: { $net }
    Побед: { $wins } · ничьих: { $pushes } · поражений: { $losses }
    Блэкджеков: { $blackjacks } · бонусов: { $bonuses }
    Лучший выигрыш: { $best }
    Лучшая серия побед: { $streak }
stats-mistakes = Цена ошибок: { $cost }
graph-title = Баланс: { $balance }
graph-caption = 📈 { $name }: баланс после каждой раздачи. Раздач на графике: { $rounds }.

achievements-title = 🏅 <b>Достижения</b> · { $name } · { $earned } из { $total }
achievements-anywhere = В любой игре
achievement-unlocked = Достижение: { $name }
achievement-blackjack = Блэкджеков: { $count }
achievement-four-hands = Четыре руки на одном боксе
achievement-redouble = Победа с повторным удвоением
achievement-five-cards = Бонус за 21 из пяти карт
achievement-six-cards = Бонус за 21 из шести карт
achievement-seven-cards = Бонус за 21 из семи карт
achievement-mixed-678 = Бонус за 6-7-8
achievement-suited-678 = Бонус за 6-7-8 одной масти
achievement-mixed-777 = Бонус за 7-7-7
achievement-suited-777 = Бонус за 7-7-7 одной масти
achievement-super-777 = Супербонус 50:1
achievement-five-wins = Побед подряд: { $count }
achievement-veteran = Раздач в одной игре: { $count }
achievement-week-streak = Бонусов дня подряд: { $count }
achievement-double-won = Победа с удвоением
achievement-split-won = Победа всех рук после разделения
achievement-right-run = Верных ходов подряд: { $count }
achievement-puzzle-streak = Задач дня подряд: { $count }
achievement-perfect-puzzles = Задач дня без ошибок: { $count }
achievement-finisher = Доиграно турниров: { $count }
achievement-trophies = Кубков: { $count }

words-top-chat = чат, группа, этот чат
words-top-all = все, общий, все игроки
words-top-week = неделя, недели, за неделю
words-top-last = прошлая, прошлая неделя, за прошлую неделю
words-top-ever = всё время, за всё время
words-top-rich = богатые, богачи, самые богатые
words-top-hide = скрыть
words-top-show = показать
words-top-skill = точность, по точности
words-top-net = выигрыш, по выигрышу
