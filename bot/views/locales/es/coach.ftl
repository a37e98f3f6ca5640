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

drill-topic = Tema: { $topic }
review-title = 🔁 <b>Tus errores</b> · { $game }
review-about = Ya fallaste estas manos. Con cada acierto, una mano vuelve con menos frecuencia.
review-left = { $count ->
    [0] Por hoy está todo repasado.
   *[other] Quedan por repasar: { $count }.
  }
review-nothing = No hay nada que repasar. Si fallas una mano en la mesa o practicando, aparecerá aquí.
drill-right = ✅ Correcto. { $matchup }: { $move }.
quiz-split = Separaste un par; esta es una mano.
quiz-doubled = Ya doblaste y recibiste tu carta.
quiz-insurance = Hay un as: primero, el seguro.
quiz-short-of-chips = Faltan { -chips } para otra apuesta.
quiz-house-rules = Reglas de la mesa: { $rules }.
quiz-mistakes-return = Repasaremos los fallos.
quiz-over = Las preguntas terminaron, y esa palabra no hizo nada en la mesa.
quiz-not-a-move = Hay una pregunta abierta y no tiene esa jugada. Elige una respuesta abajo o vuelve a la mesa.
quiz-no-hints = Aquí no hay pistas: responde y luego pulsa «¿Por qué?».
quiz-none = Ahora no hay ninguna pregunta abierta.
quiz-gone = Esa pregunta ya no existe. Puedes empezar otra práctica.
refusal-no-such-drill = No existe ese juego o tema. Los temas están en /learn, bajo «Práctica».
refusal-puzzle-closed = Ese reto ya cerró. Aquí está el de hoy.
puzzle-streak-late = 🔥 Días seguidos: { $days }. El nuevo reto ya te espera.
day-card-title = 🧩 <b>Reto del día { $date }</b> · { $game }
day-card-empty = Aquí nadie lo ha resuelto aún. Diez manos, un intento.
day-card-unsolved = el reto sigue pendiente
day-card-streak = 🔥{ $days }
day-card-place = 🏆 puesto { $place }
day-card-more = …y otros
themes-about = Diez manos, sin { -chips }. ¿Qué practicamos?
theme-pairs = Pares
theme-soft = Manos suaves
theme-long = Manos largas
theme-split = Tras separar
theme-insurance = El seguro
theme-surrender = Cuándo rendirse
theme-doubled = Tras doblar
theme-bonus = Ir por el bono
mastery-caption = 📈 <b>{ $game }</b>: tu progreso, en la mesa y practicando.
    ✓ Manos dominadas: { $mastered }. Son dos aciertos seguidos.
    ! Con error: { $missed }.
mastery-missed = Fallas con: { $kinds }.
mastery-note-mastered = dominada
mastery-note-begun = un acierto
mastery-note-missed = error
mastery-note-unmet = sin ver
chart-text-title = 🧭 <b>{ $game }</b>: la estrategia en palabras. Primero tu mano, luego la jugada contra la carta del crupier.
chart-text-against = contra { $up }, { $advice }
chart-text-else = si no, { $advice }
chart-text-always = siempre { $advice }
chart-text-else-stand = si no se puede, «Plantarse»
chart-text-cards = desde { $cards } cartas, «Carta»
chart-text-any = para 6-7-8 o 7-7-7, «Carta»
chart-text-suited = para 6-7-8 o 7-7-7 del mismo palo, «Carta»
chart-text-spades = para 6-7-8 o 7-7-7 de picas, «Carta»
chart-text-otherwise = Si no puedes doblar ni rendirte y no se dice otra cosa, pide carta.
words-chart-text = texto, palabras
command-learn = lecciones y repaso de errores
command-hint = cómo jugar una mano: 16 contra 10
command-term = los términos del juego
words-command-learn = aprender, enséñame
words-command-lessons = lecciones, lección, leccion, curso
words-command-review = errores, mis errores, repaso
words-command-why = explica, explícame
words-command-term = glosario, términos
button-learn = 🎓 Aprender
button-review = 🔁 Repasar errores: { $count }
button-train-mixed = Un poco de todo
button-themes = Otro tema
button-mastery = 📈 Mi progreso
button-chart-text = Lo mismo en palabras
button-solve-puzzle = 🧩 Resolver el reto
button-practise = Practicarla
button-back-to-quiz = Continuar ›
