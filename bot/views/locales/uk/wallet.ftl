# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Chips

balance-title = 💰 Баланс: <b>{ $balance }</b>
balance-in-play = І ще в грі: { $chips }
bonus-paid = 🎁 Бонус дня ваш!
    Баланс: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Сьогоднішній бонус уже у вас.
    Баланс: <b>{ $balance }</b>
bonus-streak = Серія: { $days } { $days ->
    [one] день
    [few] дні
   *[other] днів
  } { $bar }
bonus-next = Наступний бонус — { $chips } через { $wait }.
bonus-place = 🎯 Ваше місце за точністю цього тижня: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Казино виручає! Баланс: { $balance } ({ $paid }).
rescue-wait = Нові { -chips } будуть через { $wait }.
rescue-not-needed = Казино виручає, лише коли не вистачає на мінімальну ставку. Вам поки вистачає, якщо врахувати й { -chips } в грі.
reminder = 🎁 На вас чекає бонус дня.
reminders-on = 🔔 Нагадуватиму раз на день, після { $hour }:00, якщо бонус іще не отримано.
reminders-off = 🔕 Нагадування вимкнено.
button-remind-on = 🔔 Нагадувати про бонус
button-remind-off = 🔕 Не нагадувати
button-news = 📣 Оголошення
button-news-on = 🔔 Надсилати оголошення
button-news-off = 🔕 Не надсилати оголошень
news-on = 🔔 Оголошення ввімкнено.
news-off = 🔕 Оголошення вимкнено.
bad-switch = Не розумію: напишіть «увімк» або «вимк».
streak-forgiven = Учорашній пропуск пробачено: серія триває.
streak-ended = Попередня серія ({ $days }) скінчилася: ви пропустили два дні поспіль.
day-done = ✅ <b>На сьогодні все.</b>
    Бонус, задача й турнір — завтра.
