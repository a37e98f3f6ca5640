# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
tournament-title = 🏆 <b>{ $name }</b>
    { $game } · { $rounds }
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
tournament-goes-on = Turnuva devam ediyor.
tournament-following = Burada turnuva başlayınca sana özelden yazarım. Bunun için önce benimle sohbeti açıp “Başlat” düğmesine bas. Vazgeçersen bu düğmeye tekrar bas.
tournament-not-following = Artık haber vermeyeceğim.
contest-title = 🏆 <b>TURNUVA</b> · { $game }
    Tur { $number }/{ $rounds }
contest-stack = 🪙 Turnuvadaki { -chips(form: "plural") }: <b>{ $stack }</b>
contest-place = Sıran: { $place }
contest-behind = Sıran: { $place } · liderle fark: { $gap }
contest-done = 🏁 Tüm turları oynadın. Turnuva bitince kaçıncı olduğunu bildiririm.
contest-out = 🏁 Bakiyen en düşük bahse yetmiyor: turnuvadan elendin.
contest-closed = 🏁 Turnuva bitti.
plot-stacks = Liderlerin tur tur { -chips } sayısı
button-tournament = 🏆 Turnuvalar
button-todays-puzzle = 🧩 Bulmaca
button-todays-tournament = 🏆 Turnuva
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

words-command-tournament = turnuva, turnuvalar
command-tournament = turnuvalar
