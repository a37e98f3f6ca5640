# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Coaching

drill-title = 🎓 <b>Alıştırma</b> · { $game }
drill-about = { -chips(form: "capital") } harcamadan on el. Hata yaptığın eller daha sık gelir.
drill-number = <b>El { $number }/{ $hands }</b>
drill-hand = Elin: { $hand }

    Hamlen ne?
drill-score = Doğru: { $right }/{ $hands }
puzzle-title = 🧩 <b>Günün bulmacası { $date }</b> · { $game }
puzzle-about = Herkes için aynı on el, kolaydan zora. Tek hakkın var.
puzzle-streak = 🔥 Üst üste { $days } gün. Yeni bulmaca yarın.
puzzle-others = { $count ->
    [0] Bugün ilk çözen sensin.
    *[other] Diğerlerinin ortalaması { $average }/{ $hands }. { $count } kişi çözdü.
    }
puzzle-boast = 🧩 Blackjack, günün bulmacası ({ $date }). Sen kaç yaparsın?

chart-caption = 🧭 <b>{ $game }</b>: bu masanın kurallarına göre strateji. Satır senin elin, sütun krupiyenin kartı. Yumuşak elde as 11 sayılır.
chart-dealer = krupiye
chart-hard = Sert eller
chart-soft = Yumuşak eller (as 11 sayılır)
chart-pairs = Çiftler
chart-doubled-hard = Katladıktan sonra: sert
chart-doubled-soft = Katladıktan sonra: yumuşak
chart-letter-hit = K
chart-letter-stand = D
chart-letter-double = İ
chart-letter-split = B
chart-letter-surrender = Ç
chart-note-otherwise = Katlayamıyor ya da çekilemiyorsan kart çek.
chart-note-else-stand = İd, Çd: bunu yapamıyorsan dur.
chart-note-cards = D4: dur, ama en az dört kartın varsa kart çek.
chart-note-any = 6-7-8 ya da 7-7-7 şansı varsa kart çek.
chart-note-suited = Aynı türden 6-7-8/7-7-7 şansı varsa kart çek.
chart-note-spades = Maça 6-7-8/7-7-7 şansı varsa kart çek.
chart-note-insurance = Sigorta da bire bir almak da kârlı değil.

words-command-chart = strateji, tablo, strateji tablosu
words-command-train = alıştırma, alistirma, antrenman, pratik
words-command-puzzle = bulmaca, günün bulmacası, gunun bulmacasi
command-chart = strateji tablosu
command-train = { -chips } harcamadan alıştırma
command-puzzle = günün bulmacası
button-chart = 🧭 Strateji
button-train = 🎓 Alıştırma
button-puzzle = 🧩 Bulmaca
button-train-again = On el daha
button-share-puzzle = Sonucumu paylaş
button-drill = 🎓 { $kind } · { $game }
stats-costly = En pahalı hataların şu ellerde: { $kinds }. Aşağıdaki düğmelerle alıştırma yapabilirsin.
kind-hard = sert { $points }
kind-soft = yumuşak { $points }
kind-pair = { $points }-{ $points } çifti
