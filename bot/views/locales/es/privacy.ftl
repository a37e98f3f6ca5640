# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## What is kept about a player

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

    Para borrar tu nombre y tu historial: /forget. Se conservan el ID, el saldo, las puntuaciones ocultas y los bloqueos. Los mensajes ya enviados no cambian.
button-forget-confirm = Sí, borrar
forget-done = Hecho: borré tu nombre y tu historial.
privacy-backups = El bot guarda copias de seguridad hasta { $days ->
        [one] { $days } día
       *[other] { $days } días
    }; en ese plazo, los datos borrados desaparecen de ellas.
forget-open-rounds = Primero terminaré de jugar por ti, como cuando dejas la mesa:
button-forget-play-out = Terminar y borrar
forget-waiting = Tus jugadas están hechas, pero otros siguen jugando. Borraré tus datos en cuanto acabe la ronda.
toast-round-goes-on = La ronda sigue en juego.
forget-balance = Tu saldo se conserva: { $balance }.
