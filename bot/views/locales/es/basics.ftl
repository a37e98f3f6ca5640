# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Basics

language-name = Español
number = { $value }
# What the chips are called. The texts around it take it for a feminine noun.
-chips = { $form ->
    [one] ficha
   *[plural] fichas
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
    [many] de { -chips }
   *[other] { -chips }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}min
   *[other] { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
  }
seconds = { $count }{"\u00A0"}s
minutes = { $count }{"\u00A0"}min
at-time = a las { $time }
date-format = %d/%m
nameless = Sin nombre
rank-A = A
rank-K = K
rank-Q = Q
rank-J = J

## Games

game-classic = Blackjack clásico
game-spanish = Blackjack español
game-vegas = Blackjack de Las Vegas
game-spanish-casino = Casino 21
game-short-classic = Clásico
game-short-spanish = Español
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = el de siempre, con las mejores probabilidades.
game-about-spanish = sin dieces, pero con bonos y opción de redoblar.
game-about-vegas = las reglas de los casinos de EE. UU.
game-about-spanish-casino = el español con reglas de casino: tu 21 gana casi siempre.
games-title = ¿A qué jugamos?
unknown-game = Ese juego no existe.
no-such-game = Ese juego no existe. Prueba con clásico, español, vegas o casino.

## Moves

action-hit = Carta
action-stand = Plantarse
action-double = Doblar
action-split = Separar
action-surrender = Rendirse
action-insure = Seguro
action-decline = Sin seguro
action-even_money = Cobrar 1:1
