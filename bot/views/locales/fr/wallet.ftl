# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## Chips

balance-title = 💰 Solde : <b>{ $balance }</b>
balance-in-play = Et en jeu : { $chips }
bonus-paid = 🎁 Le bonus du jour est à vous !
    Solde : <b>{ $balance }</b> ({ $paid })
bonus-claimed = Vous avez déjà pris le bonus du jour.
    Solde : <b>{ $balance }</b>
bonus-streak = Série : { $days } { $days ->
    [one] jour
   *[other] jours
  } { $bar }
bonus-next = Le prochain : { $chips } dans { $wait }.
bonus-place = 🎯 Votre rang en précision cette semaine : <b>{ $place }</b> · { $net }
rescue-paid = 🛟 La maison vous recave ! Solde : { $balance } ({ $paid }).
rescue-wait = Prochains { -chips } dans { $wait }.
rescue-not-needed = La maison ne vous recave que s’il vous manque de quoi miser le minimum. Avec vos { -chips } en jeu, vous avez encore assez.
reminder = 🎁 Votre bonus du jour vous attend.
reminders-on = 🔔 Je vous enverrai un rappel par jour, après { $hour }{"\u00A0"}h, si le bonus n’est pas pris.
reminders-off = 🔕 Les rappels sont désactivés.
button-remind-on = 🔔 Me rappeler le bonus
button-remind-off = 🔕 Arrêter les rappels
button-news = 📣 Annonces
button-news-on = 🔔 Recevoir les annonces
button-news-off = 🔕 Arrêter les annonces
news-on = 🔔 Les annonces sont activées.
news-off = 🔕 Les annonces sont désactivées.
bad-switch = Je n’ai pas compris : écrivez « activer » ou « désactiver ».
streak-forgiven = L’absence d’hier est pardonnée : votre série continue.
streak-ended = Votre dernière série ({ $days }) a pris fin : vous avez manqué deux jours de suite.
day-done = ✅ <b>C’est tout pour aujourd’hui.</b>
    Revenez demain pour la suite.
