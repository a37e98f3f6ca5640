# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## History and proofs

history-title = 🕘 <b>Geçmiş</b> · { $name }
history-note = Sayfa { $page }. Hamleleri görmek için bir tura dokun. ⚠️ o turda hata olduğunu gösterir.
history-moves = <b>Hamleler</b>
history-more-moves = { $count } hamle daha var. Hepsi “Doğrula” düğmesiyle gelen dosyada.
history-missing = Geçmişinde böyle bir tur yok.
history-tournament = 🏆 Turnuva turu: cüzdanını etkilemez.
history-choose = Bir tur seç:
button-newer = ‹ Daha yeni
button-older = Daha eski ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (otomatik)
move-mistake = ⚠️ { $move }. “{ $better }” daha iyi; hatanın bedeli: { $cost }

seed-about = 🔒 <b>Adil kart karma</b>

    Kartların sırasını gizli bir anahtar belirler. Masa daha bahisler konmadan bu anahtarın parmak izini gösterir; tur bitince /verify anahtarın kendisini açıklar. Anahtar gizlice değiştirilemez, çünkü parmak izi tutmaz.
seed-commitment = Parmak izi (SHA-256):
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
