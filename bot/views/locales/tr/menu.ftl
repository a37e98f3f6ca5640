# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Menu and help

welcome = 👋 <b>Masaya hoş geldin!</b>
    Sanal { -chips } ile blackjack oynuyoruz. Hiç oynamadın mı? On beş dakikada öğretirim.
welcome-wallet = Bakiyen: { $balance }.
welcome-bonus = 🎁 Günlük bonusun seni bekliyor.
welcome-back = 👋 <b>Yeniden hoş geldin, { $name }!</b> Unvanın: { $title }.
welcome-puzzle = 🧩 Günün bulmacasını henüz çözmedin.
welcome-tournament = 🏆 Günün turnuvası sürüyor: bitiren herkese ödül var.
welcome-in-round = ▶️ <b>Yarım kalan bir turun var.</b>
welcome-review = 🎓 Tekrar zamanı gelen el sayısı: { $count }.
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
help-words = Özel sohbette komutsuz da olur: “100”, “dağıt”, “kart”, “16 vs 10”, “sigorta nedir”.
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
button-next = Devam ›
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
button-all-commands = Tüm komutlar
