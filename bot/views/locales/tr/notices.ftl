# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

reminder-last = Bu son hatırlatma. Bir bonus alındığında hatırlatmalar yeniden başlar.
pin-refused = 📌 Masayı sabitleyemiyorum. Yöneticiler, bana mesaj sabitleme yetkisi verirseniz masayı kendim sabitlerim.
