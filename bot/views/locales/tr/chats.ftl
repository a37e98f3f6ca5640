# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Settings

settings-title = ⚙️ <b>Masa ayarları</b> · { $game }
settings-note = Sonraki turdan itibaren geçerlidir, konmuş bahisleri etkilemez.
settings-admins = Ayarları yalnızca yöneticiler değiştirir.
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
setting-tidy = Yanıtlar 90 sn sonra silinsin
setting-tournaments_locked = Turnuvayı yönetici başlatır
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
settings-other-hour = Diğer saati de seç. O zamana kadar masa gün boyu açık.
toast-other-hour = Şimdi diğer saati seç.
settings-choose-min_bet = Kutu başına en düşük bahis:
settings-choose-max_bet = Kutu başına en yüksek bahis:
settings-choose-betting_seconds = Bahis süresi:
settings-choose-turn_seconds = Hamle süresi:

admins-only = Bunu yalnızca grup yöneticileri yapabilir.
admins-anonymous = Anonim yönetici misin? Şunu grup adına gönder, sonra tekrar bas: { $command }
admins-vouched = Kod kabul edildi. Kodun gösterildiği kişi 15 dakika boyunca ayarları değiştirebilir.
admins-code-wrong = Böyle bir kod vermedim ya da süresi doldu. Yenisi için aşağıdaki düğmelerden birine bas.
admins-unknown = Yetkilerin kontrol edilemedi. Yeniden dene.
kick-usage = Bu komutu oyuncunun mesajına yanıt olarak gönder.
kick-with-my-name = Bunu bana yazdıysan aynı mesajı şu komutla yanıtla: { $command }
kicked = 🚫 { $name } artık bu sohbette oynayamaz.
unkicked = { $name } bu sohbette yeniden oynayabilir.
toast-barred = { $name } artık burada oynayamaz.
toast-unbarred = { $name } yeniden oynayabilir.
toast-not-yourself = Kendini engelleyemezsin.
