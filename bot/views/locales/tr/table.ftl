# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## The table

table-title = 🃏 <b>{ $game }</b> · No.{"\u00A0"}{ $number }
table-closed = Şu an kimse oynamıyor.
evening-title = 🃏 <b>Oyunun özeti</b> · { $rounds } tur
evening-best = ⭐️ En iyi el: { $name }
    { $hand }, { $net }
evening-hardest = 🧠 En iyi zor karar: { $name }
    { $matchup }: { $move }.
evening-worst = 💸 En pahalı hata: { $name }
    { $mistake }
dealer = Krupiye:
dealer-blackjack = blackjack
dealer-bust = { $total }, battı
hand-bust = battı
hand-surrendered = çekildi
hand-blackjack = blackjack
hand-stake = bahis { $amount }
insured = 🛡 Sigorta: { $amount }
insurance-offer = Krupiyede as var. Sigorta
    bahsin yarısı kadardır, { $odds } öder.
even-money-offer = “Bire bir al” hemen 1:1 öder.
balance-line = Bakiye: { $balance }
bet-prompt = Bahsini koy: { $min }–{ $max } arası.
group-bet-prompt = 🪙 <b>Bahisler lütfen:</b> { $min }–{ $max }
your-bet = Bahis: <b>{ $bets }</b>
all-in-question = Rest mi çekiyorsun? Bahis: <b>{ $chips }</b>.
maximum-question = Bakiyenin tamamını koyamazsın: bu masada üst sınır <b>{ $chips }</b>. Bu kadar koyalım mı?
next-game = Sıradaki: <b>{ $game }</b>
    { $seal }
next-round = Sonraki tur: { $seal }
box-heading = <i>Kutu { $number }</i>
box-number = kutu{"\u00A0"}{ $number }
hand-number = el{"\u00A0"}{ $number }
round-number = No.{"\u00A0"}{ $number }
queue = 🙋 Sıradakiler: { $names }
and-more = { $names } ve { $count } kişi daha
deal-at = ⏳ Dağıtım: { $when }
notice-returned = ↩️ { $names }: bahis iade edildi,
    çünkü bağlantı koptu.
notice-closed = ↩️ { $names }: bahis iade edildi,
    çünkü masa kapandı.
notice-removed = ↩️ { $names }: bahis iade edildi,
    şu an burada oynayamazsın.
notice-seated = 🪑 { $names } artık masada!
notice-gave-way = 🔄 { $names }: koltuk devredildi.
    Dönmek için bahis koymak yeterli.
notice-one-box = ✂️ { $names }: kutulardan biri
    sıradaki oyuncuya verildi.
notice-lapsed = 💤 { $names }: süre iki kez doldu,
    koltuk boşaltıldı.
notice-dropped = 🚫 { $names }: sıradaki bahis kabul edilmedi; ya { -chips } yetmiyor ya da limitler değişti.
notice-new-terms = 🔄 { $names }: kurallar değiştiği için sıradaki bahis iptal edildi. Yeniden bahis koymak gerekiyor.
notice-champion = 👑 Geçen haftanın en isabetlisi:
    { $names }
notice-top-winner = 👑 Geçen haftanın en çok kazananı:
    { $names }
waiting-for = ⏳ { $names }: { $when }
broke-bonus = Bakiyen bahse yetmiyor ama
    günlük bonusun seni bekliyor.
broke-rescue = Bakiyen bahse yetmiyor ama
    kasa destek çıkar: { -chips } al.
broke-wait = Bakiyen bahse yetmiyor.
    Yeni { -chips(form: "plural") }: { $when }.
broke-minimum = Bu masada alt sınır { $min }, bakiyen
    yetmiyor. Sınırı düşürebilirsin.

button-box = + Kutu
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
button-to-wallet = 🃏 Kendi bakiyemle oyna
button-to-tournament = 🏆 Turnuva masasına geç
button-to-quiz = 🎓 Sorulara geç
button-lower-minimum = Alt sınırı { $min } yap

## Results

outcome-prize = 🎉 { $reason } { $odds }: { $net }
rare-win = ✨ <b>Nadir bir el!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SÜPER BONUS { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net }
insurance-won = 🛡 Sigorta kazandı: { $net }
insurance-lost = 🛡 Sigorta kaybetti: { $net }
round-total = Toplam: <b>{ $net }</b>
reason-even-money = Bire bir
reason-surrender = Çekilme
reason-bust = Battın
reason-both-blackjack-loss = Kayıp
reason-both-blackjack-push = Berabere
reason-blackjack = Blackjack
reason-dealer-blackjack = Kayıp
reason-twenty-one = Kazanç
reason-dealer-bust = Kazanç
reason-higher = Kazanç
reason-push = Berabere
reason-lower = Kayıp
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
brief-blackjack = blackjack
brief-bonus = bonus { $odds }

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
refusal-table-closed = Turnuva bitti, artık bahis alınmıyor.
refusal-round-begun = Tur başladı bile.
refusal-not-seated = Masada da sırada da değilsin.
refusal-hints-off = Bu masada ipuçları kapalı.
refusal-game-locked = Burada oyunu yöneticiler seçer.
refusal-bets-placed = Bahisler kondu: oyun değiştirilemez.
refusal-next-round = Oyun sonraki turda değişecek.
refusal-closed-by-admins = Yöneticiler bu sohbetteki masayı kapattı.
refusal-after-hours = Masanın her günkü açılışı: { $time } ({ $zone }).
refusal-tournaments-only = Burada yalnızca turnuva var: /tournament
refusal-table-stays = Masa hep aynı mesajda kalır ↑
refusal-tournament-played = Bu turnuvayı zaten tamamladın.
advice-bonus = Günlük bonusunu al: /bonus
advice-rescue = Kasadan { -chips } al: /rescue

bad-bet-missing = Bahis tutarını yaz.
bad-bet-not-whole = { -chips(form: "capital") } sayısı sıfırdan büyük bir tam sayı olmalı; nokta ve virgül kullanma.
bad-bet-thousands-apart = Binleri noktasız ve bitişik yaz: /bet 1000 ya da /bet 1k. Boşluk, kutuları birbirinden ayırır.
bad-bet-too-many = Masada yalnızca { $boxes } kutu var.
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
private-only = Bu yalnızca benimle özel sohbette çalışır.
groups-only = Bu yalnızca gruplarda çalışır.
in-private = <a href="{ $url }">{ $screen }</a> özel sohbette açılır.
not-yours = Bu düğme başka bir oyuncu için.
not-text = Yalnızca metni ve düğmeleri anlıyorum.
anonymous = Anonim yöneticilerin ve kanalların cüzdanı yok. Masanın düğmeleriyle oyna (/play) ya da kendi adınla yaz.
unknown-command = Anlamadım. Bir bahis tutarı ya da “kart”, “dur”, “bonus”, “bakiye” yaz. Masa için /play, gerisi için /menu.
word-ambiguous = Bu sözcük iki anlama gelebilir. “{ $first }” ya da “{ $second }” yaz.
text-unread = Komuttan sonraki metni anlamadım, komutu onsuz çalıştırdım.
text-too-long = Bu çok uzun: en fazla { $limit } karakterlik mesajları okuyorum.
brought-down = ↓ En son bu masada oynuyordun.
    Burası için yazdıysan tekrar yaz.
brought-down-quiz = ↓ En son bu sorulardaydın.
    Burası için yazdıysan tekrar yaz.
tip-aim = <i>Amaç: 21’i aşmadan krupiyeyi geçmek.</i>
tip-spanish = <i>Onlular yok, yalnızca J, Q ve K var.</i>
    <i>Uzun ve nadir 21’ler bonus öder.</i>
tip-redouble = <i>Üst üste iki kez katlayabilirsin.</i>
tip-soft = <i>As, işine göre 1 ya da 11 sayılır:</i>
    <i>bu el tek kartla batmaz.</i>
tip-pair = <i>İkinci bir bahis koyarak</i>
    <i>çifti iki ele bölebilirsin.</i>
tip-insurance = <i>Krupiye blackjack yapar diye bahis.</i>
    <i>Kârlı değil: reddetmek daha iyi.</i>
turn-ends = ⏳ Süre sonu: { $when }
what-next = Şu an yapılacak hamle yok: bahis koy, örneğin 100. Herhangi bir eli sormak için: “16 vs 10”.
