# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
reminder = 🎁 Tu bono diario te espera.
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
streak-forgiven = Lo de ayer queda perdonado: tu racha sigue.
streak-ended = Tu racha anterior ({ $days }) terminó: faltaste dos días seguidos.
day-done = ✅ <b>Eso es todo por hoy.</b>
    Mañana hay más.
