# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>İsabet</b> · { $board } · { $period }
top-title-net = 🏆 <b>Kazanç</b> · { $board } · { $period }
top-title-rich = 💰 <b>En zenginler</b> · { $board }
top-skill = İsabet
top-net = Kazanç
top-chat = Bu sohbet
top-all = Herkes
top-week = Bu hafta
top-ever = Toplam
top-last = Önceki
top-rich = Zenginler
top-empty = Burada henüz kimse yok.
top-unplaced = ▫️ { $name } · hamle: { $count }/{ $needed }
top-best-skill = 👑 İsabette en iyi: { $names }
top-best-net = 👑 Kazançta en iyi: { $names }
top-own = { $name }, sıran: <b>{ $place }</b> · { $net }
top-unranked = { $name }, sıralamaya girmek için bir tur oyna.
top-needs = { $name }, listeye girmene { $count } hamle kaldı.
top-note-skill = <i>İsabet, ipucu almadan yaptığın doğru hamlelerin oranıdır. Bahis ve şans bunu etkilemez.</i>
top-note-net = <i>Yalnızca masadaki oyun sayılır; günlük bonus ve turnuvalar sayılmaz.</i>
top-note-rich = <i>Son 30 günde uğrayanlar arasında.</i>
top-unlisted = Genel listede görünmüyorsun.
button-top-hide = Beni gizle
button-top-show = Beni göster

no-rounds = Henüz oynanmış tur yok.
title-0 = Çaylak
title-1 = Amatör
title-2 = Müdavim
title-3 = Kurt oyuncu
title-4 = Uzman
title-5 = Usta
title-6 = Büyükusta
title-reached = 🎖 Yeni unvan: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = “{ $title }” unvanı için:
    • doğru hamle: { $right }/{ $needed }
    • son { $recent } hamlede isabet: %{ $percent }, gereken %{ $wanted }
stats-accuracy = 🎯 <b>İsabet: { $percent }</b> · { $count } hamle
stats-hinted = İpucuyla yapılan, doğru sayılmayan: { $count }
stats-no-moves = Henüz hamle yok.
stats-never-played = { $name } henüz oynamadı.
stats-hidden = { $name }: istatistikler gizli.
stats-week = { $monday } haftası: { $percent } · { $count } hamle
stats-tournaments = 🏆 Turnuva: { $played } · bitirilen: { $finished } · kupa: { $trophies }
stats-game-brief = <b>{ $game }</b> · Tur: { $rounds } · sonuç: { $net }
stats-game = <b>{ $game }</b>
    Tur: { $rounds } · sonuç: { $net }
    Galibiyet: { $wins } · beraberlik: { $pushes } · yenilgi: { $losses }
    Blackjack: { $blackjacks } · bonus: { $bonuses }
    En büyük kazanç: { $best }
    En uzun galibiyet serisi: { $streak }
stats-mistakes = Hatalardan doğan ortalama kayıp: { $cost }
graph-title = Bakiye: { $balance }
graph-caption = 📈 { $name }: her turdan sonraki bakiye. Grafikte { $rounds } tur var.

achievements-title = 🏅 <b>Başarımlar</b> · { $name } · { $earned }/{ $total }
achievements-anywhere = Tüm oyunlarda
achievement-unlocked = Başarım: { $name }
achievement-blackjack = { $count } blackjack
achievement-four-hands = Tek kutuda dört el
achievement-redouble = Yeniden katlayarak galibiyet
achievement-five-cards = Beş kartla 21 bonusu
achievement-six-cards = Altı kartla 21 bonusu
achievement-seven-cards = Yedi kartla 21 bonusu
achievement-mixed-678 = 6-7-8 bonusu
achievement-suited-678 = Aynı türden 6-7-8 bonusu
achievement-mixed-777 = 7-7-7 bonusu
achievement-suited-777 = Aynı türden 7-7-7 bonusu
achievement-super-777 = 50:1 süper bonus
achievement-five-wins = Üst üste { $count } galibiyet
achievement-veteran = Aynı oyunda { $count } tur
achievement-week-streak = Üst üste { $count } gün bonus
achievement-double-won = İkiye katlayarak galibiyet
achievement-split-won = Bölünen tüm ellerde galibiyet
achievement-right-run = Üst üste { $count } doğru hamle
achievement-puzzle-streak = Üst üste { $count } gün bulmaca
achievement-perfect-puzzles = { $count } hatasız bulmaca
achievement-finisher = Bitirilen { $count } turnuva
achievement-trophies = { $count } kupa

words-top-chat = sohbet, grup, bu sohbet
words-top-all = herkes, genel, tüm oyuncular, tum oyuncular
words-top-week = hafta, bu hafta, haftalık
words-top-last = geçen, gecen, geçen hafta, gecen hafta
words-top-ever = toplam, tüm zamanlar, tum zamanlar
words-top-rich = zengin, zenginler, en zenginler
words-top-hide = gizle, beni gizle
words-top-show = göster, goster, beni göster, beni goster
words-top-skill = isabet, doğruluk, dogruluk
words-top-net = kazanç, kazanc
