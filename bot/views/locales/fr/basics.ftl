# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## Basics

language-name = Français
number = { $value }
# What the chips are called. The texts around it take it for a masculine noun that starts with a consonant.
-chips = { $form ->
    [one] jeton
   *[plural] jetons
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
at-time = à { $time }
date-format = %d/%m
nameless = Sans nom
rank-A = A
rank-K = R
rank-Q = D
rank-J = V

## Games

game-classic = Blackjack classique
game-spanish = Blackjack espagnol
game-vegas = Blackjack de Las Vegas
game-spanish-casino = Casino 21
game-short-classic = Classique
game-short-spanish = Espagnol
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = le blackjack habituel, avec les meilleures chances.
game-about-spanish = sans les 10, mais avec des bonus et le droit de redoubler.
game-about-vegas = les règles des casinos américains.
game-about-spanish-casino = l’espagnol version casino : votre 21 gagne presque toujours.
games-title = À quoi joue-t-on ?
unknown-game = Ce jeu n’existe pas.
no-such-game = Ce jeu n’existe pas. Essayez classique, espagnol, vegas ou casino.

## Moves

action-hit = Tirer
action-stand = Rester
action-double = Doubler
action-split = Séparer
action-surrender = Abandonner
action-insure = Assurance
action-decline = Sans assurance
action-even_money = Gain 1:1
