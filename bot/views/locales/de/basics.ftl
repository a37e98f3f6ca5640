# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Basics

language-name = Deutsch
number = { $value }
# What the chips are called: 1 Chip, für 1 Chip, 2 Chips, mit Chips.
-chips = { $form ->
    [one] Chip
    [dative] Chips
   *[plural] Chips
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
   *[other] { -chips }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}min
   *[other] { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
  }
seconds = { $count }{"\u00A0"}s
minutes = { $count }{"\u00A0"}min
at-time = um { $time }
date-format = %d.%m.
nameless = Gast
rank-A = A
rank-K = K
rank-Q = D
rank-J = B

## Games

game-classic = Klassisches Blackjack
game-spanish = Spanish 21
game-vegas = Vegas-Blackjack
game-spanish-casino = Casino 21
game-short-classic = Klassisch
game-short-spanish = Spanisch
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = normales Blackjack mit den besten Chancen.
game-about-spanish = ohne Zehner, dafür mit Boni und mehrfachem Verdoppeln.
game-about-vegas = die Regeln amerikanischer Casinos.
game-about-spanish-casino = Spanish 21 wie im Casino: Deine 21 gewinnt fast immer.
games-title = Was spielen wir?
unknown-game = Dieses Spiel gibt es nicht.
no-such-game = Dieses Spiel gibt es nicht. Zur Wahl stehen Klassisch, Spanisch, Vegas und Casino.

## Moves

action-hit = Karte
action-stand = Halten
action-double = Verdoppeln
action-split = Teilen
action-surrender = Aufgeben
action-insure = Versichern
action-decline = Ablehnen
action-even_money = Even Money
