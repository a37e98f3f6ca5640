# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Chips

balance-title = 💰 Guthaben: <b>{ $balance }</b>
balance-in-play = Dazu im Spiel: { $chips }
bonus-paid = 🎁 Der Tagesbonus gehört dir!
    Guthaben: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Den heutigen Bonus hast du schon.
    Guthaben: <b>{ $balance }</b>
bonus-streak = Serie: { $days } { $days ->
    [one] Tag
   *[other] Tage
  } { $bar }
bonus-next = Nächster Bonus: { $chips } in { $wait }.
bonus-place = 🎯 Dein Platz nach Genauigkeit diese Woche: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Die Bank hilft aus! Guthaben: { $balance } ({ $paid }).
rescue-wait = Neue { -chips } gibt es in { $wait }.
rescue-not-needed = Die Bank hilft nur aus, wenn es nicht für den Mindesteinsatz reicht. Bei dir reicht es noch, die { -chips } im Spiel mitgezählt.
reminder = 🎁 Dein Tagesbonus wartet.
reminders-on = 🔔 Ich erinnere dich einmal täglich nach { $hour }:00 Uhr, falls der Bonus noch wartet.
reminders-off = 🔕 Erinnerungen sind aus.
button-remind-on = 🔔 An Bonus erinnern
button-remind-off = 🔕 Nicht erinnern
button-news = 📣 Ankündigungen
button-news-on = 🔔 Ankündigungen erhalten
button-news-off = 🔕 Keine Ankündigungen
news-on = 🔔 Ankündigungen sind an.
news-off = 🔕 Ankündigungen sind aus.
bad-switch = Das verstehe ich nicht: Schreib „an“ oder „aus“.
streak-forgiven = Gestern ist verziehen: Deine Serie läuft weiter.
streak-ended = Deine letzte Serie ({ $days }) ist vorbei: Du hast zwei Tage in Folge ausgelassen.
day-done = ✅ <b>Das war’s für heute.</b>
    Morgen geht es weiter.
