# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
brief-blackjack = blackjack 3:2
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
anonymous = Admins anônimos e canais não têm carteira. Use os botões da mesa (/play) ou escreva em seu próprio nome.
unknown-command = Não entendi. Escreva uma aposta, ou “carta”, “parar”, “bônus”, “saldo”. A mesa fica em /play, e o resto, em /menu.
word-ambiguous = Essa palavra tem dois sentidos aqui. Escreva “{ $first }” ou “{ $second }”.
text-unread = Não entendi o texto depois do comando, então segui sem ele.
