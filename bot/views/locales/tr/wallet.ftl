# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Chips

balance-title = 💰 Bakiye: <b>{ $balance }</b>
balance-in-play = Ayrıca oyunda: { $chips }
bonus-paid = 🎁 Günlük bonus senin!
    Bakiye: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Bugünkü bonusunu zaten aldın.
    Bakiye: <b>{ $balance }</b>
bonus-streak = Seri: { $days } gün { $bar }
bonus-next = Sıradaki: { $wait } sonra { $chips }.
bonus-place = 🎯 Bu hafta isabet sıralamasındaki yerin: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Kasa destek çıktı! Bakiye: { $balance } ({ $paid }).
rescue-wait = Yeni { -chips(form: "plural") } { $wait } sonra gelecek.
rescue-not-needed = Kasa yalnızca bakiye en düşük bahse yetmediğinde destek çıkar. Oyundaki { -chips(form: "plural") } dahil, seninki şimdilik yetiyor.
reminder = 🎁 Günlük bonusun seni bekliyor.
reminders-on = 🔔 Bonusu almadıysan günde bir kez, saat { $hour }:00 sonrasında hatırlatırım.
reminders-off = 🔕 Hatırlatmalar kapalı.
button-remind-on = 🔔 Bonusu hatırlat
button-remind-off = 🔕 Artık hatırlatma
button-news = 📣 Duyurular
button-news-on = 🔔 Duyuruları aç
button-news-off = 🔕 Duyuruları kapat
news-on = 🔔 Duyurular açık.
news-off = 🔕 Duyurular kapalı.
bad-switch = Anlamadım: “aç” ya da “kapat” yaz.
streak-forgiven = Dünü saymıyoruz: serin devam ediyor.
streak-ended = Önceki serin ({ $days }) bitti: üst üste iki gün kaçırdın.
day-done = ✅ <b>Bugünlük bu kadar.</b>
    Devamı yarın.
