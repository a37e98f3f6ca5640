# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Coaching

drill-title = 🎓 <b>Treino</b> · { $game }
drill-about = Dez mãos, sem { -chips }. As que você errou aparecem mais.
drill-number = <b>Mão { $number } de { $hands }</b>
drill-hand = Você tem: { $hand }

    Qual é a jogada?
drill-score = Acertos: { $right } de { $hands }
puzzle-title = 🧩 <b>Desafio do dia { $date }</b> · { $game }
puzzle-about = Dez mãos, iguais para todos, da mais fácil à mais difícil. Você só tem uma tentativa.
puzzle-streak = 🔥 Dias seguidos: { $days }. Amanhã tem outro desafio.
puzzle-others = { $count ->
    [0] Hoje você terminou antes de todo mundo.
   *[other] Média dos outros: { $average } de { $hands }. Já terminaram: { $count }.
  }
puzzle-boast = 🧩 Blackjack, desafio do dia { $date }. Consegue fazer melhor?

chart-caption = 🧭 <b>{ $game }</b>: a estratégia para as regras desta mesa. A linha é a sua mão; a coluna, a carta do crupiê. Na mão macia (soft), o ás vale 11.
chart-dealer = crupiê
chart-hard = Mãos duras
chart-soft = Mãos macias (ás vale 11)
chart-pairs = Pares
chart-doubled-hard = Após dobrar: duras
chart-doubled-soft = Após dobrar: macias
chart-letter-hit = C
chart-letter-stand = P
chart-letter-double = D
chart-letter-split = S
chart-letter-surrender = R
chart-note-otherwise = Se não puder dobrar ou desistir, peça carta.
chart-note-else-stand = Dp, Rp: se não for permitido, pare.
chart-note-cards = P4: pare, mas peça com quatro cartas ou mais.
chart-note-any = Peça se puder formar 6-7-8 ou 7-7-7.
chart-note-suited = Peça se puder formar 6-7-8 ou 7-7-7 do mesmo naipe.
chart-note-spades = Peça se puder formar 6-7-8 ou 7-7-7 de espadas.
chart-note-insurance = Não compensa fazer seguro nem receber 1:1.

words-command-chart = estratégia, estrategia, tabela
words-command-train = treino, treinar, praticar
words-command-puzzle = desafio, desafio do dia
command-chart = tabela de estratégia
command-train = treinar sem { -chips }
command-puzzle = desafio do dia
button-chart = 🧭 Estratégia
button-train = 🎓 Treino
button-puzzle = 🧩 Desafio do dia
button-train-again = Mais dez
button-share-puzzle = Compartilhar resultado
button-drill = 🎓 { $kind } · { $game }
stats-costly = Seus erros mais caros são com estas mãos: { $kinds }. Treine com os botões abaixo.
kind-hard = { $points } duro
kind-soft = { $points } macio
kind-pair = par { $points }-{ $points }
