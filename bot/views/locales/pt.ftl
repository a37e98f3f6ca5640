# Model-translated from ru.ftl and en.ftl. Corrections from native speakers are welcome.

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

## Words that people type: lower case, separated by a comma and a space

words-language = português, portugues, português brasileiro, portugues brasileiro, pt-br, portuguese, португальский
words-all-in = tudo, apostar tudo, aposto tudo, all-in, máximo, maximo, máx, max
words-half = metade, a metade
words-thousand = k, mil
words-chips = { -chips(form: "one") }, { -chips }
words-on = sim, ativar, ligar
words-off = não, nao, desativar, desligar
words-game-classic = clássico, classico, blackjack clássico, blackjack classico, vinte e um, vinte-e-um
words-game-spanish = espanhol, blackjack espanhol, 21 espanhol
words-game-vegas = las vegas, blackjack de las vegas
words-game-spanish-casino = cassino, cassino 21, espanhol de cassino
words-top-chat = chat, grupo, este chat
words-top-all = todos, geral, global
words-top-week = semana, semanal, esta semana, essa semana
words-top-last = passada, anterior, semana passada, sem. passada
words-top-ever = sempre, desde sempre, todos os tempos
words-top-rich = fortunas, ricos, mais ricos
words-top-hide = ocultar, esconder, me ocultar
words-top-show = mostrar, me mostrar
words-top-skill = precisão, precisao, acertos
words-top-net = ganhos, lucro
words-move-hit = carta, pedir, peço, peco, pedir carta, comprar, compro, mais, mais uma, outra, outra carta
words-move-stand = parar, paro, parei, ficar, fico, manter, chega, passo
words-move-double = dobrar, dobro, dobra
words-move-split = dividir, divido, divide, separar, separo
words-move-surrender = desistir, desisto, render-se, me rendo
words-move-insure = seguro, fazer seguro, sim
words-move-decline = sem seguro, não, nao, não quero, nao quero, recusar, passo
words-move-even_money = receber 1:1, receber, pagamento 1:1, sim
words-move-deal = dar cartas, dar as cartas, distribuir, distribui
words-move-repeat = repetir, repete, de novo, outra vez
words-move-twice = x2, o dobro, vezes dois
words-move-box = posição, posicao, nova posição, nova posicao, outra posição, outra posicao
words-move-clear = limpar, limpa
words-move-hint = dica
words-command-play = jogar, jogo, bora jogar, mesa, ir para a mesa
words-command-bet = aposta, apostar, aposto
words-command-rules = regras, como jogar, como se joga
words-command-chart = estratégia, estrategia, tabela
words-command-train = treino, treinar, praticar
words-command-puzzle = desafio, desafio do dia
words-command-language = idioma, idiomas, língua, lingua
words-command-top = ranking, classificação, classificacao
words-command-history = histórico, historico
words-command-start = oi, olá, ola, início, inicio, começar, comecar
words-command-menu = menu
words-command-help = ajuda, comandos
words-command-games = jogos, escolher jogo, mais jogos
words-command-friends = amigos, com amigos, jogar com amigos
words-command-balance = saldo, carteira, { -chips }
words-command-bonus = bônus, bonus, bônus diário, bonus diario
words-command-rescue = pegar { -chips }, resgate
words-command-tournament = torneio, torneios
words-command-stats = estatísticas, estatisticas, perfil
words-command-graph = gráfico, grafico, gráfico do saldo, grafico do saldo
words-command-achievements = conquistas
words-command-verify = verificar, conferir
words-command-seed = jogo limpo, frase, semente
words-command-settings = configurações, configuracoes, ajustes, opções, opcoes
words-command-leave = sair, sair da mesa
words-command-forget = apagar dados, apagar meus dados, excluir meus dados
words-command-privacy = privacidade, meus dados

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

## The table

table-title = 🃏 <b>{ $game }</b> · rodada{"\u00A0"}{ $number }
table-closed = A mesa está fechada.
evening-title = 🃏 <b>Resumo do jogo</b> · rodadas: { $rounds }
evening-best = ⭐️ Melhor mão: { $name }, { $hand }, { $net }
dealer = Crupiê:
dealer-blackjack = blackjack
dealer-bust = { $total }, estourou
hand-bust = estourou
hand-surrendered = desistiu
hand-blackjack = blackjack
hand-stake = aposta { $amount }
insured = 🛡 Seguro: { $amount }
insurance-offer = O crupiê tem um ás. O seguro custa metade da aposta e paga { $odds } se ele tiver blackjack.
even-money-offer = “Receber 1:1”: seu blackjack é pago na hora, seja qual for a mão do crupiê.
balance-line = Saldo: { $balance }
bet-prompt = Faça sua aposta: de { $min } a { $max }.
group-bet-prompt = 🪙 <b>Façam suas apostas:</b> de { $min } a { $max }
your-bet = Aposta: <b>{ $bets }</b>
all-in-question = Vai de all-in? Aposta: <b>{ $chips }</b>.
maximum-question = Esta mesa não aceita todo o seu saldo. Apostar o máximo, <b>{ $chips }</b>?
next-game = Próxima rodada: <b>{ $game }</b> · { $seal }
next-round = Próxima rodada: { $seal }
box-heading = <i>Posição { $number }</i>
box-number = posição{"\u00A0"}{ $number }
hand-number = mão{"\u00A0"}{ $number }
round-number = nº{"\u00A0"}{ $number }
queue = 🙋 Fila: { $names }
and-more = { $names } e mais { $count }
deal-at = ⏳ As cartas saem { $when }
notice-returned = ↩️ { $names }: aposta devolvida, porque a conexão caiu.
notice-seated = 🪑 { $names }: lugar garantido na mesa!
notice-gave-way = 🔄 { $names }: lugar cedido. Para entrar na fila, é só apostar.
notice-one-box = ✂️ { $names }: uma posição extra foi para alguém da fila.
notice-lapsed = 💤 { $names }: o tempo acabou duas vezes seguidas, e o lugar foi liberado.
notice-dropped = 🚫 { $names }: a aposta da fila não entrou, porque faltam { -chips } ou os limites mudaram.
notice-new-terms = 🔄 { $names }: as regras mudaram, e a aposta da fila foi cancelada. É preciso apostar de novo.
notice-champion = 👑 Destaque da semana passada: { $names }
waiting-for = ⏳ Aguardando { $names } — o tempo acaba { $when }
broke-bonus = O saldo não dá para apostar, mas seu bônus diário está esperando.
broke-rescue = O saldo não dá para apostar, mas a casa ajuda: pegue { -chips } e continue jogando.
broke-wait = O saldo não dá para apostar. Mais { -chips }: { $when }.

button-box = + Posição
button-twice = ×2
button-halve = ÷2
button-clear = Limpar
button-all-in = All-in
button-sure = Sim, all-in:
button-all-in-capped = All-in: máx. { $bet }
button-sure-capped = Sim, all-in: máx. { $bet }
button-edit = Mudar aposta
button-repeat = Repetir
button-deal = Dar cartas
button-hint = 💡 Dica
button-queue = Fila
button-insure-all = Seguro em todas
button-decline-all = Recusar em todas
button-cancel = Cancelar

## Results

outcome-prize = 🎉 { $reason }, { $odds }: { $net }
rare-win = ✨ <b>Mão rara!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPERBÔNUS { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net } (aposta devolvida)
insurance-won = 🛡 O seguro pagou: { $net }
insurance-lost = 🛡 Seguro perdido: { $net }
round-total = Total: <b>{ $net }</b>
result-mistake = ⚠️ Com { $hand } contra { $up }, o melhor é “{ $better }”.
reason-even-money = Pagamento 1:1
reason-surrender = Você desistiu e perde metade da aposta
reason-bust = Estourou
reason-both-blackjack-loss = Dois blackjacks, o crupiê ganha
reason-both-blackjack-push = Empate, dois blackjacks
reason-blackjack = Blackjack
reason-dealer-blackjack = Blackjack do crupiê
reason-twenty-one = Vitória com 21
reason-dealer-bust = Vitória, o crupiê estourou
reason-higher = Vitória nos pontos
reason-push = Empate
reason-lower = Derrota nos pontos
reason-five-cards = 21 com cinco cartas
reason-six-cards = 21 com seis cartas
reason-seven-cards = 21 com sete cartas ou mais
reason-mixed-678 = 6-7-8 de naipes diferentes
reason-suited-678 = 6-7-8 do mesmo naipe
reason-spades-678 = 6-7-8 de espadas
reason-mixed-777 = 7-7-7 de naipes diferentes
reason-suited-777 = 7-7-7 do mesmo naipe
reason-spades-777 = 7-7-7 de espadas
reason-super-777 = 7-7-7 do mesmo naipe contra um 7 do crupiê
brief-even-money = pagamento 1:1
brief-surrender = desistiu
brief-bust = estourou
brief-both-blackjack-loss = crupiê também fez blackjack
brief-both-blackjack-push = dois blackjacks, empate
brief-blackjack = blackjack 3:2
brief-dealer-blackjack = blackjack do crupiê
brief-twenty-one = vitória
brief-dealer-bust = crupiê estourou
brief-higher = vitória
brief-push = empate
brief-lower = derrota
brief-bonus = bônus { $odds }
brief-insurance = seguro { $net }

## Toasts: plain text

toast-bet = Sua aposta: { $bets }
toast-ready = Aposta: { $bets }. Faltam os outros.
toast-bet-cleared = Aposta retirada.
toast-queued = Na fila: nº { $place }. Aposta: { $bets }
toast-bet-on = { $game }. Sua aposta: { $bets }
toast-all-in = All-in de { $chips }? Toque de novo.
toast-maximum = O máximo, { $chips }? Toque de novo.
toast-dealt = { $hand }. O crupiê tem { $up }.
toast-drew = { $card }: total { $total }.
toast-bust = { $card }: { $total }, estourou.
toast-stand = Você parou em { $total }.
toast-surrender = Você desistiu.
toast-insure = Seguro feito.
toast-decline = Sem seguro.
toast-even_money = Você recebe 1:1.
toast-next-hand = Agora: { $hand }
toast-net = Resultado: { $net }
toast-hint = 💡 Melhor jogada: { $best }.

    Na média, em { -chips }:
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
toast-bonus = 🎁 Bônus: { $paid }. Saldo: { $balance }.
toast-bonus-claimed = Bônus já recebido. Próximo em { $wait }.
toast-saved = Salvo.
toast-left = Você saiu da mesa.
toast-table-open = Mesa aberta: façam suas apostas.

refusal-nothing-to-decide = Você já jogou. Faltam os outros.
refusal-wrong-phase = Essa jogada não está disponível agora.
refusal-hit-after-double = Depois de dobrar, não dá para pedir carta.
refusal-split-aces = Ases separados recebem só uma carta cada.
refusal-double-needs-two-cards = Só dá para dobrar com duas cartas.
refusal-double-needs-9-to-11 = Aqui só se dobra com 9, 10 ou 11.
refusal-no-more-doubles = Não dá mais para dobrar esta mão.
refusal-not-a-pair = Só se separam duas cartas de mesmo valor.
refusal-no-more-hands = Não dá mais para separar nesta posição.
refusal-no-surrender = Não dá para desistir desta mão.
refusal-no-even-money = Para receber 1:1, é preciso ter blackjack.
refusal-no-funds = Faltam { -chips }: você tem { $balance }.
refusal-outside-limits = Aposta por posição: de { $min } a { $max }.
refusal-too-many-boxes = { $boxes ->
    [1] Aqui se joga em uma só posição.
   *[other] A mesa só tem { $boxes } posições.
  }
refusal-table-full = Mesa e fila lotadas. Volte mais tarde.
refusal-one-box = Tem fila: uma posição por pessoa.
refusal-barred = Os admins barraram você neste chat.
refusal-banned = Seu acesso ao jogo está bloqueado.
refusal-left = Você não está no grupo. Voltou? Envie /play
refusal-muted = Enquanto não puder escrever, não pode jogar.
refusal-game-just-changed = O jogo acabou de mudar. Espere um minuto.
refusal-table-just-moved = A mesa está logo acima ↑
refusal-few-boxes = Posições livres para você: { $free }.
refusal-no-bet = Faça uma aposta primeiro.
refusal-nothing-to-repeat = Nada para repetir: faça uma aposta.
refusal-round-in-play = Rodada em andamento. Aposte quando acabar.
refusal-stale = Esse botão expirou ou já foi usado.
refusal-stale-with-hand = Você tem { $hand }. Esse botão expirou.
refusal-double-tap = Um toque duplo conta só uma vez.
refusal-double-tap-with-hand = Você tem { $hand }. O segundo toque não conta.
refusal-time-up = O tempo acabou: joguei por você.
refusal-unseen = Jogada não feita: espere as novas cartas.
refusal-table-closed = Torneio encerrado. Sua mesa: /play
refusal-round-begun = A rodada já começou.
refusal-not-seated = Você não está na mesa nem na fila.
refusal-hints-off = As dicas estão desativadas nesta mesa.
refusal-game-locked = Aqui quem escolhe o jogo são os admins.
refusal-bets-placed = Já há apostas: não dá para mudar o jogo.
refusal-next-round = O jogo muda na próxima rodada.
refusal-closed-by-admins = Os admins fecharam a mesa deste chat.
refusal-after-hours = A mesa abre às { $time } ({ $zone }).
refusal-tournaments-only = Aqui só tem torneios: /tournament
refusal-table-stays = A mesa fica sempre na mesma mensagem ↑
advice-bonus = Pegue o bônus diário: /bonus
advice-rescue = Pegue { -chips } com a casa: /rescue

bad-bet-missing = Diga quanto quer apostar.
bad-bet-not-whole = A aposta deve ser um número inteiro de { -chips }, maior que zero.
bad-bet-thousands-apart = Escreva os milhares sem ponto nem espaço: /bet 1000 ou /bet 1k. O espaço separa as posições.
bad-bet-too-many = A mesa só tem { $boxes } posições.
bad-bet-too-long = Esse texto é longo demais para uma aposta.
bad-bet-limits = Essa aposta está fora dos limites da mesa.
bad-bet-late = Sua mensagem demorou a chegar, então não aceitei a aposta. Envie de novo.
bet-usage = Você pode apostar de { $min } a { $max } por posição. Máximo de posições: { $boxes }.
    Por exemplo: /bet 100, /bet 100 50, /bet 1k, /bet 50% ou /bet tudo.

storage-unavailable = Não consegui salvar a jogada, então ela não foi feita. Seu saldo está intacto; tente de novo.
internal-error = Algo deu errado. Seu saldo está intacto; tente de novo.
too-fast = Rápido demais. Espere alguns segundos.
drawing-busy = Há imagens na fila. Tente em um minuto.
banned = Seu acesso ao jogo está bloqueado.
other-topic = Neste grupo, o jogo fica em outro tópico.
admins-only = Só os admins do grupo podem fazer isso.
admins-anonymous = Você administra no modo anônimo? Envie isto em nome do grupo e toque de novo: { $command }
admins-vouched = Código aceito. Quem o recebeu pode mudar as configurações por 15 minutos.
admins-unknown = Não consegui verificar suas permissões. Tente de novo.
private-only = Isso só funciona no chat privado comigo.
groups-only = Isso só funciona em grupos.
in-private = <a href="{ $url }">{ $screen }</a>: abre no chat privado.
kick-usage = Envie este comando em resposta a uma mensagem da pessoa.
kick-with-my-name = Se foi para mim, responda à mesma mensagem com { $command }
kicked = 🚫 { $name } não pode mais jogar neste chat.
unkicked = { $name } pode voltar a jogar neste chat.
not-yours = Esse botão é de outra pessoa.
anonymous = Admins anônimos e canais não têm carteira. Use os botões da mesa (/play) ou escreva em seu próprio nome.
unknown-command = Não entendi. Escreva uma aposta, ou “carta”, “parar”, “bônus”, “saldo”. A mesa fica em /play, e o resto, em /menu.
word-ambiguous = Essa palavra tem dois sentidos aqui. Escreva “{ $first }” ou “{ $second }”.
text-unread = Não entendi o texto depois do comando, então segui sem ele.

## Menu and help

welcome = 👋 <b>Boas-vindas à mesa!</b>
    Jogamos blackjack com { -chips } virtuais, no mano a mano ou com amigos em um grupo.
welcome-wallet = Seu saldo: { $balance }.
welcome-bonus = 🎁 Seu bônus diário está esperando.
welcome-back = 👋 <b>Que bom ver você de novo, { $name }!</b> Seu título: { $title }.
welcome-puzzle = 🧩 Você ainda não resolveu o desafio do dia.
welcome-tournament = 🏆 O torneio do dia está rolando, com prêmio para quem jogar até o fim.
welcome-in-round = ▶️ <b>Você tem uma rodada em andamento.</b>
button-first-hand = 🃏 Jogar valendo { $count } { $count ->
    [one] { -chips(form: "one") }
    [many] de { -chips }
   *[other] { -chips }
  }
button-resume = ▶️ Voltar à rodada
greeting = 👋 <b>Vamos jogar blackjack?</b>
    São cinco lugares; o resto espera na fila. Não vale dinheiro, e as primeiras { -chips } são grátis.
    Abrir a mesa: /play@{ $bot }
button-start-playing = 🃏 Jogar
button-in-private = Abrir no privado
button-play-in-private = Jogar no privado
menu-title = ☰ <b>Menu</b>
    Todos os comandos: /help
help-title = ❓ <b>Comandos</b>
help-brief = /play{ $mention } abre a mesa, e /tournament{ $mention }, um torneio. O resto é pelos botões.
help-words = No privado, nem precisa de comandos: “100”, “dar cartas”, “carta”, “parar”, “bônus”.
help-groups = Para jogar com amigos, me adicione a um grupo e envie /play lá. São cinco lugares, e todos jogam ao mesmo tempo.
help-chips = As { -chips } são virtuais: não podem ser compradas, vendidas nem transferidas.
help-id = Seu ID: <code>{ $id }</code>
help-support = Dúvidas e reclamações: { $contact }
command-play = abrir a mesa
command-bet = apostar: 100, ou 100 50 em duas posições
command-menu = menu
command-balance = saldo
command-bonus = bônus diário
command-rescue = pegar { -chips } quando as suas acabarem
command-rules = regras e pagamentos
command-chart = tabela de estratégia
command-train = treinar sem { -chips }
command-puzzle = desafio do dia
command-tournament = torneios
command-top = ranking
command-stats = estatísticas
command-graph = gráfico do saldo
command-achievements = conquistas
command-history = rodadas anteriores
command-verify = verificar uma rodada
command-seed = como funciona o embaralhamento verificável
command-settings = configurações da mesa
command-language = idioma · language
command-leave = sair da mesa
command-forget = apagar meus dados
command-privacy = o que o bot guarda sobre você
command-help = lista de comandos
command-kick = barrar alguém (em resposta à mensagem)
command-unkick = liberar alguém (em resposta à mensagem)
command-news = avisos: ativar ou desativar
command-player = buscar por ID ou @usuário; com o número de uma rodada, abre a rodada
command-grant = dar { -chips }: para quem e quantas
command-take = tirar { -chips }: de quem e quantas
command-ban = bloquear alguém
command-unban = desbloquear alguém
command-status = status e uso
command-announce = aviso para todos os jogadores

button-menu = ☰ Menu
button-back = ‹ Voltar
button-play = 🃏 Ir para a mesa
button-games = 🎲 Escolher jogo
button-more-games = Mais jogos
button-details = Mais detalhes
button-privacy = 🔐 Meus dados
button-open-proof = 🔎 Verificar no navegador
button-balance = 💰 Saldo
button-bonus = 🎁 Bônus
button-rescue = 🛟 Pegar { -chips }
button-wait = ⏳ Mais { -chips }
button-top = 🏆 Ranking
button-stats = 📊 Estatísticas
button-graph = 📈 Gráfico
button-history = 🕘 Histórico
button-achievements = 🏅 Conquistas
button-chart = 🧭 Estratégia
button-train = 🎓 Treino
button-puzzle = 🧩 Desafio do dia
button-train-again = Mais dez
button-share-puzzle = Compartilhar resultado
button-drill = 🎓 { $kind } · { $game }
button-rules = 📖 Regras
button-seed = 🔒 Jogo limpo
button-verify = 🔎 Verificar
button-settings = ⚙️ Configurações
button-language = 🌐 Idioma
button-help = ❓ Comandos
button-leave = 🚪 Sair
button-forget = 🗑 Apagar dados
button-friends = 👥 Com amigos
button-pick-chat = 💬 Escolher chat
button-add-to-group = ➕ Adicionar a um grupo
friends-title = 👥 <b>Jogar com amigos</b>
friends-inline = Você pode enviar uma mesa para qualquer chat, mesmo que eu não esteja nele: escolha o chat ou digite <code>@{ $bot }</code> lá.
friends-group = O grupo que me adicionar ganha também ranking próprio e configurações da mesa.
friends-off = Neste bot, o jogo com amigos está desativado.
inline-invitation = 🃏 <b>{ $game }</b>
    Vamos jogar? São cinco lugares. Não vale dinheiro, e as primeiras { -chips } são grátis.
bot-description = Blackjack clássico e espanhol, no mano a mano ou com amigos em qualquer chat. Dicas, análise de erros, desafio do dia, torneios e um embaralhamento que você pode verificar. As { -chips } são virtuais: não podem ser compradas, vendidas nem transferidas.
bot-short_description = Blackjack com { -chips } virtuais, no mano a mano ou com amigos, e embaralhamento verificável.

language-title = 🌐 <b>Idioma · Language</b>
language-in-group = Quem escolhe o idioma do grupo são os admins. Você pode escolher o seu no chat privado comigo.
language-yours = Agora seu idioma é o português.
unknown-language = Não falo esse idioma.
leave-question = 🚪 <b>{ $name }, sair da mesa?</b>

    Sua aposta continua valendo, e eu termino a mão por você: peço carta com 11 ou menos e depois paro.
leave-brief = sua mão ainda está em jogo. Para sair mesmo assim, envie /leave.
button-leave-confirm = Sim, sair

forget-question = 🗑 <b>{ $name }, apagar seus dados?</b>

    Somem para sempre seu nome, a frase de embaralhamento, o histórico, as estatísticas, o título, as conquistas, os troféus e as sequências de bônus e de desafios.

    Você sai dos rankings, mas sua pontuação volta se jogar de novo.

    Ficam o seu ID, o saldo com o extrato e a data do último bônus: as { -chips } iniciais não são dadas duas vezes. Uma rodada compartilhada fica guardada, com a sua frase, enquanto estiver no histórico de outra pessoa.
forget-reminders = Os lembretes do bônus serão desativados.
privacy = 🔐 <b>O que o bot guarda sobre você</b>

    • seu ID, nome, @usuário e idioma;
    • seu saldo e todas as movimentações;
    • suas rodadas, estatísticas, torneios, desafios e frase de embaralhamento;
    • suas configurações, os bloqueios e o dia da sua última visita.

    O texto das mensagens não é guardado. As outras pessoas veem seu nome e seus resultados nas mesas e nos rankings; dá para se ocultar do ranking geral em /top. Quem administra o bot pode ver tudo isso.

    Para apagar seu nome e histórico: /forget. Ficam o ID, o saldo, a pontuação oculta nos rankings e os bloqueios. As mensagens já enviadas e os backups do bot não mudam.
button-forget-confirm = Sim, apagar
forget-done = Pronto: seu nome e seu histórico foram apagados.
forget-in-play = Você tem uma aposta em jogo. Termine a rodada ou saia da mesa: /leave.

## Chips

balance-title = 💰 Saldo: <b>{ $balance }</b>
balance-in-play = Além disso, em jogo: { $chips }
bonus-paid = 🎁 O bônus diário é seu!
    Saldo: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Você já pegou o bônus de hoje.
    Saldo: <b>{ $balance }</b>
bonus-streak = Sequência: { $days } { $days ->
    [0] dias
    [one] dia
   *[other] dias
  } { $bar }
bonus-next = Próximo: { $chips } em { $wait }.
bonus-place = 🎯 Sua colocação em precisão nesta semana: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Por conta da casa! Saldo: { $balance } ({ $paid }).
rescue-wait = Mais { -chips } em { $wait }.
rescue-not-needed = A casa só ajuda quem não tem para a aposta mínima. Contando as { -chips } em jogo, você ainda tem.
reminder = 🎁 Seu bônus diário está esperando. Pegue hoje para aumentar sua sequência.
reminders-on = 🔔 Vou avisar uma vez por dia, depois das { $hour }:00, se você ainda não tiver pegado o bônus.
reminders-off = 🔕 Lembretes desativados.
button-remind-on = 🔔 Lembrar do bônus
button-remind-off = 🔕 Parar de lembrar
button-news = 📣 Avisos
button-news-on = 🔔 Receber avisos
button-news-off = 🔕 Não receber avisos
news-on = 🔔 Avisos ativados.
news-off = 🔕 Avisos desativados.
bad-switch = Não entendi: escreva “ativar” ou “desativar”.

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Precisão</b> · { $board } · { $period }
top-title-net = 🏆 <b>Ganhos</b> · { $board } · { $period }
top-title-rich = 💰 <b>Maiores fortunas</b> · { $board }
top-skill = Precisão
top-net = Ganhos
top-chat = Este chat
top-all = Geral
top-week = Semana
top-ever = Sempre
top-last = Sem. passada
top-rich = Fortunas
top-empty = Ainda não tem ninguém aqui.
top-own = { $name }, sua colocação: <b>{ $place }</b> · { $net }
top-unranked = { $name }, jogue uma rodada para entrar no ranking.
top-needs = { $name }, jogadas que faltam para entrar na lista: { $count }.
top-note-skill = <i>Precisão é a porcentagem de jogadas certas sem dica. Apostas e sorte não contam.</i>
top-note-net = <i>Só conta o jogo na mesa, sem bônus diário nem torneios.</i>
top-note-rich = <i>Entre quem apareceu nos últimos 30 dias.</i>
top-unlisted = Você não aparece na lista geral.
button-top-hide = Me ocultar
button-top-show = Me mostrar

no-rounds = Nenhuma rodada jogada ainda.
title-0 = Iniciante
title-1 = Aprendiz
title-2 = Experiente
title-3 = Estrategista
title-4 = Especialista
title-5 = Craque
title-6 = Lenda
title-reached = 🎖 Novo título: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = Para chegar a { $title }:
    • jogadas certas: { $right } de { $needed }
    • precisão nas últimas { $recent } jogadas: { $percent }%; a meta é { $wanted }%
stats-accuracy = 🎯 <b>Precisão: { $percent }</b> · jogadas: { $count }
stats-week = Semana de { $monday }: { $percent } · jogadas: { $count }
stats-costly = Seus erros mais caros são com estas mãos: { $kinds }. Treine com os botões abaixo.
stats-tournaments = 🏆 Torneios: { $played } · concluídos: { $finished } · troféus: { $trophies }
kind-hard = { $points } duro
kind-soft = { $points } macio
kind-pair = par { $points }-{ $points }
stats-game-brief = <b>{ $game }</b> · Rodadas: { $rounds } · resultado: { $net }
stats-game = <b>{ $game }</b>
    Rodadas: { $rounds } · resultado: { $net }
    Vitórias: { $wins } · empates: { $pushes } · derrotas: { $losses }
    Blackjacks: { $blackjacks } · bônus: { $bonuses }
    Maior ganho: { $best }
    Maior sequência de vitórias: { $streak }
stats-mistakes = Perda média com erros: { $cost }
graph-title = Saldo: { $balance }
graph-caption = 📈 { $name }: o saldo após cada rodada. Rodadas no gráfico: { $rounds }.

achievements-title = 🏅 <b>Conquistas</b> · { $name } · { $earned } de { $total }
achievements-anywhere = Em qualquer jogo
achievement-unlocked = Conquista: { $name }
achievement-blackjack = Blackjacks: { $count }
achievement-four-hands = Quatro mãos em uma posição
achievement-redouble = Vitória após redobrar
achievement-five-cards = Bônus de 21 com cinco cartas
achievement-six-cards = Bônus de 21 com seis cartas
achievement-seven-cards = Bônus de 21 com sete cartas
achievement-mixed-678 = Bônus de 6-7-8
achievement-suited-678 = Bônus de 6-7-8 do mesmo naipe
achievement-mixed-777 = Bônus de 7-7-7
achievement-suited-777 = Bônus de 7-7-7 do mesmo naipe
achievement-super-777 = Superbônus 50:1
achievement-five-wins = Vitórias seguidas: { $count }
achievement-veteran = Rodadas de um mesmo jogo: { $count }
achievement-week-streak = Bônus diários seguidos: { $count }
achievement-double-won = Vitória após dobrar
achievement-split-won = Vitória em todas as mãos após separar
achievement-right-run = Jogadas certas seguidas: { $count }
achievement-puzzle-streak = Desafios do dia seguidos: { $count }
achievement-perfect-puzzles = Desafios do dia sem erros: { $count }
achievement-finisher = Torneios concluídos: { $count }
achievement-trophies = Troféus: { $count }

## History and proofs

history-title = 🕘 <b>Histórico</b> · { $name }
history-note = Página { $page }. Toque em uma rodada para ver as jogadas. ⚠️ indica que houve erro.
history-moves = <b>Jogadas</b>
history-more-moves = Outras jogadas: { $count }. Estão todas no arquivo do botão “Verificar”.
history-missing = Essa rodada não está no seu histórico.
history-tournament = 🏆 Rodada de torneio: não mexe na sua carteira.
button-newer = ‹ Mais recentes
button-older = Mais antigas ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automática)
move-mistake = ⚠️ { $move }. O melhor era “{ $better }”; custo do erro: { $cost }

seed-about = 🔒 <b>Embaralhamento verificável</b>

    Uma chave secreta define a ordem das cartas. Antes das apostas, a mesa mostra o hash dessa chave, sua impressão digital. Depois da rodada, /verify revela a chave. Não dá para trocá-la sem ninguém notar: o hash não bateria.
seed-commitment = Hash completo desta rodada (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, sua frase: { $phrase }
seed-phrase-later = { $name }, sua frase: { $phrase }. As cartas já foram embaralhadas, então ela vale a partir da próxima rodada.
seed-usage = Você pode incluir uma frase sua no embaralhamento: envie /seed e um texto de até { $limit } caracteres. Se fizer isso depois de ver o hash, o bot não terá como ter escolhido uma chave que o favoreça.
seed-public = 👁 A frase não é secreta: em uma mesa compartilhada, quem verificar a rodada vai vê-la. Para removê-la: <code>/seed -</code>
seed-removed = Frase removida.
button-seed-remove = Remover a frase
seed-too-long = A frase passa de { $limit } caracteres. Envie uma mais curta; por enquanto, fica a anterior.
proof-title = 🔎 <b>{ $game }</b> · rodada{"\u00A0"}{ $number }
place-private = mesa privada
place-group = mesa de grupo
place-inline = mesa em um chat
place-tournament = torneio
proof-seed = Hash: <code>{ $hash }</code>
    Chave: <code>{ $seed }</code>
proof-phrases = Frases: { $phrases }
proof-how = Compare o hash com o que a mesa mostrou. Para conferir cartas e pagamentos: <code>blackjack-bot verify { $file }</code>
proof-page = Compare o hash com o que a mesa mostrou. A página do botão abaixo confere as cartas.
proof-upload = Compare o hash com o que a mesa mostrou. Para conferir as cartas, abra a página do botão abaixo e escolha o arquivo { $file }.
proof-none = Ainda não há o que verificar: termine uma rodada primeiro.
proof-missing = Não há rodada concluída com esse número. /verify mostra a última.

## Coaching

drill-title = 🎓 <b>Treino</b> · { $game }
drill-about = Dez mãos, sem { -chips }. As que você errou aparecem mais.
drill-number = <b>Mão { $number } de { $hands }</b>
drill-hand = Você tem: { $hand }

    Qual é a jogada?
drill-right = ✅ Certo: com { $hand } contra { $up }, “{ $action }”.
drill-odds = <i>Resultado médio com aposta de { $bet }: { $values }.</i>
drill-score = Acertos: { $right } de { $hands }
puzzle-title = 🧩 <b>Desafio do dia { $date }</b> · { $game }
puzzle-about = Dez mãos, iguais para todos, da mais fácil à mais difícil. Você só tem uma tentativa.
puzzle-streak = 🔥 Dias seguidos: { $days }. Amanhã tem outro desafio.
puzzle-others = { $count ->
    [0] Hoje você terminou antes de todo mundo.
   *[other] Média dos outros: { $average } de { $hands }. Já terminaram: { $count }.
  }
puzzle-boast = 🧩 Blackjack, desafio do dia { $date }. Consegue fazer melhor?
drill-wrong = ⚠️ Com { $hand } contra { $up }, o melhor é <b>“{ $best }”</b>, e não “{ $action }”.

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

## Rules

rules-title = 📖 <b>{ $game }</b>
rules-goal = Faça mais pontos que o crupiê sem passar de 21. As figuras valem 10, e o ás, 11 ou 1. Blackjack é 21 nas duas primeiras cartas, mas não após separar.
rules-brief = Faça mais pontos que o crupiê sem passar de 21.
rules-terms = <i>Posição</i> é o lugar de uma aposta: cada uma recebe suas cartas, e você pode ocupar várias. Na <i>mão macia</i> (soft), o ás vale 11: A e 6 dão 7/17, e uma carta a mais nunca estoura.
rules-table = A mesa
rules-limits = Apostas de { $min } a { $max } por posição. Posições: { $boxes }.
rules-decks = { $decks } baralhos, embaralhados antes de cada rodada.
rules-decks-no-tens = { $decks } baralhos sem os 10 (ficam J, Q e K), embaralhados antes de cada rodada.
rules-dealer-stands = O crupiê compra com 16 ou menos e para em qualquer 17.
rules-dealer-hits-soft = O crupiê compra com 16 ou menos e com 17 macio.
rules-no-hole-card = O crupiê tira a segunda carta depois dos jogadores. Se fizer blackjack, leva também o que foi apostado ao dobrar e separar.
rules-hole-card = O crupiê não olha a carta fechada. Se tiver blackjack, leva também o que foi apostado ao dobrar e separar.
rules-peek = Com um ás ou uma carta de valor 10 aberta, o crupiê confere na hora se tem blackjack.
rules-moves = Jogadas
rules-button-hit = “Carta” pede mais uma, e “Parar” encerra a mão.
rules-button-double = “Dobrar” dobra a aposta e dá uma única carta.
rules-button-split = “Separar” divide um par em duas mãos, cada uma com sua aposta.
rules-button-surrender = “Desistir” abandona a mão e devolve metade da aposta.
rules-double-two_cards = Pode-se dobrar com quaisquer duas cartas, recebendo mais uma.
rules-double-any_cards = Pode-se dobrar com qualquer número de cartas, recebendo mais uma.
rules-double-9_to_11 = Só se dobra com duas cartas que somem 9, 10 ou 11, recebendo mais uma.
rules-redouble = A mesma mão pode ser dobrada até { $times } vezes.
rules-split = Pares podem ser separados, até { $hands } mãos por posição.
rules-aces-free = Ases separados jogam como qualquer mão.
rules-aces-one_card = Ases separados recebem só uma carta cada.
rules-aces-resplit = Ases separados recebem só uma carta cada; um novo par de ases pode ser separado de novo.
rules-surrender = Você pode desistir e recuperar metade da aposta { $when }.
rules-surrender-first = nas duas primeiras cartas
rules-surrender-split = após separar
rules-surrender-double = após dobrar
rules-no-surrender = Não é permitido desistir.
rules-insurance = O seguro contra um ás custa metade da aposta e paga { $odds }.
rules-even-money = Com blackjack contra um ás, você pode receber 1:1 na hora, sem risco.
rules-payouts = Pagamentos
rules-pays = A vitória paga 1:1, e o blackjack, 3:2; no empate, a aposta é devolvida.
rules-tie-dealer = Dois blackjacks: o crupiê ganha.
rules-tie-push = Dois blackjacks: empate.
rules-tie-player = Dois blackjacks: você ganha.
rules-tie-player_unless_ace = Dois blackjacks: você ganha, mas contra um ás dá empate.
rules-21-wins = Seu 21 só perde para o blackjack do crupiê.
rules-bonuses = Bônus por 21
rules-super-same-suit = , se ele também for desse naipe
rules-super-unsplit = , mas não após separar
rules-bonus-doubled = Os bônus valem também após separar e após dobrar.
rules-bonus-undoubled = Os bônus valem após separar, mas não após dobrar.
rules-surprises = O que muda neste jogo
surprise-dealer-blackjack = O blackjack do crupiê ganha de tudo, até do seu blackjack e do seu 21.
surprise-early-surrender = Você pode desistir antes de a segunda carta do crupiê ser conhecida.
surprise-cheap-insurance = O seguro paga 1:1, e não 2:1.
surprise-seven-cards = Um 21 com sete cartas paga menos que um com seis.
surprise-tie-under-ace = Contra um ás, dois blackjacks empatam; por isso existe a opção de receber 1:1.
surprise-peek-under-ace = Com um ás, o crupiê também confere se tem blackjack, depois do seguro.
rules-edge = Vantagem da casa se você jogar sem erros
rules-edge-house = As regras especiais desta mesa só podem aumentá-la.

## Settings

settings-title = ⚙️ <b>Configurações da mesa</b> · { $game }
settings-note = Valem a partir da próxima rodada e não afetam as apostas já feitas.
settings-admins = Os admins do grupo podem alterá-las.
settings-brief = ⚙️ As configurações já estão abertas acima.
button-section-when = 🕕 Quando e onde
button-section-stakes = 🪙 Apostas
button-section-house = 📖 Regras
button-section-people = 👥 Jogadores
button-section-barred = 🚫 Bloqueios
settings-section-when = 🕕 <b>Quando e onde jogar</b>
    Fuso horário: { $zone }. Se a mesa ficar em uma só mensagem, eu a fixo, caso tenha permissão.
settings-section-stakes = 🪙 <b>Apostas e jogadas</b>
    As mudanças valem a partir da próxima rodada.
settings-section-house = 📖 <b>Regras especiais</b>
    Nenhuma melhora as chances de quem joga. Valem a partir da próxima rodada.
settings-section-people = 👥 <b>Jogadores recentes</b>
    Toque em um nome para barrar a pessoa nos jogos deste chat.
settings-section-barred = 🚫 <b>Pessoas barradas</b>
    Toque em um nome para deixar a pessoa voltar.
setting-opens = De { $value }
setting-closes = até { $value }
setting-always = 24 horas
setting-tournaments_only = Só torneios, sem mesa
setting-pinned = Mesa em uma só mensagem
setting-min_bet = Aposta de { $value }
setting-max_bet = a { $value }
setting-betting_seconds = Apostar: { $value }
setting-turn_seconds = Jogar: { $value }
setting-tidy = Apagar minhas respostas em 90 s
setting-tournaments_locked = Só admins criam torneios
setting-double-9-to-11 = Dobrar só com 9–11
setting-no-resplit = Separar só uma vez
setting-no-surrender = Sem desistência
setting-hole-card = Carta fechada, crupiê não olha
setting-peek = Carta fechada, crupiê olha
setting-hints = Dicas permitidas
setting-game_locked = Só admins escolhem o jogo
setting-only_topic = Jogar em um só tópico
setting-close = Fechar a mesa
setting-open = Abrir a mesa
settings-choose-opens = A que horas a mesa abre ({ $zone }):
settings-choose-closes = A que horas a mesa fecha ({ $zone }):
settings-choose-min_bet = Aposta mínima por posição:
settings-choose-max_bet = Aposta máxima por posição:
settings-choose-betting_seconds = Tempo para apostar:
settings-choose-turn_seconds = Tempo para cada jogada:

## For the operator's admins

admin-status = <b>Status</b>
    Jogadores: { $players }
    Nas carteiras: { $wallets }
    Em jogo: { $escrow }
    Mesas ativas: { $tables }
    Rodadas jogadas: { $rounds }
    Fila de gravação: { $queue }
admin-only = Esse comando é só para quem administra o bot.
admin-usage = Informe um ID ou @usuário e, se for o caso, um número: /player 123, /player 123 7, /grant 123 500, /take 123 500, /ban 123, /unban 123.
admin-not-yourself = Não dá para bloquear quem administra o bot: nem você, nem outra pessoa.
admin-unknown-player = Não encontrei { $id }. Só reconheço um @usuário que já tenha me escrito com esse nome.
admin-today = Hoje
admin-week = Últimos sete dias
admin-usage-of = <b>{ $period }</b>
    Jogadores ativos: { $players }, novos: { $newcomers }
    Rodadas: { $rounds }, grupos: { $groups }
plot-players = Jogadores ativos
plot-newcomers = Novos jogadores
plot-rounds = Rodadas
plot-groups = Grupos
admin-wallet = Saldo: { $balance }, em jogo: { $escrow }
admin-is-banned = 🚫 Acesso bloqueado
admin-transfers = <b>Últimas movimentações</b>
admin-rounds = Últimas rodadas:
admin-no-such-round = Essa pessoa não tem rodada com esse número.
transfer-start = saldo inicial
transfer-bonus = bônus diário
transfer-rescue = ajuda da casa
transfer-admin = administração
transfer-stake = aposta
transfer-settle = acerto da rodada
transfer-prize = prêmio de torneio
told-adjusted = A administração alterou seu saldo: { $change }. Agora você tem { $balance }.
told-banned = A administração bloqueou seu acesso ao jogo. Você ainda pode apagar seus dados com /forget.
told-unbanned = Você já pode voltar a jogar.
announce-usage = Escreva o texto depois do comando: /announce e até { $limit } caracteres.
announce-draft = <i>É assim que os jogadores vão ver. Enviar? Destinatários: { $audience }.</i>
announce-sending = <i>Enviando: { $tried } de { $audience }; entregues: { $delivered }.</i>
announce-paused = <i>Envio pausado: os dados foram restaurados de um backup. Nele constam { $tried } de { $audience } envios, mas outros podem ter saído depois. Se você continuar, algumas pessoas vão receber o aviso duas vezes.</i>
announce-sent = <i>Pronto. Entregues: { $delivered } de { $tried }.</i>
announce-stopped = <i>Cancelado. Entregues: { $delivered }.</i>
button-announce-send = 📣 Enviar para todos
alarm-backup = ⚠️ O backup falhou: <code>{ $cause }</code>
alarm-new-database = ⚠️ O bot iniciou com um banco de dados novo e vazio: <code>{ $cause }</code>. Se esta não é a primeira execução, os jogadores e suas { -chips } se perderam ou estão em outro lugar: confira DATABASE_PATH e o volume.
alarm-row = ⚠️ Um registro corrompido foi movido para a tabela set_aside, e as apostas dele foram devolvidas: <code>{ $cause }</code>
doctor-sample = Teste de conexão: esta mensagem já vai sumir.
admin-too-much = Não dá para tirar tudo isso. { $name }: saldo de { $balance }.
admin-adjusted = Pronto. { $name }: saldo de { $balance }.
admin-banned = { $name }: acesso bloqueado.
admin-unbanned = { $name }: acesso liberado.

## Tournaments

rounds = { $count }{"\u00A0"}rodadas
tournament-setup = 🏆 <b>Novo torneio</b>
tournament-rules = Cada participante recebe { $stack } de torneio; sua carteira fica de fora. Jogue no privado, quando quiser: uma posição, apostas de { $min } a { $max }, sem dicas. Ganha quem jogar todas as rodadas e terminar com mais { -chips }.
tournament-rules-brief = Cada pessoa joga no privado. Ganha quem terminar com mais { -chips }.
tournament-lasts-15 = 15 minutos
tournament-lasts-60 = Uma hora
tournament-lasts-1440 = Um dia
tournament-daily = Torneio do dia
tournament-group = Torneio do grupo
tournament-friends = Torneio entre amigos
tournament-title = 🏆 <b>{ $name }</b> · { $game } · { $rounds }
tournament-ends = ⏳ Termina: { $when }
tournament-over = 🏁 O torneio terminou.
tournament-recounted = ⚠️ Os resultados foram recalculados após a restauração de um backup. Eles substituem os anteriores, se houver.
tournament-prizes = 🎁 Quem jogar até o fim recebe { $each } na carteira. Se três terminarem, o primeiro lugar leva mais { $first }; se forem seis, o segundo leva { $second }; se forem nove, o terceiro leva { $third }.
tournament-empty = Nenhuma rodada jogada.
tournament-out = sem { -chips }
tournament-entrants = Participantes: { $count }
tournament-trophy = O primeiro lugar leva um troféu 🏆
tournament-own = Sua colocação: <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = Só tem colocação quem joga pelo menos uma rodada.
tournament-barred = Você não pode jogar neste grupo agora, nem no torneio dele.
tournament-fine = Pelas rodadas não jogadas: { $fine }
tournament-prize = 🎁 O prêmio já está na sua carteira: { $prize }
tournament-invitation = Começou um torneio no seu grupo.
tournament-end-question = Encerrar o torneio agora? Eu termino as mãos em andamento. Quem não jogou todas as rodadas fica abaixo de quem jogou.
tournament-unknown = Esse torneio não existe. Confira o link ou abra /tournament.
tournament-ended = Esse torneio já terminou.
tournament-running = Já tem um torneio em andamento.
tournament-chat-closed = Com a mesa fechada, nenhum torneio começa.
tournament-admins-only = Aqui quem cria torneios são os admins.
tournament-not-yours = Só quem criou ou os admins podem encerrar.
tournament-above = A classificação está logo acima ↑
tournament-begun = O torneio começou!
tournament-closing = Apurando os resultados.
tournament-following = Vou avisar no privado quando um torneio começar aqui. Para isso, abra antes um chat comigo e toque em “Começar”. Este mesmo botão desativa o aviso.
tournament-not-following = Não vou mais avisar.
contest-title = 🏆 <b>TORNEIO</b> · { $game } · rodada { $number } de { $rounds }
contest-stack = 🪙 Suas { -chips } de torneio: <b>{ $stack }</b>
contest-place = Colocação: { $place }
contest-behind = Colocação: { $place } · a { $gap } do 1º
contest-done = 🏁 Você jogou todas as rodadas. Aviso sua colocação quando o torneio terminar.
contest-out = 🏁 Não sobrou para a aposta mínima: você está fora do torneio.
contest-closed = 🏁 O torneio terminou.
plot-stacks = As { -chips } dos líderes, por rodada
button-tournament = 🏆 Torneios
button-todays-puzzle = 🧩 Desafio do dia
button-todays-tournament = 🏆 Torneio do dia
button-begin = Começar
button-enter = Participar
button-enter-daily = Entrar no torneio do dia
button-continue = Continuar
button-share = Chamar amigos
button-own-tournament = ➕ Criar torneio
button-end = Encerrar
button-end-confirm = Sim, encerrar
button-another = Outro torneio
button-standings = 🏆 Classificação
button-follow = 🔔 Me avisar
button-unfollow = 🔕 Parar de avisar
