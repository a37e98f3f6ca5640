# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
tournament-title = 🏆 <b>{ $name }</b>
    { $game } · { $rounds }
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
tournament-goes-on = El torneo continúa.
tournament-following = Te avisaré en privado cuando empiece un torneo aquí. Para eso, abre antes un chat conmigo y toca «Iniciar». Este mismo botón desactiva el aviso.
tournament-not-following = Ya no te avisaré.
contest-title = 🏆 <b>TORNEO</b> · { $game }
    Ronda { $number } de { $rounds }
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
button-own-tournament = ➕ Crear torneo
button-end = Terminar
button-end-confirm = Sí, terminar
button-another = Otro torneo
button-standings = 🏆 Posiciones
button-follow = 🔔 Avisarme
button-unfollow = 🔕 No avisarme más

words-command-tournament = torneo, torneos
command-tournament = torneos
