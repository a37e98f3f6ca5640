# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## What is kept about a player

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

    Adını ve geçmişini silmek için: /forget. Numaran, bakiyen, gizlenen sıralama puanların ve engeller kalır. Gönderilmiş mesajlar değişmez.
button-forget-confirm = Evet, sil
forget-done = Tamam: adın ve geçmişin silindi.
privacy-backups = Bot yedekleri en çok { $days } gün saklar; silinen veriler bu sürede yedeklerden de gider.
forget-open-rounds = Önce masadan kalkmışsın gibi şunu senin yerine bitireceğim:
button-forget-play-out = Bitir ve sil
forget-waiting = Hamlelerin yapıldı ama diğerleri hâlâ oynuyor. Tur biter bitmez verilerini sileceğim.
toast-round-goes-on = Tur hâlâ sürüyor.
forget-balance = Bakiyen kalıyor: { $balance }.
