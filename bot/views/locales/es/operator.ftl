# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
admin-month = Últimos 30 días
admin-returns = <b>Nuevos que volvieron</b>
    Al día siguiente: { $day }
    En una semana: { $week }
admin-out-of = { $part } de { $whole } ({ $percent })
admin-features = <b>Personas que usaron</b>
    Lecciones: { $lessons }
    Reto del día: { $puzzle }
    Torneos: { $tournaments }
    Grupos: { $groups }
admin-learning = <b>Precisión</b>
    Tras un curso: { $graduates }
    Los demás: { $others }
admin-accuracy-of = { $percent } (personas: { $players })
admin-not-a-round = { $text } no es un número de ronda.
admin-not-an-amount = { $text } no es una cantidad. Indica un número de 0,5 a mil millones, entero o con una mitad: 1500 o 37,5.
admin-same-number = Varias mesas tienen una ronda { $number }. ¿Cuál abro?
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
