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

drill-topic = Konu: { $topic }
review-title = 🔁 <b>Hataların</b> · { $game }
review-about = Bu ellerde daha önce yanıldın. Her doğru cevapla el daha seyrek gelir.
review-left = { $count ->
    [0] Bugünlük tekrar bitti.
   *[other] Tekrar bekleyen: { $count }.
  }
review-nothing = Tekrar edilecek bir şey yok. Masada ya da alıştırmada yanıldığın el burada çıkar.
drill-right = ✅ Doğru. { $matchup }: { $move }.
quiz-split = Çifti böldün; bu, ellerden biri.
quiz-doubled = Katladın ve kartını aldın.
quiz-insurance = Krupiyede as var: önce sigorta.
quiz-short-of-chips = İkinci bahis için { -chips } yetmiyor.
quiz-house-rules = Masa kuralları: { $rules }.
quiz-mistakes-return = Hatalı elleri tekrar edeceğiz.
quiz-over = Sorular bitti ve bu söz masada hiçbir şey yapmadı.
quiz-not-a-move = Açık bir soru var ve onda böyle bir hamle yok. Aşağıdan bir cevap seç ya da masaya dön.
quiz-no-hints = Burada ipucu yok: cevapla, sonra “Neden?” düğmesine bas.
quiz-none = Şu anda açık soru yok.
quiz-gone = O soru artık yok. Yeni bir alıştırma başlatabilirsin.
refusal-no-such-drill = Böyle bir oyun ya da konu yok. Konular /learn içinde, “Alıştırma” altında.
refusal-puzzle-closed = O bulmaca kapandı. İşte bugünkü.
puzzle-streak-late = 🔥 Üst üste { $days } gün. Yeni bulmaca seni bekliyor.
day-card-title = 🧩 <b>Bulmaca { $date }</b> · { $game }
day-card-empty = Burada henüz kimse çözmedi. On el, tek deneme.
day-card-unsolved = bulmaca henüz çözülmedi
day-card-streak = 🔥{ $days }
day-card-place = 🏆 { $place }. sıra
day-card-more = …ve diğerleri
themes-about = { -chips(form: "capital") } harcamadan on el. Neyi çalışalım?
theme-pairs = Çiftler
theme-soft = Yumuşak eller
theme-long = Uzun eller
theme-split = Bölünmüş eller
theme-insurance = Sigorta kararı
theme-surrender = Çekilme kararı
theme-doubled = Katlanmış eller
theme-bonus = Bonus peşinde
mastery-caption = 📈 <b>{ $game }</b>: masadaki ve alıştırmadaki ilerlemen.
    ✓ Öğrenilen eller: { $mastered }. Bunun için üst üste iki doğru gerekir.
    ! Hatalı: { $missed }.
mastery-missed = Yanıldığın eller: { $kinds }.
mastery-note-mastered = öğrenildi
mastery-note-begun = bir doğru
mastery-note-missed = hata
mastery-note-unmet = gelmedi
chart-text-title = 🧭 <b>{ $game }</b>: yazıyla strateji. Önce elin, sonra krupiyenin kartına göre hamle.
chart-text-against = krupiyede { $up } varsa { $advice }
chart-text-else = yoksa { $advice }
chart-text-always = her zaman { $advice }
chart-text-else-stand = yapılamıyorsa “Dur”
chart-text-cards = { $cards } karttan itibaren “Kart”
chart-text-any = 6-7-8 ya da 7-7-7 için “Kart”
chart-text-suited = aynı türden 6-7-8 ya da 7-7-7 için “Kart”
chart-text-spades = maça 6-7-8 ya da 7-7-7 için “Kart”
chart-text-otherwise = Katlayamıyor ya da çekilemiyorsan ve başka bir şey yazmıyorsa kart çek.
words-chart-text = metin, yazı, yazıyla
command-learn = dersler ve hataların tekrarı
command-hint = bir el nasıl oynanır: 16 vs 10
command-term = oyunun terimleri
words-command-learn = öğren, ogren, öğret
words-command-lessons = dersler, ders, kurs
words-command-review = hatalar, hatalarım
words-command-why = açıkla, acikla
words-command-term = sözlük, sozluk, terimler
button-learn = 🎓 Öğren
button-review = 🔁 Hataları tekrar et: { $count }
button-train-mixed = Karışık
button-themes = Başka konu
button-mastery = 📈 İlerlemem
button-chart-text = Aynısı yazıyla
button-solve-puzzle = 🧩 Bulmacayı çöz
button-practise = Bunu çalış
button-back-to-quiz = Devam et ›
