# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hand-name-against = { $hand }, krupiyede { $up }
hand-name-up = { $points ->
    [1] as
   *[other] { $points }
  }
hand-name-pair = { $points ->
    [1] As çifti
   *[other] { $points } çifti
  }
hand-name-soft = Yumuşak { $total }
hand-name-long = { $hand } ({ $cards } kart)
hand-name-blackjack = Blackjack
hand-name-doubled = { $matchup }, katlanmış el
hand-name-split = { $matchup }, bölünmüş el
up-with-points = { $points ->
    [1] As ile
   *[other] { $points } ile
  }
kind-doubled = katlanmış { $points }
kind-insurance = sigorta
explanation = { $matchup }: <b>{ $best }</b>.
why-move = “{ $move }”
why-move-again = yine “{ $move }”
why-mistake = ⚠️ { $matchup }:
    doğrusu { $better }, { $made } değil.
why-mistake-insured = ⚠️ Sigorta kazandırmaz:
    doğrusu { $better }.
why-mistake-even-money = ⚠️ Bire bir almak kazandırmaz:
    doğrusu { $better }.
why-close = “{ $move }” de çok yakın.
why-just-as-good = “{ $move }” de doğru.
why-close-slip = “{ $move }” az daha kötü.
why-slip = “{ $move }” küçük bir hata.
why-blunder = “{ $move }” büyük bir hata.
why-insurance = Sigorta { $pays }:1 öder; { $needed } blackjack şansı ister. Krupiyenin şansı yalnızca { $blackjack }.
why-even-money = Krupiyede { $win } ihtimalle blackjack yok ve 3:2 alırsın. Ortalamada bu 1:1’den iyidir.
why-stand-dealer-busts = { $up } krupiye { $dealer } ihtimalle batar. Riski ona bırak: kart seni { $bust } batırır.
why-stand-lesser-evil = El zayıf ama kart seni { $bust } batırır. Krupiyenin batmasını bekle: { $dealer }.
why-stand-made-hand = Kart seni { $bust } ihtimalle batırır. Kartsız { $holds } kazanır ya da berabere kalırsın.
why-stand-soft = Kart bu eli çoğu kez bozar: kartla kayıp { $theirs }, kartsız { $ours }.
why-stand-doubled = Kart bir bahse daha mal olur ve değmez: kazanç { $win }, kayıp { $lose }.
why-hit-cannot-bust = Tek kartla batmazsın. Kazanma şansın kartla { $ours }, kartsız { $theirs }.
why-hit-dealer-strong = { $up } krupiye çoğu kez seni geçer. Kayıp kartsız { $theirs }, kartla { $ours }.
why-hit-dealer-holds = Krupiye yeterince sık batmaz. Kayıp kartsız { $theirs }, kartla { $ours }.
why-hit-soft = { $total } burada az, batma riski de yok. Kazanç kartla { $ours }, kartsız { $theirs }.
why-bonus = Bonus belirliyor: { $bonus } ihtimalle fazla ödeyen bir 21 yaparsın. Karta değer.
why-jackpot = Aynı türden bir yedili daha 50:1 öder. Şans yalnızca { $bonus } ama belirleyici.
why-double-one-card = Üstünlük sende: kazanç { $win }, kayıp { $lose }. Bahsi artırmanın tam zamanı.
why-double-dealer-busts = { $up } krupiye { $dealer } ihtimalle batar, sen ise batamazsın. Bahsi artır.
why-double-again-later = İkinci katlama belirliyor: { $again } ihtimalle yine katlanacak bir el gelir.
why-double-rescue-later = Kart { $good } ihtimalle 18–21 yapar; kötü gelirse yarısını kurtarabilirsin.
why-double-to-draw = Artık kart yalnızca katlayınca gelir. Kazanç kartla { $ours }, kartsız { $theirs }.
why-no-double-no-edge = Üstünlük yok: katlarsan kazanç { $win }, kayıp { $lose }. Bahsi artırma.
why-no-double-weak-card = Tek kart yalnızca { $good } ihtimalle 18–21 yapar. Burada katlamak için az.
why-no-double-keep-drawing = Tek kart yetmeyebilir. Kazanç serbestçe çekersen { $ours }, katlarsan { $theirs }.
why-no-raise-blackjack = Krupiye { $blackjack } ihtimalle blackjack yapar ve iki bahsi de alır. İkinciyi koyma.
why-split-aces = Birlikte yalnızca 12. Ayrıyken her biri 11’den başlar ve { $ten } hemen 21 olur.
why-split-better-start = Birlikte { $total } eder ve { $theirs } kazanır. Ayrıyken her elin şansı { $ours }.
why-split-dealer-busts = { $up } krupiye { $dealer } ihtimalle batar. İki el bundan daha çok kazanır.
why-split-two-stakes = Her el { $win } kazanır, { $lose } kaybeder. Böyle iki el birinden çok getirir.
why-split-loses-less = Daha ucuz: birlikte kayıp { $theirs }, yeni ellerin her birinde { $ours }.
why-no-split-good-hand = Eli bozma: { $total } ile kayıp { $ours }, yeni ellerin her birinde { $theirs }.
why-no-split-weak-hands = İki zayıf el çıkar ve her biri bahsini { $lose } ihtimalle kaybeder.
why-hit-seventeen = 17 ancak krupiye batarsa kazanır: { $theirs }. Kartla şansın { $ours }.
why-bonus-not-double = Bonus belirliyor: çekersen { $bonus } ihtimalle alırsın. Katlamak bunu bozar.
why-double-good-card = Tek kart { $good } ihtimalle 18–21 yapar. El ortalamada kârda: bahsi artır.
why-split-then-double = Her el { $win } kazanır; ikinci kart iyi gelirse onu da katlarsın.
why-surrender = En iyi oyunla kazanç { $win }, kayıp { $lose }. Bahsin yarısını vermek daha ucuz.
why-surrender-early = Krupiye hâlâ blackjack yapabilir ({ $blackjack }); toplam kayıp { $lose }. Yarısı daha ucuz.
why-surrender-doubled = Oynarsan kayıp { $lose }. Katlanmış bahsin yarısını vermek daha ucuz.
why-no-surrender = Çekilmek 100’de 50’ye, oynamak ortalama { $average } kayba mal olur: şansın { $win }.
why-no-surrender-ahead = Çekilmeye gerek yok: bu el ortalamada kârda, kazanma şansın { $win }.
averages = { $bet } bahisle ortalama sonuç:
averages-move = <b>{ $move }: { $value }</b>
averages-chances = kazanç { $win }, kayıp { $lose }
averages-seen = Masadaki diğer kartlar da hesaba katıldı.
averages-short-of-chips = Burada yalnızca { -chips } yeten hamleler var.
toast-hint-reason = 💡 En iyi hamle: { $best }.

    { $reason }

    İpuçlu hamle doğru sayılmaz.
toast-hint-only-move = 💡 Tek hamle var: { $best }.
button-why = Neden?
