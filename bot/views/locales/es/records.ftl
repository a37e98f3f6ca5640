# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Precisión</b> · { $board } · { $period }
top-title-net = 🏆 <b>Ganancias</b> · { $board } · { $period }
top-title-rich = 💰 <b>Mayores fortunas</b> · { $board }
top-skill = Precisión
top-net = Ganancias
top-chat = Este chat
top-all = General
top-week = Semana
top-ever = Histórico
top-last = Pasada
top-rich = Fortunas
top-empty = Aún no hay nadie.
top-unplaced = ▫️ { $name } · jugadas: { $count } de { $needed }
top-best-skill = 👑 Mejor por precisión: { $names }
top-best-net = 👑 Mejor por ganancias: { $names }
top-own = { $name }, tu puesto: <b>{ $place }</b> · { $net }
top-unranked = { $name }, juega una ronda para tener un puesto.
top-needs = { $name }, jugadas que te faltan para entrar: { $count }.
top-note-skill = <i>La precisión es el porcentaje de jugadas correctas sin consejo. No influyen las apuestas ni la suerte.</i>
top-note-net = <i>Solo cuenta el juego en la mesa, no el bono diario ni los torneos.</i>
top-note-rich = <i>Entre quienes pasaron por aquí en los últimos 30 días.</i>
top-unlisted = No apareces en la lista general.
button-top-hide = Ocultarme
button-top-show = Mostrarme

no-rounds = Aún no hay rondas jugadas.
title-0 = Principiante
title-1 = Aprendiz
title-2 = Habitual
title-3 = Estratega
title-4 = Especialista
title-5 = As
title-6 = Leyenda
title-reached = 🎖 Nuevo rango: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = Para llegar a { $title }:
    • jugadas correctas: { $right } de { $needed }
    • precisión en las últimas { $recent } jugadas: { $percent }%; necesitas { $wanted }%
stats-accuracy = 🎯 <b>Precisión: { $percent }</b> · jugadas: { $count }
stats-hinted = Con pista, no cuentan como aciertos: { $count }
stats-no-moves = Aún no hay jugadas.
stats-never-played = { $name } aún no ha jugado.
stats-hidden = { $name }: las estadísticas están ocultas.
stats-week = Semana del { $monday }: { $percent } · jugadas: { $count }
stats-tournaments = 🏆 Torneos: { $played } · terminados: { $finished } · trofeos: { $trophies }
stats-game-brief = <b>{ $game }</b> · Rondas: { $rounds } · resultado: { $net }
stats-game = <b>{ $game }</b>
    Rondas: { $rounds } · resultado: { $net }
    Victorias: { $wins } · empates: { $pushes } · derrotas: { $losses }
    Blackjacks: { $blackjacks } · bonos: { $bonuses }
    Mayor ganancia: { $best }
    Mejor racha de victorias: { $streak }
stats-mistakes = Pérdida promedio por errores: { $cost }
graph-title = Saldo: { $balance }
graph-caption = 📈 { $name }: el saldo tras cada ronda. Rondas en el gráfico: { $rounds }.

achievements-title = 🏅 <b>Logros</b> · { $name } · { $earned } de { $total }
achievements-anywhere = En cualquier juego
achievement-unlocked = Logro: { $name }
achievement-blackjack = Blackjacks: { $count }
achievement-four-hands = Cuatro manos en una casilla
achievement-redouble = Victoria tras redoblar
achievement-five-cards = Bono por 21 con cinco cartas
achievement-six-cards = Bono por 21 con seis cartas
achievement-seven-cards = Bono por 21 con siete cartas
achievement-mixed-678 = Bono por 6-7-8
achievement-suited-678 = Bono por 6-7-8 del mismo palo
achievement-mixed-777 = Bono por 7-7-7
achievement-suited-777 = Bono por 7-7-7 del mismo palo
achievement-super-777 = Superbono 50:1
achievement-five-wins = Victorias seguidas: { $count }
achievement-veteran = Rondas de un mismo juego: { $count }
achievement-week-streak = Bonos diarios seguidos: { $count }
achievement-double-won = Victoria tras doblar
achievement-split-won = Todas las manos ganadas tras separar
achievement-right-run = Jugadas correctas seguidas: { $count }
achievement-puzzle-streak = Retos del día seguidos: { $count }
achievement-perfect-puzzles = Retos del día sin errores: { $count }
achievement-finisher = Torneos terminados: { $count }
achievement-trophies = Trofeos: { $count }

words-top-chat = chat, grupo, este chat
words-top-all = todos, general, global
words-top-week = semana, semanal, esta semana
words-top-last = pasada, anterior, semana pasada, la semana pasada, sem. pasada
words-top-ever = histórico, historico, siempre, de siempre
words-top-rich = fortunas, ricos, los más ricos, los mas ricos
words-top-hide = ocultar, ocultarme
words-top-show = mostrar, mostrarme
words-top-skill = precisión, precision, aciertos
words-top-net = ganancias, ganancia
