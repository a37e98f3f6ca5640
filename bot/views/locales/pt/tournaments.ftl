# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
tournament-friends = Torneio de amigos
tournament-title = 🏆 <b>{ $name }</b>
    { $game } · { $rounds }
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
tournament-goes-on = O torneio continua.
tournament-following = Vou avisar no privado quando um torneio começar aqui. Para isso, abra antes um chat comigo e toque em “Começar”. Este mesmo botão desativa o aviso.
tournament-not-following = Não vou mais avisar.
contest-title = 🏆 <b>TORNEIO</b> · { $game }
    Rodada { $number } de { $rounds }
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

words-command-tournament = torneio, torneios
command-tournament = torneios
