# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hand-name-against = { $hand } contra { $up }
hand-name-up = { $points ->
    [1] ás
   *[other] { $points }
  }
hand-name-pair = { $points ->
    [1] Par de ases
   *[other] Par de { $points }
  }
hand-name-soft = { $total } macio
hand-name-long = { $hand } ({ $cards } cartas)
hand-name-blackjack = Blackjack
hand-name-doubled = { $matchup } após dobrar
hand-name-split = { $matchup } após separar
up-with-points = { $points ->
    [1] Com ás
   *[other] Com { $points }
  }
kind-doubled = { $points } após dobrar
kind-insurance = seguro
explanation = { $matchup }: <b>{ $best }</b>.
why-move = “{ $move }”
why-move-again = “{ $move }” de novo
why-mistake = ⚠️ { $matchup }:
    melhor { $better } que { $made }.
why-mistake-insured = ⚠️ O seguro não compensa:
    melhor { $better }.
why-mistake-even-money = ⚠️ Receber 1:1 não compensa:
    melhor { $better }.
why-close = “{ $move }” chega perto.
why-just-as-good = “{ $move }” também está certo.
why-close-slip = “{ $move }” é só um pouco pior.
why-slip = “{ $move }” é um deslize.
why-blunder = “{ $move }” é um erro grave.
why-insurance = O seguro paga { $pays }:1 e exige { $needed } de chance de blackjack. O crupiê só tem { $blackjack }.
why-even-money = Em { $win } das vezes ele não tem blackjack, e você leva 3:2. Na média, é mais que 1:1.
why-stand-dealer-busts = { $up } o crupiê estoura em { $dealer }. Deixe o risco com ele: o seu seria { $bust }.
why-stand-lesser-evil = Mão fraca, mas uma carta estoura em { $bust }. Melhor torcer que ele estoure: { $dealer }.
why-stand-made-hand = Uma carta estoura em { $bust } das vezes. Sem ela, você ganha ou empata em { $holds }.
why-stand-soft = Uma carta tende a piorar a mão: com ela você perde em { $theirs }; sem ela, em { $ours }.
why-stand-doubled = A carta custa outra aposta e não compensa: ganha em { $win } e perde em { $lose }.
why-hit-cannot-bust = Uma carta não estoura. Com ela você ganha em { $ours } das vezes; sem ela, em { $theirs }.
why-hit-dealer-strong = { $up } o crupiê costuma fazer mais. Assim você perde em { $theirs }; com carta, em { $ours }.
why-hit-dealer-holds = O crupiê não estoura tanto. Assim você perde em { $theirs }; com carta, em { $ours }.
why-hit-soft = { $total } é pouco aqui, e nada estoura. Com carta você ganha em { $ours }; sem, em { $theirs }.
why-bonus = O bônus decide: em { $bonus } das vezes você faz um 21 que paga mais. Vale a carta.
why-jackpot = Outro sete desse naipe paga 50:1. A chance é só de { $bonus }, mas é ela que decide.
why-double-one-card = A vantagem é sua: ganha em { $win } e perde em { $lose }. É hora de subir a aposta.
why-double-dealer-busts = { $up } o crupiê estoura em { $dealer }, e você não pode estourar. Suba a aposta.
why-double-again-later = A segunda dobra decide: { $again } das cartas deixam uma mão para dobrar de novo.
why-double-rescue-later = { $good } das cartas dão de 18 a 21, e com uma ruim você ainda salva metade.
why-double-to-draw = Só dobrando vem carta. Com ela você ganha em { $ours }; sem ela, em { $theirs }.
why-no-double-no-edge = Não há vantagem: dobrando, você ganha em { $win } e perde em { $lose }.
why-no-double-weak-card = Só { $good } das cartas dão de 18 a 21. Aqui, isso é pouco para dobrar.
why-no-double-keep-drawing = Uma carta pode não bastar. Pedindo, você ganha em { $ours }; dobrando, em { $theirs }.
why-no-raise-blackjack = Em { $blackjack } o crupiê faz blackjack e leva as duas apostas. Não ponha a segunda.
why-split-aces = Juntos somam só 12. Separados, cada um parte de 11 e faz 21 de cara em { $ten }.
why-split-better-start = Juntas somam { $total } e ganham em { $theirs }. Separadas, cada mão ganha em { $ours }.
why-split-dealer-busts = { $up } o crupiê estoura em { $dealer }. Duas mãos tiram mais disso que uma.
why-split-two-stakes = Cada mão ganha em { $win } e perde em { $lose }. Duas assim rendem mais que uma.
why-split-loses-less = Custa menos: juntas perdem em { $theirs }, e cada mão nova em { $ours }.
why-no-split-good-hand = Não desfaça: { $total } perde em { $ours } das vezes, e cada mão nova em { $theirs }.
why-no-split-weak-hands = Sairiam duas mãos fracas, e cada uma perde sua aposta em { $lose } das vezes.
why-hit-seventeen = 17 só ganha se o crupiê estourar: { $theirs }. Com carta, você ganha em { $ours }.
why-bonus-not-double = O bônus decide: pedindo, ele vem em { $bonus } das vezes. Dobrar estraga isso.
why-double-good-card = { $good } das cartas dão de 18 a 21. A mão lucra na média: suba a aposta.
why-split-then-double = Cada mão ganha em { $win }, e com uma boa segunda carta ainda dá para dobrar.
why-surrender = No máximo você ganha em { $win } e perde em { $lose }. Ceder metade sai mais barato.
why-surrender-early = O crupiê ainda pode ter blackjack ({ $blackjack }), e no total você perde em { $lose }. Ceda metade.
why-surrender-doubled = Seguindo, você perde em { $lose }. Ceder metade da aposta dobrada sai mais barato.
why-no-surrender = Desistir custa 50 de 100; jogar, { $average } na média, pois você ganha em { $win }.
why-no-surrender-ahead = Não há por que desistir: esta mão lucra na média e ganha em { $win } das vezes.
averages = Resultado médio apostando { $bet }:
averages-move = <b>{ $move }: { $value }</b>
averages-chances = ganha { $win }, perde { $lose }
averages-seen = As outras cartas da mesa também contam.
averages-short-of-chips = Aqui estão só as jogadas para as quais havia { -chips }.
toast-hint-reason = 💡 Melhor jogada: { $best }.

    { $reason }

    Jogada com dica não conta como acerto.
toast-hint-only-move = 💡 Só há uma jogada: { $best }.
button-why = Por quê?
