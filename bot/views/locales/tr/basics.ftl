# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
