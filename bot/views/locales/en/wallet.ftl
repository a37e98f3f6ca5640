## Chips

balance-title = 💰 Balance: <b>{ $balance }</b>
balance-in-play = And in play: { $chips }
bonus-paid = 🎁 The daily bonus is yours!
    Balance: <b>{ $balance }</b> ({ $paid })
bonus-claimed = You already have today's bonus.
    Balance: <b>{ $balance }</b>
bonus-streak = Streak: { $days } { $days ->
    [one] day
   *[other] days
  } { $bar }
bonus-next = Next bonus: { $chips } in { $wait }.
bonus-place = 🎯 Your place for accuracy this week: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 The house stakes you! Balance: { $balance } ({ $paid }).
rescue-wait = New { -chips } come in { $wait }.
rescue-not-needed = The house stakes players who cannot pay the minimum bet, counting { -chips } in play. You can.
reminder = 🎁 Your daily bonus is waiting.
reminders-on = 🔔 I will remind you once a day, after { $hour }:00, if the bonus is unclaimed.
reminders-off = 🔕 Reminders are off.
button-remind-on = 🔔 Remind me daily
button-remind-off = 🔕 Stop reminding me
button-news = 📣 Announcements
button-news-on = 🔔 Send me announcements
button-news-off = 🔕 No more announcements
news-on = 🔔 Announcements are on.
news-off = 🔕 Announcements are off.
bad-switch = I did not get that: write “on” or “off”.
streak-forgiven = Yesterday is forgiven: your streak goes on.
streak-ended = Your last streak ({ $days }) ended: you missed two days in a row.
day-done = ✅ <b>That is all for today.</b>
    Come back tomorrow for more.
