# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## The table

table-title = 🃏 <b>{ $game }</b> · n.º{"\u00A0"}{ $number }
table-closed = Ahora no juega nadie.
evening-title = 🃏 <b>Resumen</b> · rondas: { $rounds }
evening-best = ⭐️ Mejor mano: { $name }
    { $hand }, { $net }
evening-hardest = 🧠 Acierto más difícil: { $name }
    { $matchup }: { $move }.
evening-worst = 💸 Error más caro: { $name }
    { $mistake }
dealer = Crupier:
dealer-blackjack = blackjack
dealer-bust = { $total }, se pasó
hand-bust = se pasó
hand-surrendered = rendición
hand-blackjack = blackjack
hand-stake = apuesta { $amount }
insured = 🛡 Seguro: { $amount }
insurance-offer = El crupier tiene un as. El seguro
    cuesta media apuesta y paga { $odds }.
even-money-offer = «Cobrar 1:1» paga al instante.
balance-line = Saldo: { $balance }
bet-prompt = Haz tu apuesta: de { $min } a { $max }.
group-bet-prompt = 🪙 <b>Apuesten:</b> de { $min } a { $max }
your-bet = Apuesta: <b>{ $bets }</b>
all-in-question = ¿Vas con todo? Apuesta: <b>{ $chips }</b>.
maximum-question = Esta mesa no admite todo tu saldo. ¿Apuestas el máximo, <b>{ $chips }</b>?
next-game = Sigue: <b>{ $game }</b>
    { $seal }
next-round = Próxima ronda: { $seal }
box-heading = <i>Casilla { $number }</i>
box-number = casilla{"\u00A0"}{ $number }
hand-number = mano{"\u00A0"}{ $number }
round-number = n.º{"\u00A0"}{ $number }
queue = 🙋 En espera: { $names }
and-more = { $names } y { $count } más
deal-at = ⏳ Se reparte { $when }
notice-returned = ↩️ { $names }: apuesta devuelta
    por un corte de conexión.
notice-closed = ↩️ { $names }: apuesta devuelta,
    porque la mesa cerró.
notice-removed = ↩️ { $names }: apuesta devuelta,
    ahora no puedes jugar aquí.
notice-seated = 🪑 { $names }: ¡a la mesa!
notice-gave-way = 🔄 { $names }: asiento cedido.
    Para volver, basta con apostar.
notice-one-box = ✂️ { $names }: una casilla extra
    pasó a alguien de la fila.
notice-lapsed = 💤 { $names }: tiempo agotado
    dos veces; el asiento queda libre.
notice-dropped = 🚫 { $names }: la apuesta en espera no entró, porque faltan { -chips } o cambiaron los límites.
notice-new-terms = 🔄 { $names }: cambiaron las reglas y se anuló la apuesta en espera. Hay que apostar de nuevo.
notice-champion = 👑 Mejor precisión la semana pasada:
    { $names }
notice-top-winner = 👑 Mayor ganancia la semana pasada:
    { $names }
waiting-for = ⏳ { $names }: { $when }
broke-bonus = No te alcanza para apostar,
    pero tu bono diario te espera.
broke-rescue = No te alcanza para apostar,
    pero la casa invita: pide { -chips }.
broke-wait = No te alcanza para apostar.
    Más { -chips }: { $when }.
broke-minimum = El mínimo de esta mesa es { $min }
    y tienes menos. Puedes bajarlo.

button-box = +Casilla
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
button-to-wallet = 🃏 Jugar con mis { -chips }
button-to-tournament = 🏆 A la mesa del torneo
button-to-quiz = 🎓 A las preguntas
button-lower-minimum = Bajar el mínimo a { $min }

## Results

outcome-prize = 🎉 { $reason } { $odds }: { $net }
rare-win = ✨ <b>¡Una mano poco común!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPERBONO { $odds }</b> 🎰🎰🎰
    ¡{ $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net }
insurance-won = 🛡 Seguro ganado: { $net }
insurance-lost = 🛡 Seguro perdido: { $net }
round-total = Total: <b>{ $net }</b>
reason-even-money = Cobro 1:1
reason-surrender = Rendición
reason-bust = Te pasas
reason-both-blackjack-loss = Derrota
reason-both-blackjack-push = Empate
reason-blackjack = Blackjack
reason-dealer-blackjack = Derrota
reason-twenty-one = Victoria
reason-dealer-bust = Victoria
reason-higher = Victoria
reason-push = Empate
reason-lower = Derrota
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
brief-blackjack = blackjack
brief-bonus = bono { $odds }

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
refusal-table-closed = El torneo terminó y ya no admite apuestas.
refusal-round-begun = La ronda ya empezó.
refusal-not-seated = No estás en la mesa ni en la fila.
refusal-hints-off = En esta mesa no hay consejos.
refusal-game-locked = Aquí el juego lo eligen los admins.
refusal-bets-placed = Ya hay apuestas: el juego no puede cambiar.
refusal-next-round = El juego cambiará en la próxima ronda.
refusal-closed-by-admins = Los admins cerraron la mesa de este chat.
refusal-after-hours = Hora de abrir, cada día: { $time } ({ $zone }).
refusal-tournaments-only = Aquí solo se juegan torneos: /tournament
refusal-table-stays = La mesa queda fija en un solo mensaje ↑
refusal-tournament-played = Ya jugaste todo este torneo.
advice-bonus = Cobra tu bono diario: /bonus
advice-rescue = Pide { -chips } a la casa: /rescue

bad-bet-missing = Indica cuánto quieres apostar.
bad-bet-not-whole = La apuesta debe ser un número entero de { -chips }, mayor que cero.
bad-bet-thousands-apart = Escribe los miles sin puntos ni espacios: /bet 1000 o /bet 1k. El espacio separa las casillas.
bad-bet-too-many = La mesa solo tiene { $boxes } casillas.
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
private-only = Eso solo funciona en un chat privado conmigo.
groups-only = Eso solo funciona en grupos.
in-private = <a href="{ $url }">{ $screen }</a>: se abre en el chat privado.
not-yours = Ese botón es para otra persona.
not-text = Solo entiendo texto y botones.
anonymous = Los admins anónimos y los canales no tienen saldo. Usa los botones de la mesa (/play) o escribe con tu propio nombre.
unknown-command = No te entendí. Escribe una apuesta, o «carta», «me planto», «bono», «saldo». La mesa está en /play, y lo demás, en /menu.
word-ambiguous = Aquí esa palabra tiene dos sentidos. Escribe «{ $first }» o «{ $second }».
text-unread = No entendí el texto que sigue al comando, así que no lo tuve en cuenta.
text-too-long = Es demasiado largo: leo mensajes de hasta { $limit } caracteres.
brought-down = ↓ Estabas jugando en esta mesa.
    Si era para aquí, repítelo.
brought-down-quiz = ↓ Estabas con estas preguntas.
    Si era para aquí, repítelo.
tip-aim = <i>Supera al crupier sin pasar de 21.</i>
tip-spanish = <i>No hay dieces, solo J, Q y K.</i>
    <i>Los 21 largos y raros pagan bonos.</i>
tip-redouble = <i>Puedes doblar dos veces seguidas.</i>
tip-soft = <i>El as vale 1 u 11, según convenga:</i>
    <i>con una carta más no te pasas.</i>
tip-pair = <i>Puedes separar un par en dos manos,</i>
    <i>con una segunda apuesta.</i>
tip-insurance = <i>Apuestas al blackjack del crupier.</i>
    <i>No compensa: mejor sin seguro.</i>
turn-ends = ⏳ El tiempo acaba { $when }
what-next = Ahora no hay jugada que hacer: haz una apuesta, por ejemplo 100. Para preguntar por una mano: «16 contra 10».
