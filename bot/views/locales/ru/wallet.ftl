## Chips

balance-title = 💰 Баланс: <b>{ $balance }</b>
balance-in-play = И ещё в игре: { $chips }
bonus-paid = 🎁 Бонус дня ваш!
    Баланс: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Сегодняшний бонус уже у вас.
    Баланс: <b>{ $balance }</b>
bonus-streak = Серия: { $days } { $days ->
    [one] день
    [few] дня
   *[other] дней
  } { $bar }
bonus-next = Следующий бонус — { $chips } через { $wait }.
bonus-place = 🎯 Ваше место по точности за неделю: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Казино выручает! Баланс: { $balance } ({ $paid }).
rescue-wait = Новые { -chips } будут через { $wait }.
rescue-not-needed = Казино выручает, только когда не хватает на минимальную ставку. Вам пока хватает, если считать и { -chips } в игре.
reminder = 🎁 Вас ждёт бонус дня.
reminders-on = 🔔 Напомню раз в день, после { $hour }:00, если бонус ещё не получен.
reminders-off = 🔕 Напоминания выключены.
button-remind-on = 🔔 Напоминать о бонусе
button-remind-off = 🔕 Не напоминать
button-news = 📣 Объявления
button-news-on = 🔔 Присылать объявления
button-news-off = 🔕 Не присылать объявления
news-on = 🔔 Объявления включены.
news-off = 🔕 Объявления выключены.
bad-switch = Не понимаю: напишите «вкл» или «выкл».
streak-forgiven = Вчерашний пропуск прощён: серия идёт дальше.
streak-ended = Прежняя серия ({ $days }) кончилась: вы пропустили два дня подряд.
day-done = ✅ <b>На сегодня всё.</b>
    Бонус, задача и турнир — завтра.
