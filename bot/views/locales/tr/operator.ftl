# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
admin-month = Son 30 gün
admin-returns = <b>Geri dönen yeniler</b>
    Ertesi gün: { $day }
    Bir hafta içinde: { $week }
admin-out-of = { $part } / { $whole } ({ $percent })
admin-features = <b>Kullanan kişi sayısı</b>
    Dersler: { $lessons }
    Günün bulmacası: { $puzzle }
    Turnuvalar: { $tournaments }
    Gruplar: { $groups }
admin-learning = <b>İsabet</b>
    Kursu bitirenler: { $graduates }
    Diğerleri: { $others }
admin-accuracy-of = { $percent } (kişi: { $players })
admin-not-a-round = { $text } bir tur numarası değil.
admin-not-an-amount = { $text } bir tutar değil. 0,5 ile bir milyar arasında, tam ya da buçuklu bir sayı yaz: 1500 ya da 37,5.
admin-same-number = Birkaç masada { $number } numaralı tur var. Hangisi?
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
