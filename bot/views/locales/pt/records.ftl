# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
top-last = Passada
top-rich = Fortunas
top-empty = Ainda não tem ninguém aqui.
top-unplaced = ▫️ { $name } · jogadas: { $count } de { $needed }
top-best-skill = 👑 Melhor em precisão: { $names }
top-best-net = 👑 Melhor em ganhos: { $names }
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
stats-hinted = Com dica, não contam como certas: { $count }
stats-no-moves = Ainda sem jogadas.
stats-never-played = { $name } ainda não jogou.
stats-hidden = { $name }: as estatísticas estão ocultas.
stats-week = Semana de { $monday }: { $percent } · jogadas: { $count }
stats-tournaments = 🏆 Torneios: { $played } · concluídos: { $finished } · troféus: { $trophies }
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
