# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Coaching

drill-title = 🎓 <b>Práctica</b> · { $game }
drill-about = Diez manos, sin { -chips }. Las que fallaste salen más a menudo.
drill-number = <b>Mano { $number } de { $hands }</b>
drill-hand = Tienes: { $hand }

    ¿Qué haces?
drill-score = Aciertos: { $right } de { $hands }
puzzle-title = 🧩 <b>Reto del día { $date }</b> · { $game }
puzzle-about = Diez manos, las mismas para todos, de menor a mayor dificultad. Tienes un solo intento.
puzzle-streak = 🔥 Días seguidos: { $days }. Mañana habrá un nuevo reto.
puzzle-others = { $count ->
    [0] Hoy lo terminaste antes que nadie.
   *[other] Promedio de los demás: { $average } de { $hands }. Lo terminaron: { $count }.
  }
puzzle-boast = 🧩 Blackjack, reto del día { $date }. ¿Puedes superarme?

chart-caption = 🧭 <b>{ $game }</b>: la estrategia para las reglas de esta mesa. La fila es tu mano; la columna, la carta del crupier. En una mano suave el as vale 11.
chart-dealer = crupier
chart-hard = Manos duras
chart-soft = Manos suaves (el as vale 11)
chart-pairs = Pares
chart-doubled-hard = Tras doblar: duras
chart-doubled-soft = Tras doblar: suaves
chart-letter-hit = C
chart-letter-stand = P
chart-letter-double = D
chart-letter-split = S
chart-letter-surrender = R
chart-note-otherwise = Si no puedes doblar o rendirte, pide carta.
chart-note-else-stand = Dp, Rp: si no se puede, plántate.
chart-note-cards = P4: plántate, pero pide con cuatro cartas o más.
chart-note-any = Pide si puedes formar 6-7-8 o 7-7-7.
chart-note-suited = Pide si puedes formar 6-7-8 o 7-7-7 del mismo palo.
chart-note-spades = Pide si puedes formar 6-7-8 o 7-7-7 de picas.
chart-note-insurance = No conviene tomar el seguro ni cobrar 1:1.

words-command-chart = estrategia, tabla
words-command-train = práctica, practica, practicar, entrenar, entrenamiento
words-command-puzzle = reto, reto del día, reto del dia, desafío, desafio
command-chart = tabla de estrategia
command-train = practicar sin { -chips }
command-puzzle = reto del día
button-chart = 🧭 Estrategia
button-train = 🎓 Práctica
button-puzzle = 🧩 Reto del día
button-train-again = Diez más
button-share-puzzle = Compartir resultado
button-drill = 🎓 { $kind } · { $game }
stats-costly = Tus errores más caros son con estas manos: { $kinds }. Practícalas con los botones de abajo.
kind-hard = { $points } duro
kind-soft = { $points } suave
kind-pair = par { $points }-{ $points }
