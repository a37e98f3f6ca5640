# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## The table

table-title = 🃏 <b>{ $game }</b> · nº{"\u00A0"}{ $number }
table-closed = Ninguém está jogando agora.
evening-title = 🃏 <b>Resumo do jogo</b> · rodadas: { $rounds }
evening-best = ⭐️ Melhor mão: { $name }
    { $hand }, { $net }
evening-hardest = 🧠 Acerto mais difícil: { $name }
    { $matchup }: { $move }.
evening-worst = 💸 Erro mais caro: { $name }
    { $mistake }
dealer = Crupiê:
dealer-blackjack = blackjack
dealer-bust = { $total }, estourou
hand-bust = estouro
hand-surrendered = desistiu
hand-blackjack = blackjack
hand-stake = aposta { $amount }
insured = 🛡 Seguro: { $amount }
insurance-offer = O crupiê tem um ás. O seguro
    custa meia aposta e paga { $odds }.
even-money-offer = “Receber 1:1” paga na hora.
balance-line = Saldo: { $balance }
bet-prompt = Faça sua aposta: de { $min } a { $max }.
group-bet-prompt = 🪙 <b>Apostem:</b> de { $min } a { $max }
your-bet = Aposta: <b>{ $bets }</b>
all-in-question = Vai de all-in? Aposta: <b>{ $chips }</b>.
maximum-question = Esta mesa não aceita todo o seu saldo. Apostar o máximo, <b>{ $chips }</b>?
next-game = A seguir: <b>{ $game }</b>
    { $seal }
next-round = Próxima rodada: { $seal }
box-heading = <i>Posição { $number }</i>
box-number = posição{"\u00A0"}{ $number }
hand-number = mão{"\u00A0"}{ $number }
round-number = nº{"\u00A0"}{ $number }
queue = 🙋 Fila: { $names }
and-more = { $names } e mais { $count }
deal-at = ⏳ As cartas saem { $when }
notice-returned = ↩️ { $names }: aposta devolvida,
    porque a conexão caiu.
notice-closed = ↩️ { $names }: aposta devolvida,
    porque a mesa fechou.
notice-removed = ↩️ { $names }: aposta devolvida,
    você não pode jogar aqui agora.
notice-seated = 🪑 { $names }: lugar garantido!
notice-gave-way = 🔄 { $names }: lugar cedido.
    Para voltar, é só apostar.
notice-one-box = ✂️ { $names }: uma posição extra
    foi para alguém da fila.
notice-lapsed = 💤 { $names }: o tempo acabou
    duas vezes, e o lugar foi liberado.
notice-dropped = 🚫 { $names }: a aposta da fila não entrou, porque faltam { -chips } ou os limites mudaram.
notice-new-terms = 🔄 { $names }: as regras mudaram, e a aposta da fila foi cancelada. É preciso apostar de novo.
notice-champion = 👑 Maior precisão da semana passada:
    { $names }
notice-top-winner = 👑 Maior ganho da semana passada:
    { $names }
waiting-for = ⏳ { $names }: { $when }
broke-bonus = O saldo não dá para apostar,
    mas seu bônus diário está esperando.
broke-rescue = O saldo não dá para apostar,
    mas a casa ajuda: pegue { -chips }.
broke-wait = O saldo não dá para apostar.
    Mais { -chips }: { $when }.
broke-minimum = O mínimo desta mesa é { $min },
    e você tem menos. Dá para baixá-lo.

button-box = +Posição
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
button-to-wallet = 🃏 Jogar com minhas { -chips }
button-to-tournament = 🏆 Ir para a mesa do torneio
button-to-quiz = 🎓 Ir para as perguntas
button-lower-minimum = Baixar o mínimo para { $min }

## Results

outcome-prize = 🎉 { $reason } { $odds }: { $net }
rare-win = ✨ <b>Mão rara!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPERBÔNUS { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net }
insurance-won = 🛡 O seguro pagou: { $net }
insurance-lost = 🛡 Seguro perdido: { $net }
round-total = Total: <b>{ $net }</b>
reason-even-money = Pagamento 1:1
reason-surrender = Desistência
reason-bust = Estouro
reason-both-blackjack-loss = Derrota
reason-both-blackjack-push = Empate
reason-blackjack = Blackjack
reason-dealer-blackjack = Derrota
reason-twenty-one = Vitória
reason-dealer-bust = Vitória
reason-higher = Vitória
reason-push = Empate
reason-lower = Derrota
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
brief-even-money = pago 1:1
brief-surrender = desistiu
brief-bust = estouro
brief-blackjack = blackjack
brief-bonus = bônus { $odds }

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
refusal-table-closed = O torneio acabou e não aceita mais apostas.
refusal-round-begun = A rodada já começou.
refusal-not-seated = Você não está na mesa nem na fila.
refusal-hints-off = As dicas estão desativadas nesta mesa.
refusal-game-locked = Aqui quem escolhe o jogo são os admins.
refusal-bets-placed = Já há apostas: não dá para mudar o jogo.
refusal-next-round = O jogo muda na próxima rodada.
refusal-closed-by-admins = Os admins fecharam a mesa deste chat.
refusal-after-hours = A mesa abre todo dia às { $time } ({ $zone }).
refusal-tournaments-only = Aqui só tem torneios: /tournament
refusal-table-stays = A mesa fica sempre na mesma mensagem ↑
refusal-tournament-played = Você já jogou este torneio até o fim.
advice-bonus = Pegue o bônus diário: /bonus
advice-rescue = Pegue { -chips } com a casa: /rescue

bad-bet-missing = Diga quanto quer apostar.
bad-bet-not-whole = A aposta deve ser um número inteiro de { -chips }, maior que zero.
bad-bet-thousands-apart = Escreva os milhares sem ponto nem espaço: /bet 1000 ou /bet 1k. O espaço separa as posições.
bad-bet-too-many = A mesa só tem { $boxes } posições.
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
private-only = Isso só funciona no chat privado comigo.
groups-only = Isso só funciona em grupos.
in-private = <a href="{ $url }">{ $screen }</a>: abre no chat privado.
not-yours = Esse botão é de outra pessoa.
not-text = Só entendo texto e botões.
anonymous = Admins anônimos e canais não têm carteira. Use os botões da mesa (/play) ou escreva em seu próprio nome.
unknown-command = Não entendi. Escreva uma aposta, ou “carta”, “parar”, “bônus”, “saldo”. A mesa fica em /play, e o resto, em /menu.
word-ambiguous = Essa palavra tem dois sentidos aqui. Escreva “{ $first }” ou “{ $second }”.
text-unread = Não entendi o texto depois do comando, então segui sem ele.
text-too-long = Ficou longo demais: leio mensagens de até { $limit } caracteres.
brought-down = ↓ Você estava jogando nesta mesa.
    Se era para cá, envie de novo.
brought-down-quiz = ↓ Você estava nestas perguntas.
    Se era para cá, envie de novo.
tip-aim = <i>Supere o crupiê sem passar de 21.</i>
tip-spanish = <i>Aqui não há 10, só J, Q e K.</i>
    <i>Um 21 longo ou raro paga bônus.</i>
tip-redouble = <i>Dá para dobrar duas vezes seguidas.</i>
tip-soft = <i>O ás vale 1 ou 11, o que for melhor:</i>
    <i>uma carta a mais não estoura.</i>
tip-pair = <i>Dá para separar um par em duas mãos,</i>
    <i>com uma segunda aposta.</i>
tip-insurance = <i>É uma aposta no blackjack do crupiê.</i>
    <i>Não compensa: é melhor recusar.</i>
turn-ends = ⏳ O tempo acaba { $when }
what-next = Agora não há jogada a fazer: faça uma aposta, como 100. Para perguntar sobre uma mão: “16 contra 10”.
