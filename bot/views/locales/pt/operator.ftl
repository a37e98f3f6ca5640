# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
admin-month = Últimos 30 dias
admin-returns = <b>Novatos que voltaram</b>
    No dia seguinte: { $day }
    Em uma semana: { $week }
admin-out-of = { $part } de { $whole } ({ $percent })
admin-features = <b>Pessoas que usaram</b>
    Lições: { $lessons }
    Desafio do dia: { $puzzle }
    Torneios: { $tournaments }
    Grupos: { $groups }
admin-learning = <b>Precisão</b>
    Após um curso: { $graduates }
    Os demais: { $others }
admin-accuracy-of = { $percent } (pessoas: { $players })
admin-not-a-round = { $text } não é um número de rodada.
admin-not-an-amount = { $text } não é um valor. Informe um número de 0,5 a um bilhão, inteiro ou com meio: 1500 ou 37,5.
admin-same-number = Várias mesas têm uma rodada { $number }. Qual abrir?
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
