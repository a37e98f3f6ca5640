# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Menu and help

welcome = 👋 <b>¡Te damos la bienvenida a la mesa!</b>
    Jugamos al blackjack con { -chips } virtuales. ¿Nunca has jugado? Te enseño en un cuarto de hora.
welcome-wallet = Tu saldo: { $balance }.
welcome-bonus = 🎁 Tu bono diario te espera.
welcome-back = 👋 <b>¡Hola de nuevo, { $name }!</b> Tu rango: { $title }.
welcome-puzzle = 🧩 Aún no has resuelto el reto del día.
welcome-tournament = 🏆 El torneo del día está en marcha: hay premio para quien lo termine.
welcome-in-round = ▶️ <b>Tienes una ronda sin terminar.</b>
welcome-review = 🎓 Manos por repasar: { $count }.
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
help-words = En privado no hacen falta comandos: «100», «repartir», «carta», «16 contra 10», «qué es separar».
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
button-next = Siguiente ›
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
button-rules = 📖 Reglas
button-seed = 🔒 Juego limpio
button-verify = 🔎 Verificar
button-settings = ⚙️ Ajustes
button-language = 🌐 Idioma
button-help = ❓ Comandos
button-leave = 🚪 Salir
button-forget = 🗑 Borrar datos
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
button-all-commands = Todos los comandos
