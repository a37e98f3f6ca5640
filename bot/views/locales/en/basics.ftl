## Basics

language-name = English
number = { $value }
# What the chips are called.
-chips = { $form ->
    [one] chip
   *[plural] chips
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
at-time = at { $time }
date-format = %d %b
nameless = Player
rank-A = A
rank-K = K
rank-Q = Q
rank-J = J

## Games

game-classic = Classic blackjack
game-spanish = Spanish 21
game-vegas = Vegas blackjack
game-spanish-casino = Casino 21
game-short-classic = Classic
game-short-spanish = Spanish
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = plain blackjack, with the best odds.
game-about-spanish = no 10s, but bonuses and redoubling.
game-about-vegas = American casino rules.
game-about-spanish-casino = Spanish 21, as casinos deal it.
games-title = What shall we play?
unknown-game = There is no such game.
no-such-game = There is no such game. Try classic, spanish, vegas or casino.

## Moves

action-hit = Hit
action-stand = Stand
action-double = Double
action-split = Split
action-surrender = Surrender
action-insure = Insurance
action-decline = No insurance
action-even_money = Even money
