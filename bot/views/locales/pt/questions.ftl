# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hint-usage = Escreva sua mão e a carta do crupiê, e eu digo como jogar e por quê:
    <code>/hint 16 contra 10</code>
    <code>/hint A7 contra 9</code>
    <code>/hint 8 8 contra ás</code>
    <code>/hint 12 contra 7 após dobrar</code>
hint-not-understood = Não entendi essa mão. Preciso de uma soma de 4 a 20 ou das próprias cartas, e depois de uma carta do crupiê, do 2 ao ás.
hint-bust = Isso passa de 21: estourou, não há mais jogada.
hint-21 = Com 21 não há jogada: a mão para sozinha. E recuse o seguro, que não compensa.
hint-no-choice = Pelas regras desta mesa, uma mão assim não tem escolha: ela para sozinha.
hint-game = <i>{ $game }</i>
hint-own-hand = 💡 Você está jogando uma mão assim. Jogada com dica não conta como acerto.
why-nothing = Ainda não há o que explicar. Faça uma jogada ou pergunte sobre uma mão: “16 contra 10”.
refusal-own-hand = Você está jogando uma mão assim, e lá as dicas estão desligadas. Pergunte depois de jogar.
refusal-puzzle-hint = Essa mão está no seu desafio do dia, que não tem dicas. Responda, e eu explico.
glossary-title = 📚 <b>Glossário</b>

    Escolha uma palavra ou pergunte: “o que é separar?”
term-here = <i>{ $game }, nesta mesa:</i>
term-not-here = Essa jogada não existe aqui.
term-no-bonuses = Aqui não há bônus por 21.
term-blackjack = <b>Blackjack</b> é 21 com as duas primeiras cartas: um ás e uma carta de 10 pontos. Paga 3:2. É também o nome do jogo: é preciso somar mais que o crupiê sem passar de 21.
term-hit = <b>“Carta”</b> pede uma carta. Você pode pedir quantas quiser, mas acima de 21 estoura e perde.
term-stand = <b>“Parar”</b> é não pedir mais cartas. Depois joga o crupiê, e as somas são comparadas.
term-double = <b>“Dobrar”</b> aposta outro tanto, por uma única carta. É como se costuma jogar 10 e 11.
term-redouble = <b>Redobrar</b> é dobrar uma mão já dobrada: a aposta dobra outra vez, por mais uma carta.
term-split = <b>“Separar”</b> (split) transforma um par, duas cartas de mesmo valor, em duas mãos, cada uma com sua aposta. Ases e oitos costumam ser separados; 10 e 5, nunca.
term-surrender = <b>“Desistir”</b> encerra a mão e devolve metade da aposta. Só compensa com as piores mãos, como 16 contra ás.
term-insurance = O <b>seguro</b> é uma aposta à parte de que o ás do crupiê fará blackjack. Na média ele perde, então recuse.
term-even-money = <b>“Receber 1:1”</b> paga na hora um blackjack contra um ás, em vez de 3:2 com risco de empate. Na média, é melhor recusar.
term-soft = Na <b>mão macia</b> um ás vale 11: A e 6 dão 7/17. Uma carta não a estoura, pois o ás passa a valer 1. Todas as outras mãos são <b>duras</b>.
term-bust = <b>Estourar</b> é passar de 21. Você perde na hora, mesmo que o crupiê estoure depois.
term-push = Há <b>empate</b> quando você e o crupiê têm a mesma soma. A aposta volta.
term-box = <b>Posição</b> é o lugar de uma aposta. Cada uma recebe suas cartas, e você pode ocupar várias: <code>/bet 100 50</code>.
term-dealer = O <b>crupiê</b> joga pela casa, depois de todos, com uma carta à vista. Ele não escolhe: compra por uma regra fixa.
term-bonus = O <b>bônus por 21</b> é um pagamento maior nos jogos espanhóis: por cinco cartas ou mais, por 6-7-8 e por 7-7-7. O <b>bônus diário</b> são { -chips } grátis: /bonus.
term-accuracy = A <b>precisão</b> é a parte das suas jogadas na mesa que foram certas. Sorte, valor da aposta e treino não influem. Jogada com dica não conta como acerto.
button-term = 📚 Glossário
button-term-blackjack = Blackjack
button-term-hit = Pedir carta
button-term-stand = Parar
button-term-double = Dobrar
button-term-redouble = Redobrar
button-term-split = Separar
button-term-surrender = Desistir
button-term-insurance = Seguro
button-term-even-money = Receber 1:1
button-term-soft = Mão macia
button-term-bust = Estourar
button-term-push = Empate
button-term-box = Posição
button-term-dealer = Crupiê
button-term-bonus = Bônus por 21
button-term-accuracy = Precisão
words-ask-against = contra
words-ask-dealer = crupi*
words-ask-own = tenho, eu, minha*
words-ask-soft = maci*
words-ask-pair = par, dois, duas
words-ask-cards = cartas
words-ask-doubled = após dobrar, depois de dobrar, dobrad*
words-ask-split = após separar, depois de separar, separad*
words-ask-suited = mesmo naipe
words-ask-not-cards = a, as, da
words-ask-why = por quê, por que, porquê, porque
words-ask-meaning = que, quê, quem, como, quando, significa, explic*, expliqu*
words-ask-numbers = dois, três tres, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze quatorze, quinze, dezesseis, dezessete, dezoito, dezenove, vinte
words-ask-ranks = ás ases, duques, ternos, quatros, cincos, senas, setes, oitos, noves, figura*, valete*, dama*, rei reis
words-term-blackjack = blackjack*
words-term-hit = pedir, carta
words-term-stand = parar
words-term-double = dobr*
words-term-redouble = redobr*, dobrar de novo
words-term-split = separ*, divid*
words-term-surrender = desist*
words-term-insurance = seguro
words-term-even-money = receber 1
words-term-soft = maci*, dura, duro
words-term-bust = estour*
words-term-push = empat*
words-term-box = posiç*, posic*
words-term-dealer = crupi*
words-term-bonus = bônus, bonus
words-term-accuracy = precisão, precisao
