# Model-translated from ru.ftl and en.ftl. Corrections from native speakers are welcome.

## Basics

language-name = Español
number = { $value }
# What the chips are called. The texts around it take it for a feminine noun.
-chips = { $form ->
    [one] ficha
   *[plural] fichas
  }
chips = { $count }{"\u00A0"}{ $count ->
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
at-time = a las { $time }
date-format = %d/%m
nameless = Sin nombre
rank-A = A
rank-K = K
rank-Q = Q
rank-J = J

## Words that people type: lower case, separated by a comma and a space

words-language = español, espanol, castellano, spanish, испанский
words-all-in = todo, con todo, voy con todo, el resto, máximo, maximo, máx, max
words-half = mitad, la mitad
words-thousand = k, mil
words-chips = { -chips(form: "one") }, { -chips }
words-on = sí, si, activar, encender
words-off = no, desactivar, apagar
words-game-classic = clásico, clasico, blackjack clásico, blackjack clasico, veintiuno, veintiuna
words-game-spanish = español, espanol, blackjack español, blackjack espanol, 21 español, 21 espanol
words-game-vegas = las vegas, blackjack de las vegas
words-game-spanish-casino = casino, español de casino, espanol de casino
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
words-move-hit = carta, pedir, pido, pedir carta, otra, otra carta, dame, más, mas, una más, una mas
words-move-stand = plantarse, plantarme, me planto, planto, plantar, me quedo, quedarse, basta, paso
words-move-double = doblar, doblo, doble
words-move-split = separar, separo, dividir, divido
words-move-surrender = rendirse, rendirme, me rindo, retirarse, me retiro
words-move-insure = seguro, asegurar, aseguro, sí, si
words-move-decline = sin seguro, no asegurar, no, no gracias, paso
words-move-even_money = cobrar 1:1, cobrar, cobro, pago 1:1, sí, si
words-move-deal = repartir, reparte
words-move-repeat = repetir, repito, otra vez, de nuevo
words-move-twice = x2, el doble, por dos
words-move-box = casilla, otra casilla, nueva casilla
words-move-clear = borrar, limpiar
words-move-hint = consejo, pista
words-command-play = jugar, juego, juguemos, mesa, a la mesa
words-command-bet = apuesta, apostar, apuesto
words-command-rules = reglas, cómo jugar, como jugar, cómo se juega, como se juega
words-command-chart = estrategia, tabla
words-command-train = práctica, practica, practicar, entrenar, entrenamiento
words-command-puzzle = reto, reto del día, reto del dia, desafío, desafio
words-command-language = idioma, idiomas
words-command-top = clasificación, clasificacion, ranking
words-command-history = historial
words-command-start = hola, buenas, inicio, empezar
words-command-menu = menú, menu
words-command-help = ayuda, comandos
words-command-games = juegos, elegir juego, más juegos, mas juegos
words-command-friends = amigos, con amigos, jugar con amigos
words-command-balance = saldo, billetera, { -chips }
words-command-bonus = bono, bono diario
words-command-rescue = pedir { -chips }, rescate
words-command-tournament = torneo, torneos
words-command-stats = estadísticas, estadisticas, perfil
words-command-graph = gráfico, grafico, gráfica, grafica, gráfico del saldo, grafico del saldo
words-command-achievements = logros
words-command-verify = verificar, comprobar
words-command-seed = juego limpio, frase, semilla
words-command-settings = ajustes, configuración, configuracion, opciones
words-command-leave = salir, me voy
words-command-forget = borrar mis datos, eliminar mis datos
words-command-privacy = privacidad, mis datos

## Games

game-classic = Blackjack clásico
game-spanish = Blackjack español
game-vegas = Blackjack de Las Vegas
game-spanish-casino = Casino 21
game-short-classic = Clásico
game-short-spanish = Español
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = el de siempre, con las mejores probabilidades.
game-about-spanish = sin dieces, pero con bonos y opción de redoblar.
game-about-vegas = las reglas de los casinos de EE. UU.
game-about-spanish-casino = el español con reglas de casino: tu 21 gana casi siempre.
games-title = ¿A qué jugamos?
unknown-game = Ese juego no existe.
no-such-game = Ese juego no existe. Prueba con clásico, español, vegas o casino.

## Moves

action-hit = Carta
action-stand = Plantarse
action-double = Doblar
action-split = Separar
action-surrender = Rendirse
action-insure = Seguro
action-decline = Sin seguro
action-even_money = Cobrar 1:1

## The table

table-title = 🃏 <b>{ $game }</b> · ronda{"\u00A0"}{ $number }
table-closed = La mesa está cerrada.
evening-title = 🃏 <b>Resumen de la partida</b> · rondas: { $rounds }
evening-best = ⭐️ Mejor mano: { $name }, { $hand }, { $net }
dealer = Crupier:
dealer-blackjack = blackjack
dealer-bust = { $total }, se pasó
hand-bust = se pasó
hand-surrendered = rendición
hand-blackjack = blackjack
hand-stake = apuesta { $amount }
insured = 🛡 Seguro: { $amount }
insurance-offer = El crupier muestra un as. El seguro cuesta media apuesta y paga { $odds } si tiene blackjack.
even-money-offer = «Cobrar 1:1»: cobras ya tu blackjack a la par, tenga lo que tenga el crupier.
balance-line = Saldo: { $balance }
bet-prompt = Haz tu apuesta: de { $min } a { $max }.
group-bet-prompt = 🪙 <b>Hagan sus apuestas:</b> de { $min } a { $max }
your-bet = Apuesta: <b>{ $bets }</b>
all-in-question = ¿Vas con todo? Apuesta: <b>{ $chips }</b>.
maximum-question = Esta mesa no admite todo tu saldo. ¿Apuestas el máximo, <b>{ $chips }</b>?
next-game = Próxima ronda: <b>{ $game }</b> · { $seal }
next-round = Próxima ronda: { $seal }
box-heading = <i>Casilla { $number }</i>
box-number = casilla{"\u00A0"}{ $number }
hand-number = mano{"\u00A0"}{ $number }
round-number = n.º{"\u00A0"}{ $number }
queue = 🙋 En espera: { $names }
and-more = { $names } y { $count } más
deal-at = ⏳ Se reparte { $when }
notice-returned = ↩️ { $names }: apuesta devuelta por un corte de conexión.
notice-seated = 🪑 { $names }: ¡a la mesa!
notice-gave-way = 🔄 { $names }: asiento cedido. Para volver a la fila, basta con apostar.
notice-one-box = ✂️ { $names }: una casilla extra pasó a alguien de la fila.
notice-lapsed = 💤 { $names }: el tiempo se agotó dos veces seguidas y el asiento queda libre.
notice-dropped = 🚫 { $names }: la apuesta en espera no entró, porque faltan { -chips } o cambiaron los límites.
notice-new-terms = 🔄 { $names }: cambiaron las reglas y se anuló la apuesta en espera. Hay que apostar de nuevo.
notice-champion = 👑 Primer puesto de la semana pasada: { $names }
waiting-for = ⏳ Esperando a { $names }: el tiempo se acaba { $when }
broke-bonus = No te alcanza para apostar, pero tu bono diario te espera.
broke-rescue = No te alcanza para apostar, pero la casa invita: pide { -chips } y sigue jugando.
broke-wait = No te alcanza para apostar. Más { -chips }: { $when }.

button-box = + Casilla
button-twice = ×2
button-halve = ÷2
button-clear = Borrar
button-all-in = Con todo
button-sure = Sí, con todo:
button-all-in-capped = Con todo: máx. { $bet }
button-sure-capped = Sí, con todo: máx. { $bet }
button-edit = Otra apuesta
button-repeat = Repetir
button-deal = Repartir
button-hint = 💡 Consejo
button-queue = A la fila
button-insure-all = Asegurar todas
button-decline-all = Ningún seguro
button-cancel = Cancelar

## Results

outcome-prize = 🎉 { $reason }, { $odds }: { $net }
rare-win = ✨ <b>¡Una mano poco común!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPERBONO { $odds }</b> 🎰🎰🎰
    ¡{ $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net } (apuesta devuelta)
insurance-won = 🛡 Seguro ganado: { $net }
insurance-lost = 🛡 Seguro perdido: { $net }
round-total = Total: <b>{ $net }</b>
result-mistake = ⚠️ Con { $hand } contra { $up }, mejor «{ $better }».
reason-even-money = Cobro 1:1
reason-surrender = Te rindes y pierdes media apuesta
reason-bust = Te pasaste
reason-both-blackjack-loss = Dos blackjacks, gana el crupier
reason-both-blackjack-push = Empate, dos blackjacks
reason-blackjack = Blackjack
reason-dealer-blackjack = Blackjack del crupier
reason-twenty-one = Ganas con 21
reason-dealer-bust = Ganas, el crupier se pasó
reason-higher = Ganas por puntos
reason-push = Empate
reason-lower = Pierdes por puntos
reason-five-cards = 21 con cinco cartas
reason-six-cards = 21 con seis cartas
reason-seven-cards = 21 con siete cartas o más
reason-mixed-678 = 6-7-8 de distinto palo
reason-suited-678 = 6-7-8 del mismo palo
reason-spades-678 = 6-7-8 de picas
reason-mixed-777 = 7-7-7 de distinto palo
reason-suited-777 = 7-7-7 del mismo palo
reason-spades-777 = 7-7-7 de picas
reason-super-777 = 7-7-7 del mismo palo contra un 7 del crupier
brief-even-money = cobro 1:1
brief-surrender = rendición
brief-bust = se pasó
brief-both-blackjack-loss = el crupier también tiene blackjack
brief-both-blackjack-push = dos blackjacks, empate
brief-blackjack = blackjack 3:2
brief-dealer-blackjack = blackjack del crupier
brief-twenty-one = gana
brief-dealer-bust = el crupier se pasó
brief-higher = gana
brief-push = empate
brief-lower = pierde
brief-bonus = bono { $odds }
brief-insurance = seguro { $net }

## Toasts: plain text

toast-bet = Tu apuesta: { $bets }
toast-ready = Apostaste { $bets }. Faltan los demás.
toast-bet-cleared = Apuesta retirada.
toast-queued = En la fila: n.º { $place }. Apuesta: { $bets }
toast-bet-on = { $game }. Tu apuesta: { $bets }
toast-all-in = ¿Con todo, { $chips }? Toca otra vez.
toast-maximum = ¿El máximo, { $chips }? Toca otra vez.
toast-dealt = { $hand }. Crupier: { $up }.
toast-drew = { $card }: tienes { $total }.
toast-bust = { $card }: { $total }, se pasó.
toast-stand = Te plantas en { $total }.
toast-surrender = Te rindes.
toast-insure = Seguro aceptado.
toast-decline = Sin seguro.
toast-even_money = Cobras 1:1.
toast-next-hand = Sigue: { $hand }
toast-net = Total: { $net }
toast-hint = 💡 Mejor jugada: { $best }.

    Promedio, en { -chips }:
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
toast-bonus = 🎁 Bono: { $paid }. Saldo: { $balance }.
toast-bonus-claimed = Bono ya cobrado. El próximo, en { $wait }.
toast-saved = Guardado.
toast-left = Dejaste la mesa.
toast-table-open = Mesa abierta: hagan sus apuestas.

refusal-nothing-to-decide = Ya jugaste. Faltan los demás.
refusal-wrong-phase = Esa jugada no está disponible ahora.
refusal-hit-after-double = Tras doblar no se puede pedir carta.
refusal-split-aces = Los ases separados reciben una sola carta.
refusal-double-needs-two-cards = Solo se puede doblar con dos cartas.
refusal-double-needs-9-to-11 = Aquí solo se dobla con 9, 10 u 11.
refusal-no-more-doubles = Esta mano ya no se puede doblar más.
refusal-not-a-pair = Solo se separan dos cartas de igual valor.
refusal-no-more-hands = En esta casilla no se puede separar más.
refusal-no-surrender = Con esta mano no puedes rendirte.
refusal-no-even-money = Para cobrar 1:1 hace falta un blackjack.
refusal-no-funds = Faltan { -chips }: tienes { $balance }.
refusal-outside-limits = Apuesta por casilla: de { $min } a { $max }.
refusal-too-many-boxes = { $boxes ->
    [1] Aquí se juega con una sola casilla.
   *[other] La mesa solo tiene { $boxes } casillas.
  }
refusal-table-full = Mesa y fila llenas. Vuelve más tarde.
refusal-one-box = Hay fila: una casilla por persona.
refusal-barred = Los admins no te permiten jugar aquí.
refusal-banned = Tu acceso al juego está bloqueado.
refusal-left = No estás en el grupo. ¿Volviste? Envía /play
refusal-muted = Mientras no puedas escribir, no puedes jugar.
refusal-game-just-changed = El juego acaba de cambiar. Espera un minuto.
refusal-table-just-moved = La mesa está justo arriba ↑
refusal-few-boxes = Casillas libres para ti: { $free }.
refusal-no-bet = Primero haz una apuesta.
refusal-nothing-to-repeat = Nada que repetir: haz una apuesta.
refusal-round-in-play = Ronda en curso. Apuesta cuando termine.
refusal-stale = Ese botón ya se usó o ya no vale.
refusal-stale-with-hand = Tienes { $hand }. Ese botón ya no vale.
refusal-double-tap = Un doble toque cuenta una sola vez.
refusal-double-tap-with-hand = Tienes { $hand }. El segundo toque no cuenta.
refusal-time-up = Se acabó el tiempo: jugué por ti.
refusal-unseen = Jugada no hecha: espera a ver las cartas.
refusal-table-closed = Torneo cerrado. Juega con tus { -chips }: /play
refusal-round-begun = La ronda ya empezó.
refusal-not-seated = No estás en la mesa ni en la fila.
refusal-hints-off = En esta mesa no hay consejos.
refusal-game-locked = Aquí el juego lo eligen los admins.
refusal-bets-placed = Ya hay apuestas: el juego no puede cambiar.
refusal-next-round = El juego cambiará en la próxima ronda.
refusal-closed-by-admins = Los admins cerraron la mesa de este chat.
refusal-after-hours = Hora de abrir: { $time } ({ $zone }).
refusal-tournaments-only = Aquí solo se juegan torneos: /tournament
refusal-table-stays = La mesa queda fija en un solo mensaje ↑
advice-bonus = Cobra tu bono diario: /bonus
advice-rescue = Pide { -chips } a la casa: /rescue

bad-bet-missing = Indica cuánto quieres apostar.
bad-bet-not-whole = La apuesta debe ser un número entero de { -chips }, mayor que cero.
bad-bet-thousands-apart = Escribe los miles sin puntos ni espacios: /bet 1000 o /bet 1k. El espacio separa las casillas.
bad-bet-too-many = La mesa solo tiene { $boxes } casillas.
bad-bet-too-long = Ese texto es demasiado largo para una apuesta.
bad-bet-limits = Esa apuesta está fuera de los límites de la mesa.
bad-bet-late = Tu mensaje me llegó tarde, así que no acepté la apuesta. Envíala otra vez.
bet-usage = Puedes apostar de { $min } a { $max } por casilla. Máximo de casillas: { $boxes }.
    Por ejemplo: /bet 100, /bet 100 50, /bet 1k, /bet 50% o /bet todo.

storage-unavailable = No pude guardar la jugada, así que no se hizo. Tu saldo está intacto; inténtalo de nuevo.
internal-error = Algo salió mal. Tu saldo está intacto; inténtalo de nuevo.
too-fast = Vas muy rápido. Espera unos segundos.
drawing-busy = Hay imágenes en cola. Prueba en un minuto.
banned = Tu acceso al juego está bloqueado.
other-topic = En este grupo se juega en otro tema.
admins-only = Solo los admins del grupo pueden hacerlo.
admins-anonymous = ¿Administras de forma anónima? Envía esto en nombre del grupo y vuelve a tocar: { $command }
admins-vouched = Código aceptado. Quien lo recibió puede cambiar los ajustes durante 15 minutos.
admins-unknown = No pude comprobar tus permisos. Inténtalo de nuevo.
private-only = Eso solo funciona en un chat privado conmigo.
groups-only = Eso solo funciona en grupos.
in-private = <a href="{ $url }">{ $screen }</a>: se abre en el chat privado.
kick-usage = Envía este comando en respuesta a un mensaje de esa persona.
kick-with-my-name = Si era para mí, responde al mismo mensaje con { $command }
kicked = 🚫 { $name } ya no puede jugar en este chat.
unkicked = { $name } puede volver a jugar en este chat.
not-yours = Ese botón es para otra persona.
anonymous = Los admins anónimos y los canales no tienen saldo. Usa los botones de la mesa (/play) o escribe con tu propio nombre.
unknown-command = No te entendí. Escribe una apuesta, o «carta», «me planto», «bono», «saldo». La mesa está en /play, y lo demás, en /menu.
word-ambiguous = Aquí esa palabra tiene dos sentidos. Escribe «{ $first }» o «{ $second }».
text-unread = No entendí el texto que sigue al comando, así que no lo tuve en cuenta.

## Menu and help

welcome = 👋 <b>¡Te damos la bienvenida a la mesa!</b>
    Jugamos al blackjack con { -chips } virtuales, mano a mano o con amigos en un grupo.
welcome-wallet = Tu saldo: { $balance }.
welcome-bonus = 🎁 Tu bono diario te espera.
welcome-back = 👋 <b>¡Hola de nuevo, { $name }!</b> Tu rango: { $title }.
welcome-puzzle = 🧩 Aún no has resuelto el reto del día.
welcome-tournament = 🏆 El torneo del día está en marcha: hay premio para quien lo termine.
welcome-in-round = ▶️ <b>Tienes una ronda sin terminar.</b>
button-first-hand = 🃏 Jugar una mano por { $count } { $count ->
    [one] { -chips(form: "one") }
    [many] de { -chips }
   *[other] { -chips }
  }
button-resume = ▶️ Volver a la ronda
greeting = 👋 <b>¿Jugamos al blackjack?</b>
    Hay cinco asientos; el resto hace fila. No es por dinero, y las primeras { -chips } van de regalo.
    Abrir la mesa: /play@{ $bot }
button-start-playing = 🃏 Jugar
button-in-private = Abrir en privado
button-play-in-private = Jugar en privado
menu-title = ☰ <b>Menú</b>
    Todos los comandos: /help
help-title = ❓ <b>Comandos</b>
help-brief = /play{ $mention } abre la mesa y /tournament{ $mention }, un torneo. Lo demás se hace con botones.
help-words = En privado no hacen falta comandos: «100», «repartir», «carta», «me planto», «bono».
help-groups = Para jugar con amigos, agrégame a un grupo y envía allí /play. Hay cinco asientos y todos juegan a la vez.
help-chips = Las { -chips } son virtuales: no se pueden comprar, vender ni transferir.
help-id = Tu ID: <code>{ $id }</code>
help-support = Dudas y quejas: { $contact }
command-play = abrir la mesa
command-bet = apostar: 100, o 100 50 en dos casillas
command-menu = menú
command-balance = saldo
command-bonus = bono diario
command-rescue = pedir { -chips } si se te acaban
command-rules = reglas y pagos
command-chart = tabla de estrategia
command-train = practicar sin { -chips }
command-puzzle = reto del día
command-tournament = torneos
command-top = clasificación
command-stats = estadísticas
command-graph = gráfico del saldo
command-achievements = logros
command-history = rondas anteriores
command-verify = verificar una ronda
command-seed = cómo funciona el barajado verificable
command-settings = ajustes de la mesa
command-language = idioma · language
command-leave = dejar la mesa
command-forget = borrar mis datos
command-privacy = qué guarda el bot sobre ti
command-help = lista de comandos
command-kick = vetar a alguien (en respuesta a su mensaje)
command-unkick = quitar el veto (en respuesta a su mensaje)
command-news = anuncios: activar o desactivar
command-player = buscar por ID o @usuario; con un número de ronda, abre esa ronda
command-grant = dar { -chips }: a quién y cuántas
command-take = quitar { -chips }: a quién y cuántas
command-ban = bloquear a alguien
command-unban = desbloquear a alguien
command-status = estado y actividad
command-announce = anuncio para todos los jugadores

button-menu = ☰ Menú
button-back = ‹ Atrás
button-play = 🃏 A la mesa
button-games = 🎲 Elegir juego
button-more-games = Más juegos
button-details = Más detalles
button-privacy = 🔐 Mis datos
button-open-proof = 🔎 Verificar en el navegador
button-balance = 💰 Saldo
button-bonus = 🎁 Bono
button-rescue = 🛟 Pedir { -chips }
button-wait = ⏳ Más { -chips }
button-top = 🏆 Clasificación
button-stats = 📊 Estadísticas
button-graph = 📈 Gráfico
button-history = 🕘 Historial
button-achievements = 🏅 Logros
button-chart = 🧭 Estrategia
button-train = 🎓 Práctica
button-puzzle = 🧩 Reto del día
button-train-again = Diez más
button-share-puzzle = Compartir resultado
button-drill = 🎓 { $kind } · { $game }
button-rules = 📖 Reglas
button-seed = 🔒 Juego limpio
button-verify = 🔎 Verificar
button-settings = ⚙️ Ajustes
button-language = 🌐 Idioma
button-help = ❓ Comandos
button-leave = 🚪 Salir
button-forget = 🗑 Borrar mis datos
button-friends = 👥 Con amigos
button-pick-chat = 💬 Elegir chat
button-add-to-group = ➕ Agregar a un grupo
friends-title = 👥 <b>Jugar con amigos</b>
friends-inline = Puedes enviar una mesa a cualquier chat, aunque yo no esté en él: elige el chat o escribe allí <code>@{ $bot }</code>.
friends-group = Si me agregas a un grupo, tendrá además su clasificación y sus ajustes de mesa.
friends-off = En este bot el juego con amigos está desactivado.
inline-invitation = 🃏 <b>{ $game }</b>
    ¿Jugamos? Hay cinco asientos. No es por dinero, y las primeras { -chips } van de regalo.
bot-description = Blackjack clásico y español, a solas o con amigos en cualquier chat. Consejos, análisis de errores, reto del día, torneos y un barajado que puedes verificar. Las { -chips } son virtuales: no se pueden comprar, vender ni transferir.
bot-short_description = Blackjack con { -chips } virtuales, a solas o con amigos, y con barajado verificable.

language-title = 🌐 <b>Idioma · Language</b>
language-in-group = El idioma del grupo lo eligen sus admins. Puedes elegir el tuyo en un chat privado conmigo.
language-yours = Ahora tu idioma es el español.
unknown-language = No hablo ese idioma.
leave-question = 🚪 <b>{ $name }, ¿dejas la mesa?</b>

    Tu apuesta sigue en juego y terminaré la mano por ti: pediré carta con 11 o menos y luego me plantaré.
leave-brief = tu mano sigue en juego. Para salir de todos modos, envía /leave.
button-leave-confirm = Sí, salir

forget-question = 🗑 <b>{ $name }, ¿borro tus datos?</b>

    Se perderán para siempre tu nombre, tu frase de barajado, el historial, las estadísticas, el rango, los logros, los trofeos y las rachas de bonos y de retos.

    Saldrás de las clasificaciones, pero tus puntuaciones volverán si juegas de nuevo.

    Se conservan tu ID, el saldo con sus movimientos y la fecha del último bono: las { -chips } iniciales no se dan dos veces. Una ronda compartida se guarda, con tu frase, mientras siga en el historial de otra persona.
forget-reminders = Se desactivarán los recordatorios del bono.
privacy = 🔐 <b>Qué guarda el bot sobre ti</b>

    • tu ID, nombre, @usuario e idioma;
    • tu saldo y todos sus movimientos;
    • tus rondas, estadísticas, torneos, retos y frase de barajado;
    • tus ajustes, los bloqueos y el día de tu última visita.

    El texto de los mensajes no se guarda. Los demás ven tu nombre y tus resultados en las mesas y las clasificaciones; puedes ocultarte de la general en /top. Quien administra el bot puede verlo todo.

    Para borrar tu nombre y tu historial: /forget. Se conservan el ID, el saldo, las puntuaciones ocultas y los bloqueos. Los mensajes ya enviados y las copias de seguridad del bot no cambian.
button-forget-confirm = Sí, borrar
forget-done = Hecho: borré tu nombre y tu historial.
forget-in-play = Tienes una apuesta en juego. Termina la ronda o deja la mesa: /leave.

## Chips

balance-title = 💰 Saldo: <b>{ $balance }</b>
balance-in-play = Además, en juego: { $chips }
bonus-paid = 🎁 ¡El bono diario es tuyo!
    Saldo: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Ya cobraste el bono de hoy.
    Saldo: <b>{ $balance }</b>
bonus-streak = Racha: { $days } { $days ->
    [one] día
   *[other] días
  } { $bar }
bonus-next = El próximo: { $chips } en { $wait }.
bonus-place = 🎯 Tu puesto en precisión esta semana: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 ¡La casa invita! Saldo: { $balance } ({ $paid }).
rescue-wait = Habrá más { -chips } en { $wait }.
rescue-not-needed = La casa solo invita si no te alcanza para la apuesta mínima. Contando las { -chips } en juego, aún te alcanza.
reminder = 🎁 Tu bono diario te espera. Cóbralo hoy para alargar tu racha.
reminders-on = 🔔 Te avisaré una vez al día, a partir de las { $hour }:00, si no has cobrado el bono.
reminders-off = 🔕 Recordatorios desactivados.
button-remind-on = 🔔 Recordarme el bono
button-remind-off = 🔕 No recordármelo
button-news = 📣 Anuncios
button-news-on = 🔔 Recibir anuncios
button-news-off = 🔕 No recibir anuncios
news-on = 🔔 Anuncios activados.
news-off = 🔕 Anuncios desactivados.
bad-switch = No te entendí: escribe «activar» o «desactivar».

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
top-last = Sem. pasada
top-rich = Fortunas
top-empty = Aún no hay nadie.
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
stats-week = Semana del { $monday }: { $percent } · jugadas: { $count }
stats-costly = Tus errores más caros son con estas manos: { $kinds }. Practícalas con los botones de abajo.
stats-tournaments = 🏆 Torneos: { $played } · terminados: { $finished } · trofeos: { $trophies }
kind-hard = { $points } duro
kind-soft = { $points } suave
kind-pair = par { $points }-{ $points }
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

## History and proofs

history-title = 🕘 <b>Historial</b> · { $name }
history-note = Página { $page }. Toca una ronda para ver sus jugadas. ⚠️ indica que hubo un error.
history-moves = <b>Jugadas</b>
history-more-moves = Otras jugadas: { $count }. Están todas en el archivo del botón «Verificar».
history-missing = Esa ronda no está en tu historial.
history-tournament = 🏆 Ronda de torneo: no afecta a tu saldo.
button-newer = ‹ Más recientes
button-older = Más antiguas ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automática)
move-mistake = ⚠️ { $move }. Era mejor «{ $better }»; el error costó { $cost }

seed-about = 🔒 <b>Barajado verificable</b>

    Una clave secreta fija el orden de las cartas. Antes de las apuestas, la mesa muestra la huella de esa clave y, tras la ronda, /verify revela la clave. No se puede cambiar sin que se note: la huella no coincidiría.
seed-commitment = Huella completa de esta ronda (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, tu frase: { $phrase }
seed-phrase-later = { $name }, tu frase: { $phrase }. Las cartas ya están barajadas, así que contará desde la próxima ronda.
seed-usage = Puedes sumar tu propia frase al barajado: envía /seed y un texto de hasta { $limit } caracteres. Si la pones después de ver la huella, el bot no habrá podido elegir una clave que le convenga.
seed-public = 👁 La frase no es secreta: en una mesa compartida la verá cualquiera que verifique la ronda. Para quitarla: <code>/seed -</code>
seed-removed = Frase eliminada.
button-seed-remove = Quitar la frase
seed-too-long = La frase tiene más de { $limit } caracteres. Acórtala; por ahora sigue la anterior.
proof-title = 🔎 <b>{ $game }</b> · ronda{"\u00A0"}{ $number }
place-private = mesa privada
place-group = mesa de grupo
place-inline = mesa en un chat
place-tournament = torneo
proof-seed = Huella: <code>{ $hash }</code>
    Clave: <code>{ $seed }</code>
proof-phrases = Frases: { $phrases }
proof-how = Compara la huella con la que mostró la mesa. Para verificar cartas y pagos: <code>blackjack-bot verify { $file }</code>
proof-page = Compara la huella con la que mostró la mesa. La página del botón verifica las cartas.
proof-upload = Compara la huella con la que mostró la mesa. Para verificar las cartas, abre la página del botón y elige el archivo { $file }.
proof-none = Aún no hay nada que verificar: termina primero una ronda.
proof-missing = No hay ninguna ronda terminada con ese número. /verify muestra la última.

## Coaching

drill-title = 🎓 <b>Práctica</b> · { $game }
drill-about = Diez manos, sin { -chips }. Las que fallaste salen más a menudo.
drill-number = <b>Mano { $number } de { $hands }</b>
drill-hand = Tienes: { $hand }

    ¿Qué haces?
drill-right = ✅ Correcto: con { $hand } contra { $up }, «{ $action }».
drill-odds = <i>Resultado promedio con una apuesta de { $bet }: { $values }.</i>
drill-score = Aciertos: { $right } de { $hands }
puzzle-title = 🧩 <b>Reto del día { $date }</b> · { $game }
puzzle-about = Diez manos, las mismas para todos, de menor a mayor dificultad. Tienes un solo intento.
puzzle-streak = 🔥 Días seguidos: { $days }. Mañana habrá un nuevo reto.
puzzle-others = { $count ->
    [0] Hoy lo terminaste antes que nadie.
   *[other] Promedio de los demás: { $average } de { $hands }. Lo terminaron: { $count }.
  }
puzzle-boast = 🧩 Blackjack, reto del día { $date }. ¿Puedes superarme?
drill-wrong = ⚠️ Con { $hand } contra { $up }, mejor <b>«{ $best }»</b> que «{ $action }».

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

## Rules

rules-title = 📖 <b>{ $game }</b>
rules-goal = Suma más que el crupier sin pasarte de 21. Las figuras valen 10 y el as, 11 o 1. Blackjack es 21 con las dos primeras cartas, pero no tras separar.
rules-brief = Suma más que el crupier sin pasarte de 21.
rules-terms = Una <i>casilla</i> es un lugar para apostar: cada una recibe sus cartas y puedes ocupar varias. En una <i>mano suave</i> el as vale 11: A y 6 son 7/17, y con una carta más no puedes pasarte.
rules-table = La mesa
rules-limits = Apuestas de { $min } a { $max } por casilla. Casillas: { $boxes }.
rules-decks = { $decks } barajas, que se mezclan antes de cada ronda.
rules-decks-no-tens = { $decks } barajas sin dieces (quedan J, Q y K), que se mezclan antes de cada ronda.
rules-dealer-stands = El crupier pide con 16 o menos y se planta con cualquier 17.
rules-dealer-hits-soft = El crupier pide con 16 o menos y con 17 suave.
rules-no-hole-card = El crupier saca su segunda carta después de los jugadores. Si hace blackjack, también se pierde lo apostado al doblar y separar.
rules-hole-card = El crupier no mira su carta tapada. Si tiene blackjack, también se pierde lo apostado al doblar y separar.
rules-peek = Si muestra un as o una carta que vale 10, el crupier mira enseguida si tiene blackjack.
rules-moves = Jugadas
rules-button-hit = Con «Carta» pides otra; con «Plantarse» te quedas como estás.
rules-button-double = Con «Doblar» duplicas la apuesta y recibes una sola carta.
rules-button-split = Con «Separar» haces dos manos de un par, cada una con su apuesta.
rules-button-surrender = Con «Rendirse» dejas la mano y recuperas media apuesta.
rules-double-two_cards = Se dobla con dos cartas cualesquiera y se recibe una más.
rules-double-any_cards = Se dobla con cualquier número de cartas y se recibe una más.
rules-double-9_to_11 = Solo se dobla con dos cartas que sumen 9, 10 u 11, y se recibe una más.
rules-redouble = Una mano se puede doblar hasta { $times } veces.
rules-split = Los pares se pueden separar, hasta { $hands } manos por casilla.
rules-aces-free = Los ases separados se juegan como cualquier mano.
rules-aces-one_card = Cada as separado recibe una sola carta.
rules-aces-resplit = Cada as separado recibe una sola carta; si sale otro as, se puede volver a separar.
rules-surrender = Puedes rendirte y recuperar media apuesta { $when }.
rules-surrender-first = con las dos primeras cartas
rules-surrender-split = tras separar
rules-surrender-double = tras doblar
rules-no-surrender = No hay rendición.
rules-insurance = El seguro contra un as cuesta media apuesta y paga { $odds }.
rules-even-money = Con blackjack contra un as puedes cobrar 1:1 de inmediato, sin riesgo.
rules-payouts = Pagos
rules-pays = Ganar paga 1:1 y el blackjack, 3:2; si hay empate, se devuelve la apuesta.
rules-tie-dealer = Dos blackjacks: gana el crupier.
rules-tie-push = Dos blackjacks: empate.
rules-tie-player = Dos blackjacks: ganas tú.
rules-tie-player_unless_ace = Dos blackjacks: ganas tú, pero contra un as es empate.
rules-21-wins = Tu 21 solo pierde contra un blackjack del crupier.
rules-bonuses = Bonos por 21
rules-super-same-suit = , si también es de ese palo
rules-super-unsplit = , pero no tras separar
rules-bonus-doubled = Los bonos se pagan también tras separar y tras doblar.
rules-bonus-undoubled = Los bonos se pagan tras separar, pero no tras doblar.
rules-surprises = Lo que cambia en este juego
surprise-dealer-blackjack = El blackjack del crupier le gana a todo, incluso a tu blackjack y a tu 21.
surprise-early-surrender = Puedes rendirte antes de que se conozca la segunda carta del crupier.
surprise-cheap-insurance = El seguro paga 1:1, no 2:1.
surprise-seven-cards = Un 21 con siete cartas paga menos que uno con seis.
surprise-tie-under-ace = Contra un as, dos blackjacks empatan; por eso se ofrece cobrar 1:1.
surprise-peek-under-ace = Con un as, el crupier también mira si tiene blackjack, después del seguro.
rules-edge = Ventaja de la casa si juegas sin errores
rules-edge-house = Las reglas especiales de esta mesa solo pueden aumentarla.

## Settings

settings-title = ⚙️ <b>Ajustes de la mesa</b> · { $game }
settings-note = Rigen desde la próxima ronda y no afectan a las apuestas ya hechas.
settings-admins = Los admins del grupo pueden cambiarlos.
settings-brief = ⚙️ Los ajustes ya están abiertos arriba.
button-section-when = 🕕 Cuándo y dónde
button-section-stakes = 🪙 Apuestas
button-section-house = 📖 Reglas
button-section-people = 👥 Jugadores
button-section-barred = 🚫 Vetos
settings-section-when = 🕕 <b>Cuándo y dónde se juega</b>
    Zona horaria: { $zone }. Si la mesa va en un solo mensaje, lo fijo, siempre que tenga permiso.
settings-section-stakes = 🪙 <b>Apuestas y turnos</b>
    Los cambios rigen desde la próxima ronda.
settings-section-house = 📖 <b>Reglas especiales</b>
    Ninguna favorece a quien juega. Rigen desde la próxima ronda.
settings-section-people = 👥 <b>Jugadores recientes</b>
    Toca un nombre para que esa persona no pueda jugar en este chat.
settings-section-barred = 🚫 <b>Vetos</b>
    Toca un nombre para que esa persona pueda volver a jugar.
setting-opens = Desde { $value }
setting-closes = hasta { $value }
setting-always = Las 24 horas
setting-tournaments_only = Solo torneos, sin mesa
setting-pinned = Mesa en un solo mensaje
setting-min_bet = Apuesta de { $value }
setting-max_bet = a { $value }
setting-betting_seconds = Apostar: { $value }
setting-turn_seconds = Jugar: { $value }
setting-tidy = Borrar mis respuestas tras 90 s
setting-tournaments_locked = Solo los admins crean torneos
setting-double-9-to-11 = Doblar solo con 9–11
setting-no-resplit = Separar solo una vez
setting-no-surrender = Sin rendición
setting-hole-card = Carta tapada, sin mirarla
setting-peek = Carta tapada, el crupier la mira
setting-hints = Consejos permitidos
setting-game_locked = Solo los admins eligen el juego
setting-only_topic = Jugar en un solo tema
setting-close = Cerrar la mesa
setting-open = Abrir la mesa
settings-choose-opens = A qué hora abre la mesa ({ $zone }):
settings-choose-closes = A qué hora cierra la mesa ({ $zone }):
settings-choose-min_bet = Apuesta mínima por casilla:
settings-choose-max_bet = Apuesta máxima por casilla:
settings-choose-betting_seconds = Tiempo para apostar:
settings-choose-turn_seconds = Tiempo para cada jugada:

## For the operator's admins

admin-status = <b>Estado</b>
    Jugadores: { $players }
    En saldos: { $wallets }
    En juego: { $escrow }
    Mesas activas: { $tables }
    Rondas jugadas: { $rounds }
    Cola de escritura: { $queue }
admin-only = Ese comando es solo para quienes administran el bot.
admin-usage = Indica un ID o un @usuario y, si hace falta, un número: /player 123, /player 123 7, /grant 123 500, /take 123 500, /ban 123, /unban 123.
admin-not-yourself = No se puede bloquear a quien administra el bot: ni a ti ni a otra persona.
admin-unknown-player = No encuentro a { $id }. Solo reconozco un @usuario si me ha escrito con ese nombre.
admin-today = Hoy
admin-week = Últimos siete días
admin-usage-of = <b>{ $period }</b>
    Jugadores activos: { $players }, nuevos: { $newcomers }
    Rondas: { $rounds }, grupos: { $groups }
plot-players = Jugadores activos
plot-newcomers = Jugadores nuevos
plot-rounds = Rondas
plot-groups = Grupos
admin-wallet = Saldo: { $balance }, en juego: { $escrow }
admin-is-banned = 🚫 Acceso bloqueado
admin-transfers = <b>Últimos movimientos</b>
admin-rounds = Últimas rondas:
admin-no-such-round = Esa persona no tiene ninguna ronda con ese número.
transfer-start = saldo inicial
transfer-bonus = bono diario
transfer-rescue = ayuda de la casa
transfer-admin = administración
transfer-stake = apuesta
transfer-settle = liquidación
transfer-prize = premio de torneo
told-adjusted = La administración cambió tu saldo: { $change }. Ahora tienes { $balance }.
told-banned = La administración bloqueó tu acceso al juego. Aún puedes borrar tus datos con /forget.
told-unbanned = Ya puedes volver a jugar.
announce-usage = Escribe el texto después del comando: /announce y hasta { $limit } caracteres.
announce-draft = <i>Así lo verán los jugadores. ¿Lo envío? Destinatarios: { $audience }.</i>
announce-sending = <i>Enviando: { $tried } de { $audience }; entregados: { $delivered }.</i>
announce-paused = <i>Envío en pausa: los datos se restauraron de una copia de seguridad. En ella constan { $tried } de { $audience } envíos, pero después pudieron salir más. Si continúas, habrá quien lo reciba dos veces.</i>
announce-sent = <i>Hecho. Entregados: { $delivered } de { $tried }.</i>
announce-stopped = <i>Cancelado. Entregados: { $delivered }.</i>
button-announce-send = 📣 Enviar a todos
alarm-backup = ⚠️ Falló la copia de seguridad: <code>{ $cause }</code>
alarm-new-database = ⚠️ El bot arrancó con una base de datos nueva y vacía: <code>{ $cause }</code>. Si no es su primer arranque, los jugadores y sus { -chips } se perdieron o están en otro lugar: revisa DATABASE_PATH y el volumen.
alarm-row = ⚠️ Un registro dañado pasó a la tabla set_aside y se devolvieron sus apuestas: <code>{ $cause }</code>
doctor-sample = Prueba de conexión: este mensaje desaparecerá enseguida.
admin-too-much = No se puede quitar tanto. { $name }: saldo de { $balance }.
admin-adjusted = Hecho. { $name }: saldo de { $balance }.
admin-banned = { $name }: acceso bloqueado.
admin-unbanned = { $name }: acceso restablecido.

## Tournaments

rounds = { $count }{"\u00A0"}rondas
tournament-setup = 🏆 <b>Nuevo torneo</b>
tournament-rules = Cada participante recibe { $stack } de torneo; tu saldo no se toca. Juegas en privado, cuando quieras: una casilla, apuestas de { $min } a { $max } y sin consejos. Gana quien juegue todas las rondas y termine con más { -chips }.
tournament-rules-brief = Cada quien juega en privado. Gana quien termine con más { -chips }.
tournament-lasts-15 = 15 minutos
tournament-lasts-60 = Una hora
tournament-lasts-1440 = Un día
tournament-daily = Torneo del día
tournament-group = Torneo del grupo
tournament-friends = Torneo entre amigos
tournament-title = 🏆 <b>{ $name }</b> · { $game } · { $rounds }
tournament-ends = ⏳ Termina: { $when }
tournament-over = 🏁 El torneo terminó.
tournament-recounted = ⚠️ Los resultados se recalcularon tras restaurar una copia de seguridad. Sustituyen a los anteriores, si los había.
tournament-prizes = 🎁 Quien termine suma { $each } a su saldo. Si terminan tres, el primer puesto recibe { $first } más; si son seis, el segundo recibe { $second }; si son nueve, el tercero, { $third }.
tournament-empty = No hay rondas jugadas.
tournament-out = sin { -chips }
tournament-entrants = Participantes: { $count }
tournament-trophy = El primer puesto se lleva un trofeo 🏆
tournament-own = Tu puesto: <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = Para tener un puesto hay que jugar al menos una ronda.
tournament-barred = Ahora no puedes jugar en este grupo, así que tampoco en su torneo.
tournament-fine = Por las rondas sin jugar: { $fine }
tournament-prize = 🎁 El premio ya está en tu saldo: { $prize }
tournament-invitation = Empezó un torneo en tu grupo.
tournament-end-question = ¿Terminar el torneo ahora? Yo jugaré las manos pendientes. Quien no haya jugado todas las rondas quedará por debajo de quienes sí.
tournament-unknown = Ese torneo no existe. Revisa el enlace o abre /tournament.
tournament-ended = Ese torneo ya terminó.
tournament-running = Ya hay un torneo en marcha.
tournament-chat-closed = Con la mesa cerrada no hay torneos nuevos.
tournament-admins-only = Aquí los torneos los crean los admins.
tournament-not-yours = Solo lo cierran quien lo creó o los admins.
tournament-above = La clasificación está justo arriba ↑
tournament-begun = ¡Empezó el torneo!
tournament-closing = Calculando los resultados.
tournament-following = Te avisaré en privado cuando empiece un torneo aquí. Para eso, abre antes un chat conmigo y toca «Iniciar». Este mismo botón desactiva el aviso.
tournament-not-following = Ya no te avisaré.
contest-title = 🏆 <b>TORNEO</b> · { $game } · ronda { $number } de { $rounds }
contest-stack = 🪙 Tus { -chips } de torneo: <b>{ $stack }</b>
contest-place = Puesto: { $place }
contest-behind = Puesto: { $place } · a { $gap } del 1.º
contest-done = 🏁 Jugaste todas las rondas. Te diré tu puesto cuando termine el torneo.
contest-out = 🏁 No te alcanza para la apuesta mínima: quedas fuera del torneo.
contest-closed = 🏁 El torneo terminó.
plot-stacks = Las { -chips } de los líderes, por ronda
button-tournament = 🏆 Torneos
button-todays-puzzle = 🧩 Reto del día
button-todays-tournament = 🏆 Torneo del día
button-begin = Empezar
button-enter = Participar
button-enter-daily = Jugar el torneo del día
button-continue = Continuar
button-share = Invitar a amigos
button-own-tournament = ➕ Crear un torneo
button-end = Terminar
button-end-confirm = Sí, terminar
button-another = Otro torneo
button-standings = 🏆 Posiciones
button-follow = 🔔 Avisarme
button-unfollow = 🔕 No avisarme más
