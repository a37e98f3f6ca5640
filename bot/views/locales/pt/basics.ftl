# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Basics

language-name = Português
number = { $value }
# What the chips are called. The texts around it take it for a feminine noun.
-chips = { $form ->
    [one] ficha
   *[plural] fichas
  }
chips = { $count }{"\u00A0"}{ $count ->
    [0] { -chips }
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
at-time = às { $time }
date-format = %d/%m
nameless = Sem nome
rank-A = A
rank-K = K
rank-Q = Q
rank-J = J

## Games

game-classic = Blackjack clássico
game-spanish = Blackjack espanhol
game-vegas = Blackjack de Las Vegas
game-spanish-casino = Cassino 21
game-short-classic = Clássico
game-short-spanish = Espanhol
game-short-vegas = Vegas
game-short-spanish-casino = Cassino 21
game-about-classic = o tradicional, com as melhores chances.
game-about-spanish = sem os 10, mas com bônus e opção de redobrar.
game-about-vegas = as regras dos cassinos americanos.
game-about-spanish-casino = o espanhol com regras de cassino: seu 21 quase sempre ganha.
games-title = O que vamos jogar?
unknown-game = Esse jogo não existe.
no-such-game = Esse jogo não existe. Tente clássico, espanhol, vegas ou cassino.

## Moves

action-hit = Carta
action-stand = Parar
action-double = Dobrar
action-split = Separar
action-surrender = Desistir
action-insure = Seguro
action-decline = Sem seguro
action-even_money = Receber 1:1
