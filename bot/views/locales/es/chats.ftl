# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Settings

settings-title = ⚙️ <b>Ajustes de la mesa</b> · { $game }
settings-note = Rigen desde la próxima ronda y no afectan a las apuestas ya hechas.
settings-admins = Solo los admins cambian los ajustes.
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
setting-peek = Carta tapada, el crupier mira
setting-hints = Consejos permitidos
setting-game_locked = Solo los admins eligen el juego
setting-only_topic = Jugar en un solo tema
setting-close = Cerrar la mesa
setting-open = Abrir la mesa
settings-choose-opens = A qué hora abre la mesa ({ $zone }):
settings-choose-closes = A qué hora cierra la mesa ({ $zone }):
settings-other-hour = Elige también la otra hora. Hasta entonces, la mesa abre todo el día.
toast-other-hour = Ahora elige la otra hora.
settings-choose-min_bet = Apuesta mínima por casilla:
settings-choose-max_bet = Apuesta máxima por casilla:
settings-choose-betting_seconds = Tiempo para apostar:
settings-choose-turn_seconds = Tiempo para cada jugada:

admins-only = Solo los admins del grupo pueden hacerlo.
admins-anonymous = ¿Administras de forma anónima? Envía esto en nombre del grupo y vuelve a tocar: { $command }
admins-vouched = Código aceptado. Quien lo recibió puede cambiar los ajustes durante 15 minutos.
admins-code-wrong = No di ese código, o ha caducado. Toca cualquier botón de abajo para obtener otro.
admins-unknown = No pude comprobar tus permisos. Inténtalo de nuevo.
kick-usage = Envía este comando en respuesta a un mensaje de esa persona.
kick-with-my-name = Si era para mí, responde al mismo mensaje con { $command }
kicked = 🚫 { $name } ya no puede jugar en este chat.
unkicked = { $name } puede volver a jugar en este chat.
toast-barred = { $name } ya no juega aquí.
toast-unbarred = { $name } puede volver a jugar.
toast-not-yourself = No puedes excluirte.
