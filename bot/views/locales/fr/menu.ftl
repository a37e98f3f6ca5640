# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## Menu and help

welcome = 👋 <b>Bienvenue à la table !</b>
    On joue au blackjack avec des { -chips } fictifs. Jamais joué ? Je vous apprends en un quart d’heure.
welcome-wallet = Votre solde : { $balance }.
welcome-bonus = 🎁 Votre bonus du jour vous attend.
welcome-back = 👋 <b>Bon retour parmi nous, { $name } !</b> Votre titre : { $title }.
welcome-puzzle = 🧩 Le défi du jour reste à relever.
welcome-tournament = 🏆 Le tournoi du jour est lancé : un prix pour quiconque va au bout.
welcome-in-round = ▶️ <b>Vous avez une manche en cours.</b>
welcome-review = 🎓 Mains à réviser : { $count }.
button-first-hand = 🃏 Jouer une main à { $count } { $count ->
    [one] { -chips(form: "one") }
    [many] de { -chips }
   *[other] { -chips }
  }
button-resume = ▶️ Reprendre la manche
greeting = 👋 <b>Une partie de blackjack ?</b>
    Cinq places, puis une file d’attente. On ne joue pas d’argent, et les premiers { -chips } sont offerts.
    Ouvrir la table : /play@{ $bot }
button-start-playing = 🃏 Jouer
button-in-private = Ouvrir en privé
button-play-in-private = Jouer en privé
menu-title = ☰ <b>Menu</b>
    Toutes les commandes : /help
help-title = ❓ <b>Commandes</b>
help-brief = /play{ $mention } ouvre la table, /tournament{ $mention } lance un tournoi. Le reste se fait avec les boutons.
help-words = En privé, de simples mots suffisent : « 100 », « distribuer », « carte », « 16 contre 10 », « c’est quoi un split ».
help-groups = Pour jouer entre amis, ajoutez-moi à un groupe et envoyez-y /play. La table a cinq places, et tout le monde joue en même temps.
help-chips = Les { -chips } sont fictifs : on ne peut ni les acheter, ni les vendre, ni les transférer.
help-id = Votre identifiant : <code>{ $id }</code>
help-support = Questions et réclamations : { $contact }
command-play = ouvrir la table
command-bet = miser : 100, ou 100 50 sur deux cases
command-menu = menu
command-balance = solde
command-bonus = bonus du jour
command-rescue = des { -chips } quand vous n’en avez plus
command-rules = règles et gains
command-top = classement
command-stats = statistiques
command-graph = graphique du solde
command-achievements = succès
command-history = manches précédentes
command-verify = vérifier une manche
command-seed = comment marche le mélange vérifiable
command-settings = réglages de la table
command-language = langue · language
command-leave = quitter la table
command-forget = effacer mes données
command-privacy = ce que le bot conserve sur vous
command-help = liste des commandes
command-kick = exclure du jeu (en réponse à un message)
command-unkick = réadmettre au jeu (en réponse à un message)
command-news = annonces : activer ou désactiver
command-player = chercher par identifiant ou @pseudo ; avec un numéro de manche, l’ouvrir
command-grant = donner des { -chips } : à qui et combien
command-take = retirer des { -chips } : à qui et combien
command-ban = bloquer quelqu’un
command-unban = débloquer quelqu’un
command-status = état et fréquentation
command-announce = annonce à tous les joueurs

button-menu = ☰ Menu
button-next = Suite ›
button-back = ‹ Retour
button-play = 🃏 À la table
button-games = 🎲 Choisir un jeu
button-more-games = Autres jeux
button-details = En savoir plus
button-privacy = 🔐 Mes données
button-open-proof = 🔎 Vérifier dans le navigateur
button-balance = 💰 Solde
button-bonus = 🎁 Bonus
button-rescue = 🛟 Se recaver
button-wait = ⏳ Prochains { -chips }
button-top = 🏆 Classement
button-stats = 📊 Statistiques
button-graph = 📈 Graphique
button-history = 🕘 Historique
button-achievements = 🏅 Succès
button-rules = 📖 Règles
button-seed = 🔒 Équité
button-verify = 🔎 Vérifier
button-settings = ⚙️ Réglages
button-language = 🌐 Langue
button-help = ❓ Commandes
button-leave = 🚪 Quitter
button-forget = 🗑 Tout effacer
button-friends = 👥 Entre amis
button-pick-chat = 💬 Choisir une discussion
button-add-to-group = ➕ Ajouter à un groupe
friends-title = 👥 <b>Jouer entre amis</b>
friends-inline = Vous pouvez envoyer une table dans n’importe quelle discussion, même sans moi : choisissez-la, ou tapez-y <code>@{ $bot }</code>.
friends-group = Un groupe qui m’ajoute a aussi son classement et ses réglages de table.
friends-off = Le jeu entre amis est désactivé sur ce bot.
inline-invitation = 🃏 <b>{ $game }</b>
    Une partie ? La table a cinq places. On ne joue pas d’argent, et les premiers { -chips } sont offerts.
bot-description = Blackjack classique et espagnol, en solo ou entre amis dans n’importe quelle discussion. Conseils, analyse des erreurs, défi du jour, tournois et un mélange que vous pouvez vérifier. Les { -chips } sont fictifs : on ne peut ni les acheter, ni les vendre, ni les transférer.
bot-short_description = Du blackjack avec des { -chips } fictifs, en solo ou entre amis, et un mélange vérifiable.

language-title = 🌐 <b>Langue · Language</b>
language-in-group = Les admins choisissent la langue du groupe. Vous pouvez choisir la vôtre en privé avec moi.
language-yours = Votre langue est désormais le français.
unknown-language = Je ne parle pas cette langue.
leave-question = 🚪 <b>{ $name }, quitter la table ?</b>

    Votre mise reste en jeu et je finis la main pour vous : je tire à 11 ou moins, puis je reste.
leave-brief = votre main est encore en jeu. Pour partir quand même, envoyez /leave.
button-leave-confirm = Oui, quitter
button-all-commands = Toutes les commandes
