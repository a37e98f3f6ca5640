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

drill-topic = Tema: { $topic }
review-title = 🔁 <b>Seus erros</b> · { $game }
review-about = Você já errou estas mãos. A cada acerto, a mão volta com menos frequência.
review-left = { $count ->
    [0] Por hoje está tudo revisado.
   *[other] Ainda para revisar: { $count }.
  }
review-nothing = Nada para revisar. Se você errar uma mão, na mesa ou no treino, ela aparece aqui.
drill-right = ✅ Certo. { $matchup }: { $move }.
quiz-split = Você separou; esta é uma das mãos.
quiz-doubled = Você já dobrou e recebeu a carta.
quiz-insurance = Há um ás: primeiro, o seguro.
quiz-short-of-chips = Faltam { -chips } para outra aposta.
quiz-house-rules = Regras da mesa: { $rules }.
quiz-mistakes-return = Vamos rever os erros depois.
quiz-over = As perguntas acabaram, e essa palavra não fez nada na mesa.
quiz-not-a-move = Há uma pergunta aberta, e ela não tem essa jogada. Escolha uma resposta abaixo ou volte à mesa.
quiz-no-hints = Aqui não há dicas: responda e depois toque em “Por quê?”.
quiz-none = Não há pergunta aberta agora.
quiz-gone = Essa pergunta não existe mais. Você pode começar outro treino.
refusal-no-such-drill = Esse jogo ou tema não existe. Os temas estão em /learn, em “Treino”.
refusal-puzzle-closed = Aquele desafio já fechou. Aqui está o de hoje.
puzzle-streak-late = 🔥 Dias seguidos: { $days }. O novo desafio já espera por você.
day-card-title = 🧩 <b>Desafio { $date }</b> · { $game }
day-card-empty = Ninguém daqui resolveu ainda. Dez mãos, uma tentativa.
day-card-unsolved = o desafio ainda está por fazer
day-card-streak = 🔥{ $days }
day-card-place = 🏆 { $place }º lugar
day-card-more = …e outros
themes-about = Dez mãos, sem { -chips }. O que vamos treinar?
theme-pairs = Pares
theme-soft = Mãos macias
theme-long = Mãos longas
theme-split = Após separar
theme-insurance = O seguro
theme-surrender = Quando desistir
theme-doubled = Após dobrar
theme-bonus = Buscar o bônus
mastery-caption = 📈 <b>{ $game }</b>: seu progresso, na mesa e no treino.
    ✓ Mãos dominadas: { $mastered }. São dois acertos seguidos.
    ! Com erro: { $missed }.
mastery-missed = Você erra em: { $kinds }.
mastery-note-mastered = dominada
mastery-note-begun = um acerto
mastery-note-missed = erro
mastery-note-unmet = não vista
chart-text-title = 🧭 <b>{ $game }</b>: a estratégia em palavras. Primeiro a sua mão, depois a jogada contra a carta do crupiê.
chart-text-against = contra { $up }, { $advice }
chart-text-else = senão, { $advice }
chart-text-always = sempre { $advice }
chart-text-else-stand = se não puder, “Parar”
chart-text-cards = a partir de { $cards } cartas, “Carta”
chart-text-any = para 6-7-8 ou 7-7-7, “Carta”
chart-text-suited = para 6-7-8 ou 7-7-7 do mesmo naipe, “Carta”
chart-text-spades = para 6-7-8 ou 7-7-7 de espadas, “Carta”
chart-text-otherwise = Se não puder dobrar nem desistir e nada mais for dito, peça carta.
words-chart-text = texto, palavras
command-learn = lições e revisão dos erros
command-hint = como jogar uma mão: 16 contra 10
command-term = os termos do jogo
words-command-learn = aprender, me ensina
words-command-lessons = lições, lição, licoes, aulas, curso
words-command-review = erros, meus erros, revisão
words-command-why = explica, explique
words-command-term = glossário, glossario, termos
button-learn = 🎓 Aprender
button-review = 🔁 Rever erros: { $count }
button-train-mixed = Um pouco de tudo
button-themes = Outro tema
button-mastery = 📈 Meu progresso
button-chart-text = O mesmo em palavras
button-solve-puzzle = 🧩 Resolver o desafio
button-practise = Treinar esta
button-back-to-quiz = Continuar ›
