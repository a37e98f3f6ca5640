# Model-translated from ru.ftl and en.ftl. Corrections from native speakers are welcome.

## Basics

language-name = Türkçe
number = { $value }
# What the chips are called: 5 çip, Çip al, oyundaki çipler, and "cip" as typed without Turkish letters.
-chips = { $form ->
    [capital] Çip
    [plural] çipler
    [unaccented] cip
   *[singular] çip
  }
chips = { $count }{"\u00A0"}{ -chips }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}dk
   *[other] { $hours }{"\u00A0"}sa { $minutes }{"\u00A0"}dk
  }
seconds = { $count }{"\u00A0"}sn
minutes = { $count }{"\u00A0"}dk
at-time = saat { $time }
date-format = %d.%m
nameless = Oyuncu
# Turkish decks are printed with these letters; a K for "kız" would be read as the king.
rank-A = A
rank-K = K
rank-Q = Q
rank-J = J

## Words that people type: lower case, separated by a comma and a space

words-language = türkçe, turkce, turkish, турецкий
words-all-in = rest, hepsi, hepsini, tümü, tumu, tamamı, maks
words-half = yarım, yarısı, yarısını, yarı
words-thousand = k, bin
words-chips = { -chips }, { -chips(form: "unaccented") }
words-on = aç, ac, açık, acik, evet
words-off = kapat, kapalı, hayır
words-game-classic = klasik, klasik blackjack, yirmi bir, yirmibir
words-game-spanish = ispanyol, ispanyol 21, ispanyol blackjack
words-game-vegas = vegas, las vegas
words-game-spanish-casino = casino, kumarhane, kazino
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
words-move-hit = kart, kart çek, kart cek, çek, cek, kart ver, kart iste, bir kart daha, kağıt, kâğıt, kagit
words-move-stand = dur, kal, kaldım, kalıyorum, yeter, pas
words-move-double = ikiye katla, katla, ikile, duble
words-move-split = böl, bol, ayır
words-move-surrender = çekil, cekil, çekiliyorum, cekiliyorum, teslim, teslim ol, pes, pes et
words-move-insure = sigorta, sigortala, sigorta yap, evet
words-move-decline = sigortasız, sigorta yok, istemiyorum, hayır, pas
words-move-even_money = bire bir, bire bir al, birebir, eşit para, esit para, evet
words-move-deal = dağıt, dagit, kartları dağıt, kartlari dagit
words-move-repeat = tekrar, tekrarla, yine, yeniden, aynı bahis
words-move-twice = x2, iki kat, iki katı
words-move-box = yeni kutu, kutu, kutu ekle
words-move-clear = temizle, sıfırla
words-move-hint = ipucu, tüyo, tuyo, öneri, oneri
words-command-play = oyna, oyun, oynayalım, masa, masaya dön, masaya don, masaya geç, masaya gec
words-command-bet = bahis, yatır
words-command-rules = kurallar, kural, nasıl oynanır
words-command-chart = strateji, tablo, strateji tablosu
words-command-train = alıştırma, alistirma, antrenman, pratik
words-command-puzzle = bulmaca, günün bulmacası, gunun bulmacasi
words-command-language = dil, diller
words-command-top = sıralama, liderler, lider tablosu
words-command-history = geçmiş, gecmis
words-command-start = başla, basla, başlat, baslat, merhaba, selam, slm, mrb
words-command-menu = menü, ana menü, ana menu
words-command-help = yardım, komutlar
words-command-games = oyunlar, oyun seç, oyun sec, diğer oyunlar, diger oyunlar
words-command-friends = arkadaşlar, arkadaslar, arkadaşlarla, arkadaslarla
words-command-balance = bakiye, cüzdan, cuzdan, { -chips }, { -chips(form: "unaccented") }
words-command-bonus = bonus, günlük bonus, gunluk bonus
words-command-rescue = { -chips } al, { -chips(form: "unaccented") } al
words-command-tournament = turnuva, turnuvalar
words-command-stats = istatistik, istatistikler, profil
words-command-graph = grafik, bakiye grafiği, bakiye grafigi
words-command-achievements = başarımlar, basarimlar, başarılar, basarilar
words-command-verify = doğrula, dogrula, kontrol et
words-command-seed = adil oyun, ifade
words-command-settings = ayarlar, ayar
words-command-leave = kalk, masadan kalk, ayrıl, çık, cik, çıkış, cikis
words-command-forget = verilerimi sil, verileri sil
words-command-privacy = gizlilik, verilerim

## Games

game-classic = Klasik blackjack
game-spanish = İspanyol 21
game-vegas = Vegas blackjack
game-spanish-casino = Casino 21
game-short-classic = Klasik
game-short-spanish = İspanyol
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = bildiğin blackjack; şansın en yüksek olduğu oyun.
game-about-spanish = onlular yok ama bonuslar ve yeniden katlama var.
game-about-vegas = Amerikan casinolarının kuralları.
game-about-spanish-casino = casino kurallarıyla İspanyol 21: 21 yaparsan neredeyse hep kazanırsın.
games-title = Ne oynayalım?
unknown-game = Böyle bir oyun yok.
no-such-game = Böyle bir oyun yok. Seçenekler: klasik, İspanyol, Vegas ve casino.

## Moves

action-hit = Kart
action-stand = Dur
action-double = İkiye katla
action-split = Böl
action-surrender = Çekil
action-insure = Sigorta
action-decline = Sigortasız
action-even_money = Bire bir al

## The table

table-title = 🃏 <b>{ $game }</b> · tur{"\u00A0"}{ $number }
table-closed = Masa kapandı.
evening-title = 🃏 <b>Oyunun özeti</b> · { $rounds } tur
evening-best = ⭐️ En iyi el: { $name }, { $hand }, { $net }
dealer = Krupiye:
dealer-blackjack = blackjack
dealer-bust = { $total }, battı
hand-bust = battı
hand-surrendered = çekildi
hand-blackjack = blackjack
hand-stake = bahis { $amount }
insured = 🛡 Sigorta: { $amount }
insurance-offer = Krupiyede as var. Bahsinin yarısıyla sigorta yapabilirsin: blackjack çıkarsa { $odds } öder.
even-money-offer = “Bire bir al”: krupiyede ne olursa olsun blackjack elin hemen 1:1 kazanır.
balance-line = Bakiye: { $balance }
bet-prompt = Bahsini koy: { $min } ile { $max } arası.
group-bet-prompt = 🪙 <b>Bahisler lütfen:</b> { $min } ile { $max } arası
your-bet = Bahis: <b>{ $bets }</b>
all-in-question = Rest mi çekiyorsun? Bahis: <b>{ $chips }</b>.
maximum-question = Bakiyenin tamamını koyamazsın: bu masada üst sınır <b>{ $chips }</b>. Bu kadar koyalım mı?
next-game = Sonraki tur: <b>{ $game }</b> · { $seal }
next-round = Sonraki tur: { $seal }
box-heading = <i>Kutu { $number }</i>
box-number = kutu{"\u00A0"}{ $number }
hand-number = el{"\u00A0"}{ $number }
round-number = No.{"\u00A0"}{ $number }
queue = 🙋 Sıradakiler: { $names }
and-more = { $names } ve { $count } kişi daha
deal-at = ⏳ Dağıtım: { $when }
notice-returned = ↩️ { $names }: bağlantı koptuğu için bahis iade edildi.
notice-seated = 🪑 { $names } artık masada!
notice-gave-way = 🔄 { $names }: koltuk sıradakilere geçti. Sıraya girmek için bahis koymak yeterli.
notice-one-box = ✂️ { $names }: kutulardan biri sıradaki oyuncuya verildi.
notice-lapsed = 💤 { $names }: süre üst üste iki kez dolduğu için koltuk boşaltıldı.
notice-dropped = 🚫 { $names }: sıradaki bahis kabul edilmedi; ya { -chips } yetmiyor ya da limitler değişti.
notice-new-terms = 🔄 { $names }: kurallar değiştiği için sıradaki bahis iptal edildi. Yeniden bahis koymak gerekiyor.
notice-champion = 👑 Geçen haftanın en iyisi: { $names }
waiting-for = ⏳ Beklenen: { $names } — süre sonu: { $when }
broke-bonus = Bakiyen bahse yetmiyor ama günlük bonusun seni bekliyor.
broke-rescue = Bakiyen bahse yetmiyor ama kasa destek çıkar: { -chips } al, oynamaya devam et.
broke-wait = Bakiyen bahse yetmiyor. Yeni { -chips(form: "plural") }: { $when }.

button-box = Yeni kutu
button-twice = ×2
button-halve = ÷2
button-clear = Temizle
button-all-in = Rest
button-sure = Evet, rest:
button-all-in-capped = Rest: maks. { $bet }
button-sure-capped = Evet, rest: maks. { $bet }
button-edit = Bahsi değiştir
button-repeat = Tekrarla
button-deal = Dağıt
button-hint = 💡 İpucu
button-queue = Sıraya gir
button-insure-all = Hepsini sigortala
button-decline-all = Hepsi sigortasız
button-cancel = Vazgeç

## Results

outcome-prize = 🎉 { $reason }, { $odds }: { $net }
rare-win = ✨ <b>Nadir bir el!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SÜPER BONUS { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net } (bahis iade)
insurance-won = 🛡 Sigorta kazandı: { $net }
insurance-lost = 🛡 Sigorta kaybetti: { $net }
round-total = Toplam: <b>{ $net }</b>
result-mistake = ⚠️ Elde { $hand }, krupiyede { $up } varken “{ $better }” daha iyi.
reason-even-money = Bire bir ödeme
reason-surrender = Çekildin, bahsin yarısı gitti
reason-bust = Battın
reason-both-blackjack-loss = İki blackjack, krupiye kazandı
reason-both-blackjack-push = Berabere, iki blackjack
reason-blackjack = Blackjack
reason-dealer-blackjack = Krupiye blackjack yaptı
reason-twenty-one = 21 ile kazandın
reason-dealer-bust = Kazandın, krupiye battı
reason-higher = Sayıyla kazandın
reason-push = Berabere
reason-lower = Sayıyla kaybettin
reason-five-cards = Beş kartla 21
reason-six-cards = Altı kartla 21
reason-seven-cards = Yedi veya daha çok kartla 21
reason-mixed-678 = Karışık 6-7-8
reason-suited-678 = Aynı türden 6-7-8
reason-spades-678 = Maça 6-7-8
reason-mixed-777 = Karışık 7-7-7
reason-suited-777 = Aynı türden 7-7-7
reason-spades-777 = Maça 7-7-7
reason-super-777 = Krupiyenin yedilisine karşı aynı türden 7-7-7
brief-even-money = bire bir
brief-surrender = çekildi
brief-bust = battı
brief-both-blackjack-loss = krupiyede de blackjack
brief-both-blackjack-push = iki blackjack, berabere
brief-blackjack = blackjack 3:2
brief-dealer-blackjack = krupiyede blackjack
brief-twenty-one = kazandı
brief-dealer-bust = krupiye battı
brief-higher = kazandı
brief-push = berabere
brief-lower = kaybetti
brief-bonus = bonus { $odds }
brief-insurance = sigorta { $net }

## Toasts: plain text

toast-bet = Bahsin: { $bets }
toast-ready = Bahsin: { $bets }. Diğerleri bekleniyor.
toast-bet-cleared = Bahis geri alındı.
toast-queued = { $place }. sıradasın. Bahsin: { $bets }
toast-bet-on = { $game }. Bahsin: { $bets }
toast-all-in = Rest: { $chips }. Eminsen tekrar bas.
toast-maximum = Üst sınır: { $chips }. Eminsen tekrar bas.
toast-dealt = { $hand }. Krupiyede { $up } var.
toast-drew = { $card } — elin { $total }.
toast-bust = { $card } — { $total }, battın.
toast-stand = Durdun: elin { $total }.
toast-surrender = Çekildin.
toast-insure = Sigorta yapıldı.
toast-decline = Sigorta yok.
toast-even_money = Bire bir aldın.
toast-next-hand = Sıradaki: { $hand }
toast-net = Sonuç: { $net }
toast-hint = 💡 En iyi hamle: { $best }.

    Ortalama sonuç ({ -chips }):
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
toast-bonus = 🎁 Bonus: { $paid }. Bakiye: { $balance }.
toast-bonus-claimed = Bonusu aldın. Yenisi { $wait } sonra.
toast-saved = Kaydedildi.
toast-left = Masadan kalktın.
toast-table-open = Masa açıldı: bahisler lütfen.

refusal-nothing-to-decide = Hamleni yaptın. Diğerleri bekleniyor.
refusal-wrong-phase = Bu hamle şu an yapılamaz.
refusal-hit-after-double = İkiye katladıktan sonra kart çekilmez.
refusal-split-aces = Bölünen aslara birer kart verilir.
refusal-double-needs-two-cards = Yalnızca iki kartla ikiye katlanır.
refusal-double-needs-9-to-11 = Burada yalnızca 9, 10 ve 11 ikiye katlanır.
refusal-no-more-doubles = Bu el daha fazla katlanamaz.
refusal-not-a-pair = Yalnızca aynı değerde iki kart bölünür.
refusal-no-more-hands = Bu kutuda daha fazla bölemezsin.
refusal-no-surrender = Bu elle çekilemezsin.
refusal-no-even-money = Bire bir, yalnızca blackjack ile alınır.
refusal-no-funds = { -chips(form: "capital") } yetmiyor: bakiyen { $balance }.
refusal-outside-limits = Kutu başına bahis: { $min } ile { $max } arası.
refusal-too-many-boxes = { $boxes ->
    [1] Burada tek kutuyla oynanır.
    *[other] Masada yalnızca { $boxes } kutu var.
    }
refusal-table-full = Masa da sıra da dolu. Sonra yine uğra.
refusal-one-box = Sırada bekleyen var: herkese bir kutu.
refusal-barred = Yöneticiler burada oynamanı engelledi.
refusal-banned = Oyuna erişimin kapatıldı.
refusal-left = Grupta değilsin. Döndüysen /play yaz
refusal-muted = Burada yazman yasakken oynayamazsın.
refusal-game-just-changed = Oyun az önce değişti. Bir dakika bekle.
refusal-table-just-moved = Masa hemen yukarıda ↑
refusal-few-boxes = En fazla { $free } kutu alabilirsin.
refusal-no-bet = Önce bahsini koy.
refusal-nothing-to-repeat = Tekrarlanacak bahis yok: önce bahis koy.
refusal-round-in-play = Tur sürüyor. Yeni bahisler tur bitince.
refusal-stale = Bu düğme eskidi ya da zaten kullanıldı.
refusal-stale-with-hand = Elin { $hand }. Bu düğme artık geçersiz.
refusal-double-tap = Çift dokunuş bir kez sayıldı.
refusal-double-tap-with-hand = Elin { $hand }. İkinci dokunuş sayılmadı.
refusal-time-up = Süre doldu: hamle senin yerine yapıldı.
refusal-unseen = Hamle yapılmadı: yeni kartları bekle.
refusal-table-closed = Turnuva kapandı. Kendi masan için: /play
refusal-round-begun = Tur başladı bile.
refusal-not-seated = Masada da sırada da değilsin.
refusal-hints-off = Bu masada ipuçları kapalı.
refusal-game-locked = Burada oyunu yöneticiler seçer.
refusal-bets-placed = Bahisler kondu: oyun değiştirilemez.
refusal-next-round = Oyun sonraki turda değişecek.
refusal-closed-by-admins = Yöneticiler bu sohbetteki masayı kapattı.
refusal-after-hours = Masanın açılışı: { $time } ({ $zone }).
refusal-tournaments-only = Burada yalnızca turnuva var: /tournament
refusal-table-stays = Masa hep aynı mesajda kalır ↑
advice-bonus = Günlük bonusunu al: /bonus
advice-rescue = Kasadan { -chips } al: /rescue

bad-bet-missing = Bahis tutarını yaz.
bad-bet-not-whole = { -chips(form: "capital") } sayısı sıfırdan büyük bir tam sayı olmalı; nokta ve virgül kullanma.
bad-bet-thousands-apart = Binleri noktasız ve bitişik yaz: /bet 1000 ya da /bet 1k. Boşluk, kutuları birbirinden ayırır.
bad-bet-too-many = Masada yalnızca { $boxes } kutu var.
bad-bet-too-long = Bu, bir bahis için fazla uzun.
bad-bet-limits = Bu bahis masa limitlerinin dışında.
bad-bet-late = Mesajın bana geç ulaştığı için bahsi kabul etmedim. Yeniden gönder.
bet-usage = Kutu başına { $min } ile { $max } arası bahis koyabilir, en fazla { $boxes } kutu oynayabilirsin.
    Örneğin: /bet 100, /bet 100 50, /bet 1k, /bet %50 ya da /bet hepsi.

storage-unavailable = Hamle kaydedilemediği için yapılmadı. Bakiyen güvende, yeniden dene.
internal-error = Bir şeyler ters gitti. Bakiyen güvende, yeniden dene.
too-fast = Çok hızlısın. Birkaç saniye bekle.
drawing-busy = Görsel sırası dolu. Bir dakika sonra dene.
banned = Oyuna erişimin kapatıldı.
other-topic = Bu grupta oyun başka bir konuda oynanıyor.
admins-only = Bunu yalnızca grup yöneticileri yapabilir.
admins-anonymous = Anonim yönetici misin? Şunu grup adına gönder, sonra tekrar bas: { $command }
admins-vouched = Kod kabul edildi. Kodun gösterildiği kişi 15 dakika boyunca ayarları değiştirebilir.
admins-unknown = Yetkilerin kontrol edilemedi. Yeniden dene.
private-only = Bu yalnızca benimle özel sohbette çalışır.
groups-only = Bu yalnızca gruplarda çalışır.
in-private = <a href="{ $url }">{ $screen }</a> özel sohbette açılır.
kick-usage = Bu komutu oyuncunun mesajına yanıt olarak gönder.
kick-with-my-name = Bunu bana yazdıysan aynı mesajı şu komutla yanıtla: { $command }
kicked = 🚫 { $name } artık bu sohbette oynayamaz.
unkicked = { $name } bu sohbette yeniden oynayabilir.
not-yours = Bu düğme başka bir oyuncu için.
anonymous = Anonim yöneticilerin ve kanalların cüzdanı yok. Masanın düğmeleriyle oyna (/play) ya da kendi adınla yaz.
unknown-command = Anlamadım. Bir bahis tutarı ya da “kart”, “dur”, “bonus”, “bakiye” yaz. Masa için /play, gerisi için /menu.
word-ambiguous = Bu sözcük iki anlama gelebilir. “{ $first }” ya da “{ $second }” yaz.
text-unread = Komuttan sonraki metni anlamadım, komutu onsuz çalıştırdım.

## Menu and help

welcome = 👋 <b>Masaya hoş geldin!</b>
    Sanal { -chips } ile blackjack oynuyoruz: teke tek ya da grupta arkadaşlarınla.
welcome-wallet = Bakiyen: { $balance }.
welcome-bonus = 🎁 Günlük bonusun seni bekliyor.
welcome-back = 👋 <b>Yeniden hoş geldin, { $name }!</b> Unvanın: { $title }.
welcome-puzzle = 🧩 Günün bulmacasını henüz çözmedin.
welcome-tournament = 🏆 Günün turnuvası sürüyor: bitiren herkese ödül var.
welcome-in-round = ▶️ <b>Yarım kalan bir turun var.</b>
button-first-hand = 🃏 { $count } { -chips } ile oyna
button-resume = ▶️ Tura dön
greeting = 👋 <b>Blackjack oynayalım mı?</b>
    Masa beş kişilik, diğerleri sırada bekler. Parayla oynanmaz, ilk { -chips(form: "plural") } hediye.
    Masayı aç: /play@{ $bot }
button-start-playing = 🃏 Oyna
button-in-private = Özel sohbette aç
button-play-in-private = Özel sohbette oyna
menu-title = ☰ <b>Menü</b>
    Tüm komutlar: /help
help-title = ❓ <b>Komutlar</b>
help-brief = Masa için /play{ $mention }, turnuva için /tournament{ $mention }. Gerisi düğmelerle yapılır.
help-words = Özel sohbette komutsuz da olur: “100”, “dağıt”, “kart”, “dur”, “bonus”.
help-groups = Arkadaşlarınla oynamak için beni bir gruba ekle ve orada /play yaz. Masa beş kişilik, herkes aynı anda oynar.
help-chips = Buradaki { -chips(form: "plural") } sanaldır: satın alınamaz, satılamaz, devredilemez.
help-id = Oyuncu numaran: <code>{ $id }</code>
help-support = Soru ve şikâyetler: { $contact }
command-play = masayı aç
command-bet = bahis: 100 ya da iki kutu için 100 50
command-menu = menü
command-balance = bakiye
command-bonus = günlük bonus
command-rescue = bakiyen bitince { -chips } al
command-rules = kurallar ve ödemeler
command-chart = strateji tablosu
command-train = { -chips } harcamadan alıştırma
command-puzzle = günün bulmacası
command-tournament = turnuvalar
command-top = sıralama
command-stats = istatistikler
command-graph = bakiye grafiği
command-achievements = başarımlar
command-history = geçmiş turlar
command-verify = bir turu doğrula
command-seed = kartlar nasıl adil karılıyor
command-settings = masa ayarları
command-language = dil · language
command-leave = masadan kalk
command-forget = verilerimi sil
command-privacy = bot senin hakkında neleri saklıyor
command-help = komut listesi
command-kick = oyuncuyu engelle (mesajını yanıtlayarak)
command-unkick = oyuncunun engelini kaldır (mesajını yanıtlayarak)
command-news = duyurular: aç ya da kapat
command-player = numara ya da @kullanıcı adıyla oyuncu; tur numarasıyla o tur
command-grant = { -chips } ver: kime, ne kadar
command-take = { -chips } düş: kimden, ne kadar
command-ban = oyuncunun erişimini kapat
command-unban = oyuncunun erişimini aç
command-status = durum ve kullanım
command-announce = tüm oyunculara duyuru

button-menu = ☰ Menü
button-back = ‹ Geri
button-play = 🃏 Masaya geç
button-games = 🎲 Oyun seç
button-more-games = Diğer oyunlar
button-details = Ayrıntılar
button-privacy = 🔐 Verilerim
button-open-proof = 🔎 Tarayıcıda doğrula
button-balance = 💰 Bakiye
button-bonus = 🎁 Bonus
button-rescue = 🛟 { -chips(form: "capital") } al
button-wait = ⏳ Yeni { -chips(form: "plural") }
button-top = 🏆 Sıralama
button-stats = 📊 İstatistik
button-graph = 📈 Grafik
button-history = 🕘 Geçmiş
button-achievements = 🏅 Başarımlar
button-chart = 🧭 Strateji
button-train = 🎓 Alıştırma
button-puzzle = 🧩 Bulmaca
button-train-again = On el daha
button-share-puzzle = Sonucumu paylaş
button-drill = 🎓 { $kind } · { $game }
button-rules = 📖 Kurallar
button-seed = 🔒 Adil oyun
button-verify = 🔎 Doğrula
button-settings = ⚙️ Ayarlar
button-language = 🌐 Dil
button-help = ❓ Komutlar
button-leave = 🚪 Masadan kalk
button-forget = 🗑 Verilerimi sil
button-friends = 👥 Arkadaşlarla
button-pick-chat = 💬 Sohbet seç
button-add-to-group = ➕ Gruba ekle
friends-title = 👥 <b>Arkadaşlarla oyun</b>
friends-inline = Masayı, benim olmadığım sohbetlere bile gönderebilirsin: sohbeti seç ya da orada <code>@{ $bot }</code> yaz.
friends-group = Beni ekleyen grubun ayrıca kendi sıralaması ve masa ayarları olur.
friends-off = Bu botta arkadaşlarla oyun kapalı.
inline-invitation = 🃏 <b>{ $game }</b>
    Var mısın? Masa beş kişilik. Parayla oynanmaz, ilk { -chips(form: "plural") } hediye.
bot-description = Blackjack ve İspanyol 21: teke tek ya da istediğin sohbette arkadaşlarınla. İpuçları, hata analizi, günün bulmacası, turnuvalar ve doğrulayabileceğin bir kart karma yöntemi. Buradaki { -chips(form: "plural") } sanaldır: satın alınamaz, satılamaz, devredilemez.
bot-short_description = Sanal { -chips } ile blackjack: teke tek ya da arkadaşlarınla, adil karıldığı kanıtlanabilen kartlarla.

language-title = 🌐 <b>Dil · Language</b>
language-in-group = Grubun dilini yöneticiler seçer. Kendi dilini benimle özel sohbette seçebilirsin.
language-yours = Dilin artık Türkçe.
unknown-language = O dili bilmiyorum.
leave-question = 🚪 <b>{ $name }, masadan kalkıyor musun?</b>

    Bahsin oyunda kalır. Elini senin yerine ben bitiririm: 11 ve altında kart çeker, sonra dururum.
leave-brief = elin hâlâ oyunda. Yine de kalkmak için /leave yaz.
button-leave-confirm = Evet, kalkıyorum

forget-question = 🗑 <b>{ $name }, verilerin silinsin mi?</b>

    Adın, karma ifaden, geçmişin, istatistiklerin, unvanın, başarımların, kupaların, bonus ve bulmaca serilerin kalıcı olarak silinir.

    Sıralamalardan çıkarsın ama yeniden oynarsan eski puanların geri gelir.

    Hesap numaran, hareketleriyle birlikte bakiyen ve son bonusunun tarihi kalır: başlangıçtaki { -chips(form: "plural") } ikinci kez verilmez. Ortak masada oynanan bir tur, başka bir oyuncunun geçmişinde durdukça ifadenle birlikte saklanır.
forget-reminders = Bonus hatırlatmaları kapatılır.
privacy = 🔐 <b>Bot senin hakkında neleri saklıyor</b>

    • hesap numaran, adın, @kullanıcı adın ve dilin;
    • bakiyen ve { -chips } hareketlerin;
    • turların, istatistiklerin, turnuvaların, bulmacaların ve karma ifaden;
    • ayarların, varsa engellerin ve son uğradığın gün.

    Mesaj metinleri saklanmaz. Adını ve sonuçlarını masada ve sıralamalarda başkaları görür; genel sıralamada gizlenebilirsin: /top. Botun sahibi bunların hepsini görebilir.

    Adını ve geçmişini silmek için: /forget. Numaran, bakiyen, gizlenen sıralama puanların ve engeller kalır. Gönderilmiş mesajlar ve bot sahibinin yedekleri değişmez.
button-forget-confirm = Evet, sil
forget-done = Tamam: adın ve geçmişin silindi.
forget-in-play = Oyunda bahsin var. Turu bitir ya da masadan kalk: /leave.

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
reminder = 🎁 Günlük bonusun seni bekliyor. Serin sürsün istiyorsan bugün al.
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
top-last = Geçen hafta
top-rich = Zenginler
top-empty = Burada henüz kimse yok.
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
stats-week = { $monday } haftası: { $percent } · { $count } hamle
stats-costly = En pahalı hataların şu ellerde: { $kinds }. Aşağıdaki düğmelerle alıştırma yapabilirsin.
stats-tournaments = 🏆 Turnuva: { $played } · bitirilen: { $finished } · kupa: { $trophies }
kind-hard = sert { $points }
kind-soft = yumuşak { $points }
kind-pair = { $points }-{ $points } çifti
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

## History and proofs

history-title = 🕘 <b>Geçmiş</b> · { $name }
history-note = Sayfa { $page }. Hamleleri görmek için bir tura dokun. ⚠️ o turda hata olduğunu gösterir.
history-moves = <b>Hamleler</b>
history-more-moves = { $count } hamle daha var. Hepsi “Doğrula” düğmesiyle gelen dosyada.
history-missing = Geçmişinde böyle bir tur yok.
history-tournament = 🏆 Turnuva turu: cüzdanını etkilemez.
button-newer = ‹ Daha yeni
button-older = Daha eski ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (otomatik)
move-mistake = ⚠️ { $move }. “{ $better }” daha iyi; hatanın bedeli: { $cost }

seed-about = 🔒 <b>Adil kart karma</b>

    Kartların sırasını gizli bir anahtar belirler. Masa daha bahisler konmadan bu anahtarın parmak izini gösterir; tur bitince /verify anahtarın kendisini açıklar. Anahtar gizlice değiştirilemez, çünkü parmak izi tutmaz.
seed-commitment = Bu turun tam parmak izi (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, ifaden: { $phrase }
seed-phrase-later = { $name }, ifaden: { $phrase }. Kartlar karılmış olduğu için sonraki turda geçerli olacak.
seed-usage = Kartların karılmasına kendi ifadeni katabilirsin: /seed ve ardından en fazla { $limit } karakterlik bir metin yaz. İfadeyi parmak izini gördükten sonra belirlersen bot işine gelen bir anahtarı önceden seçmiş olamaz.
seed-public = 👁 İfade gizli değildir: ortak masada turu doğrulayan herkes onu görür. Kaldırmak için: <code>/seed -</code>
seed-removed = İfaden kaldırıldı.
button-seed-remove = İfadeyi kaldır
seed-too-long = İfade { $limit } karakterden uzun. Biraz kısalt; şimdilik eskisi geçerli.
proof-title = 🔎 <b>{ $game }</b> · tur{"\u00A0"}{ $number }
place-private = özel masa
place-group = grup masası
place-inline = sohbetteki masa
place-tournament = turnuva
proof-seed = Parmak izi: <code>{ $hash }</code>
    Anahtar: <code>{ $seed }</code>
proof-phrases = İfadeler: { $phrases }
proof-how = Parmak izini masada gösterilenle karşılaştır. Kartları ve ödemeleri doğrulamak için: <code>blackjack-bot verify { $file }</code>
proof-page = Parmak izini masada gösterilenle karşılaştır. Kartları, aşağıdaki düğmenin açtığı sayfa doğrular.
proof-upload = Parmak izini masada gösterilenle karşılaştır. Kartları doğrulamak için aşağıdaki düğmeyle sayfayı aç ve { $file } dosyasını seç.
proof-none = Henüz doğrulanacak bir şey yok: önce bir tur bitir.
proof-missing = Bu numarayla bitmiş bir tur yok. Sonuncusunu /verify gösterir.

## Coaching

drill-title = 🎓 <b>Alıştırma</b> · { $game }
drill-about = { -chips(form: "capital") } harcamadan on el. Hata yaptığın eller daha sık gelir.
drill-number = <b>El { $number }/{ $hands }</b>
drill-hand = Elin: { $hand }

    Hamlen ne?
drill-right = ✅ Doğru: elde { $hand }, krupiyede { $up } varken “{ $action }”.
drill-odds = <i>Bahis { $bet } iken ortalama sonuç: { $values }.</i>
drill-score = Doğru: { $right }/{ $hands }
puzzle-title = 🧩 <b>Günün bulmacası { $date }</b> · { $game }
puzzle-about = Herkes için aynı on el, kolaydan zora. Tek hakkın var.
puzzle-streak = 🔥 Üst üste { $days } gün. Yeni bulmaca yarın.
puzzle-others = { $count ->
    [0] Bugün ilk çözen sensin.
    *[other] Diğerlerinin ortalaması { $average }/{ $hands }. { $count } kişi çözdü.
    }
puzzle-boast = 🧩 Blackjack, günün bulmacası ({ $date }). Sen kaç yaparsın?
drill-wrong = ⚠️ Elde { $hand }, krupiyede { $up } varken “{ $action }” yerine <b>“{ $best }”</b> daha iyi.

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

## Rules

rules-title = 📖 <b>{ $game }</b>
rules-goal = 21’i aşmadan krupiyeyi geç. Resimli kartlar 10, as 11 ya da 1 sayılır. Blackjack, ilk iki kartla yapılan 21’dir; böldükten sonra sayılmaz.
rules-brief = 21’i aşmadan krupiyeyi geç.
rules-terms = <i>Kutu</i>, bahsin konduğu yerdir: her kutuya ayrı kart dağıtılır, birden fazla kutu alabilirsin. <i>Yumuşak el</i>, asın 11 sayıldığı eldir: A ile 6, 7/17 eder ve tek kartla batmaz.
rules-table = Masa
rules-limits = Bahis { $min } ile { $max } arası. Bahis yeri (kutu) sayısı: { $boxes }.
rules-decks = { $decks } deste; her turdan önce karılır.
rules-decks-no-tens = Onluları çıkarılmış { $decks } deste (J, Q ve K kalır); her turdan önce karılır.
rules-dealer-stands = Krupiye 16 ve altında kart çeker, her 17’de durur.
rules-dealer-hits-soft = Krupiye 16 ve altında, ayrıca yumuşak 17’de kart çeker.
rules-no-hole-card = Krupiye ikinci kartını oyunculardan sonra çeker. Blackjack yaparsa katlama ve bölme bahisleri de kaybeder.
rules-hole-card = Krupiye kapalı kartına önceden bakmaz. Blackjack yaparsa katlama ve bölme bahisleri de kaybeder.
rules-peek = Açık kartı as ya da 10 değerindeyse krupiye blackjack var mı diye hemen bakar.
rules-moves = Hamleler
rules-button-hit = “Kart” ile bir kart çeker, “Dur” ile elinde kalırsın.
rules-button-double = “İkiye katla” ile bahsi ikiye katlar, tek bir kart alırsın.
rules-button-split = “Böl” ile bir çifti, her biri ayrı bahisli iki ele ayırırsın.
rules-button-surrender = “Çekil” ile eli bırakır, bahsin yarısını geri alırsın.
rules-double-two_cards = Herhangi iki kartla ikiye katlayabilirsin; tek kart verilir.
rules-double-any_cards = Kaç kartın olursa olsun ikiye katlayabilirsin; tek kart verilir.
rules-double-9_to_11 = Yalnızca toplamı 9, 10 ya da 11 olan iki kartla ikiye katlayabilirsin; tek kart verilir.
rules-redouble = Bir el en fazla { $times } kez katlanabilir.
rules-split = Çiftler bölünebilir; bir kutuda en fazla { $hands } el olur.
rules-aces-free = Bölünen aslar normal el gibi oynanır.
rules-aces-one_card = Bölünen aslara birer kart verilir.
rules-aces-resplit = Bölünen aslara birer kart verilir; yine as gelirse yeniden bölebilirsin.
rules-surrender = Bahsin yarısını geri alarak { $when } çekilebilirsin.
rules-surrender-first = ilk iki kartta
rules-surrender-split = böldükten sonra
rules-surrender-double = katladıktan sonra
rules-no-surrender = Çekilmek yok.
rules-insurance = Asa karşı sigorta bahsin yarısı kadardır ve { $odds } öder.
rules-even-money = Asa karşı blackjack yaptıysan “bire bir” alabilirsin: garanti 1:1 kazanç.
rules-payouts = Ödemeler
rules-pays = Kazanan el 1:1, blackjack 3:2 öder; beraberlikte bahis iade edilir.
rules-tie-dealer = İki taraf da blackjack yaparsa krupiye kazanır.
rules-tie-push = İki taraf da blackjack yaparsa el berabere biter.
rules-tie-player = İki taraf da blackjack yaparsa sen kazanırsın.
rules-tie-player_unless_ace = İki taraf da blackjack yaparsa sen kazanırsın; asa karşı ise el berabere biter.
rules-21-wins = 21 yaptığında yalnızca krupiye blackjack yaparsa kaybedersin.
rules-bonuses = 21 bonusları
rules-super-same-suit = , krupiyenin yedilisi de o türdense
rules-super-unsplit = , ancak böldükten sonra değil
rules-bonus-doubled = Bonuslar böldükten sonra da katladıktan sonra da ödenir.
rules-bonus-undoubled = Bonuslar böldükten sonra ödenir, katladıktan sonra ödenmez.
rules-surprises = Bu oyunun farkları
surprise-dealer-blackjack = Krupiyenin blackjack eli her şeyi yener: senin blackjack elini de, kart çekerek yaptığın 21’i de.
surprise-early-surrender = Krupiyenin ikinci kartı belli olmadan çekilebilirsin.
surprise-cheap-insurance = Sigorta 2:1 değil, 1:1 öder.
surprise-seven-cards = Yedi kartla 21, altı kartla 21’den daha az öder.
surprise-tie-under-ace = Asa karşı iki blackjack berabere biter; bire bir ödeme bu yüzden önerilir.
surprise-peek-under-ace = Krupiye as açtığında da blackjack var mı diye bakar; bunu sigortadan sonra yapar.
rules-edge = Hatasız oyunda kasa avantajı
rules-edge-house = Bu masanın özel kuralları avantajı yalnızca artırabilir.

## Settings

settings-title = ⚙️ <b>Masa ayarları</b> · { $game }
settings-note = Sonraki turdan itibaren geçerlidir, konmuş bahisleri etkilemez.
settings-admins = Bunları grup yöneticileri değiştirebilir.
settings-brief = ⚙️ Ayarlar yukarıda zaten açık.
button-section-when = 🕕 Yer ve zaman
button-section-stakes = 🪙 Bahis, hamle
button-section-house = 📖 Özel kurallar
button-section-people = 👥 Oyuncular
button-section-barred = 🚫 Engellenenler
settings-section-when = 🕕 <b>Ne zaman, nerede oynanır</b>
    Saat dilimi: { $zone }. Masa tek mesajda kalıyorsa ve yetkim varsa o mesajı sabitlerim.
settings-section-stakes = 🪙 <b>Bahisler ve hamleler</b>
    Değişiklikler sonraki turdan itibaren geçerlidir.
settings-section-house = 📖 <b>Özel kurallar</b>
    Hiçbiri oyuncunun şansını artırmaz. Sonraki turdan itibaren geçerlidir.
settings-section-people = 👥 <b>Son oyuncular</b>
    Birinin bu sohbette oynamasını engellemek için adına dokun.
settings-section-barred = 🚫 <b>Engellenenler</b>
    Birini oyuna geri almak için adına dokun.
setting-opens = Açılış { $value }
setting-closes = Kapanış { $value }
setting-always = 24 saat açık
setting-tournaments_only = Yalnızca turnuva, masa yok
setting-pinned = Masa tek mesajda kalsın
setting-min_bet = Bahis en az { $value }
setting-max_bet = en çok { $value }
setting-betting_seconds = Bahis: { $value }
setting-turn_seconds = Hamle: { $value }
setting-tidy = Bot yanıtları 90 sn sonra silinsin
setting-tournaments_locked = Turnuvayı yalnız yönetici başlatır
setting-double-9-to-11 = Katlama yalnızca 9–11 ile
setting-no-resplit = Yeniden bölmek yok
setting-no-surrender = Çekilmek yok
setting-hole-card = Kapalı kart, krupiye bakmaz
setting-peek = Kapalı kart, krupiye bakar
setting-hints = İpuçları serbest
setting-game_locked = Oyunu yalnız yönetici seçer
setting-only_topic = Yalnızca tek konuda oynansın
setting-close = Masayı kapat
setting-open = Masayı aç
settings-choose-opens = Masanın açılış saati ({ $zone }):
settings-choose-closes = Masanın kapanış saati ({ $zone }):
settings-choose-min_bet = Kutu başına en düşük bahis:
settings-choose-max_bet = Kutu başına en yüksek bahis:
settings-choose-betting_seconds = Bahis süresi:
settings-choose-turn_seconds = Hamle süresi:

## For the operator's admins

admin-status = <b>Durum</b>
    Oyuncu: { $players }
    Cüzdanlarda: { $wallets }
    Oyunda: { $escrow }
    Aktif masa: { $tables }
    Oynanan tur: { $rounds }
    Yazma kuyruğu: { $queue }
admin-only = Bu komut yalnızca botun sahipleri içindir.
admin-usage = Oyuncunun numarasını ya da @kullanıcı adını, gerekiyorsa bir de sayı yaz: /player 123, /player 123 7, /grant 123 500, /take 123 500, /ban 123, /unban 123.
admin-not-yourself = Botun sahipleri ne kendilerini ne de birbirlerini engelleyebilir.
admin-unknown-player = { $id } diye bir oyuncu yok. @kullanıcı adıyla yalnızca bana o adla yazmış olanları bulabilirim.
admin-today = Bugün
admin-week = Son yedi gün
admin-usage-of = <b>{ $period }</b>
    Aktif oyuncu: { $players }, yeni: { $newcomers }
    Tur: { $rounds }, grup: { $groups }
plot-players = Aktif oyuncular
plot-newcomers = Yeni oyuncular
plot-rounds = Turlar
plot-groups = Gruplar
admin-wallet = Bakiye: { $balance }, oyunda: { $escrow }
admin-is-banned = 🚫 Erişimi kapalı
admin-transfers = <b>{ -chips(form: "capital") } hareketleri</b>
admin-rounds = Son turlar:
admin-no-such-round = Bu oyuncunun bu numarada bir turu yok.
transfer-start = başlangıç bakiyesi
transfer-bonus = günlük bonus
transfer-rescue = kasa desteği
transfer-admin = yönetici
transfer-stake = bahis
transfer-settle = tur ödemesi
transfer-prize = turnuva ödülü
told-adjusted = Bir yönetici bakiyeni değiştirdi: { $change }. Yeni bakiyen: { $balance }.
told-banned = Bir yönetici oyuna erişimini kapattı. Verilerini yine de /forget ile silebilirsin.
told-unbanned = Oyuna erişimin yeniden açıldı.
announce-usage = Metni komuttan sonra yaz: /announce ve en fazla { $limit } karakter.
announce-draft = <i>Oyuncular bunu böyle görecek. Gönderilsin mi? Alıcı sayısı: { $audience }.</i>
announce-sending = <i>Gönderiliyor: { $tried }/{ $audience }, ulaşan: { $delivered }.</i>
announce-paused = <i>Gönderim duraklatıldı: veriler yedekten geri yüklendi. Yedeğe göre { $tried }/{ $audience } gönderilmiş, ama sonrasında daha fazlası gitmiş olabilir. Devam edersen bazı oyuncular duyuruyu iki kez alır.</i>
announce-sent = <i>Bitti. Ulaşan: { $delivered }/{ $tried }.</i>
announce-stopped = <i>İptal edildi. Ulaşan: { $delivered }.</i>
button-announce-send = 📣 Herkese gönder
alarm-backup = ⚠️ Yedek alınamadı: <code>{ $cause }</code>
alarm-new-database = ⚠️ Bot yeni, boş bir veritabanıyla başladı: <code>{ $cause }</code>. Bu ilk çalıştırma değilse eski oyuncular ve { -chips(form: "plural") } kaybolmuş ya da başka bir yerde demektir: DATABASE_PATH ayarını ve kalıcı diski kontrol et.
alarm-row = ⚠️ Bozuk bir kayıt set_aside tablosuna taşındı, içindeki bahisler iade edildi: <code>{ $cause }</code>
doctor-sample = Bağlantı denemesi: bu mesaj birazdan kaybolacak.
admin-too-much = Bu kadarı düşülemez. { $name }: bakiye { $balance }.
admin-adjusted = Tamam. { $name }: bakiye { $balance }.
admin-banned = { $name }: erişim kapatıldı.
admin-unbanned = { $name }: erişim açıldı.

## Tournaments

rounds = { $count }{"\u00A0"}tur
tournament-setup = 🏆 <b>Yeni turnuva</b>
tournament-rules = Herkese turnuva için { $stack } verilir; cüzdanın kullanılmaz. Özel sohbette, istediğin zaman oynarsın: tek kutu, { $min } ile { $max } arası bahis, ipucu yok. Tüm turları oynayıp en çok { -chips } toplayan kazanır.
tournament-rules-brief = Herkes özel sohbette oynar. Sonunda en çok { -chips } kimdeyse o kazanır.
tournament-lasts-15 = 15 dakika
tournament-lasts-60 = 1 saat
tournament-lasts-1440 = 1 gün
tournament-daily = Günün turnuvası
tournament-group = Grup turnuvası
tournament-friends = Arkadaş turnuvası
tournament-title = 🏆 <b>{ $name }</b> · { $game } · { $rounds }
tournament-ends = ⏳ Bitiş: { $when }
tournament-over = 🏁 Turnuva bitti.
tournament-recounted = ⚠️ Veriler yedekten geri yüklendiği için sonuçlar yeniden hesaplandı. Varsa önceki sonuçlar geçersizdir.
tournament-prizes = 🎁 Bitiren herkesin cüzdanına { $each } eklenir. Üç kişi bitirirse birinciye ayrıca { $first }; altı kişi bitirirse ikinciye { $second }; dokuz kişi bitirirse üçüncüye { $third } verilir.
tournament-empty = Oynanmış tur yok.
tournament-out = elendi
tournament-entrants = Katılımcı: { $count }
tournament-trophy = Birinciye kupa var 🏆
tournament-own = Sıran: <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = Sıralamaya ilk turu oynadıktan sonra girilir.
tournament-barred = Şu an bu grupta oynayamadığın için grubun turnuvası da sana kapalı.
tournament-fine = Oynanmayan turlar için: { $fine }
tournament-prize = 🎁 Ödül cüzdanında: { $prize }
tournament-invitation = Grubunda bir turnuva başladı.
tournament-end-question = Turnuva şimdi bitirilsin mi? Yarım kalan elleri ben tamamlarım. Tüm turları oynamayanlar, oynayanların altında sıralanır.
tournament-unknown = Böyle bir turnuva yok. Bağlantıyı kontrol et ya da /tournament yaz.
tournament-ended = Bu turnuva sona erdi.
tournament-running = Süren bir turnuva var: önce onu bitir.
tournament-chat-closed = Masa kapalıyken turnuva başlatılamaz.
tournament-admins-only = Burada turnuvaları yöneticiler başlatır.
tournament-not-yours = Yalnızca başlatan ya da yönetici bitirebilir.
tournament-above = Puan durumu hemen yukarıda ↑
tournament-begun = Turnuva başladı!
tournament-closing = Sonuçları hesaplıyorum.
tournament-following = Burada turnuva başlayınca sana özelden yazarım. Bunun için önce benimle sohbeti açıp “Başlat” düğmesine bas. Vazgeçersen bu düğmeye tekrar bas.
tournament-not-following = Artık haber vermeyeceğim.
contest-title = 🏆 <b>TURNUVA</b> · { $game } · tur { $number }/{ $rounds }
contest-stack = 🪙 Turnuvadaki { -chips(form: "plural") }: <b>{ $stack }</b>
contest-place = Sıran: { $place }
contest-behind = Sıran: { $place } · liderle fark: { $gap }
contest-done = 🏁 Tüm turları oynadın. Turnuva bitince kaçıncı olduğunu bildiririm.
contest-out = 🏁 Bakiyen en düşük bahse yetmiyor: turnuvadan elendin.
contest-closed = 🏁 Turnuva bitti.
plot-stacks = Liderlerin tur tur { -chips } sayısı
button-tournament = 🏆 Turnuvalar
button-todays-puzzle = 🧩 Günün bulmacası
button-todays-tournament = 🏆 Günün turnuvası
button-begin = Başlat
button-enter = Katıl
button-enter-daily = Günün turnuvasına katıl
button-continue = Devam et
button-share = Arkadaş çağır
button-own-tournament = ➕ Turnuva kur
button-end = Bitir
button-end-confirm = Evet, bitir
button-another = Yeni turnuva
button-standings = 🏆 Puan durumu
button-follow = 🔔 Haber ver
button-unfollow = 🔕 Artık haber verme
