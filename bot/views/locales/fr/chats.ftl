# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## Settings

settings-title = ⚙️ <b>Réglages de la table</b> · { $game }
settings-note = Ils s’appliquent dès la prochaine manche, jamais aux mises déjà placées.
settings-admins = Seuls les admins changent les réglages.
settings-brief = ⚙️ Les réglages sont ouverts plus haut.
button-section-when = 🕕 Où et quand
button-section-stakes = 🪙 Mises, coups
button-section-house = 📖 Règles
button-section-people = 👥 Joueurs
button-section-barred = 🚫 Exclusions
settings-section-when = 🕕 <b>Où et quand jouer</b>
    Fuseau horaire : { $zone }. Si la table reste dans un seul message, je l’épingle, à condition d’en avoir le droit.
settings-section-stakes = 🪙 <b>Mises et coups</b>
    Les changements s’appliquent dès la prochaine manche.
settings-section-house = 📖 <b>Règles maison</b>
    Aucune n’améliore les chances des joueurs. Elles s’appliquent dès la prochaine manche.
settings-section-people = 👥 <b>Joueurs récents</b>
    Appuyez sur un nom pour exclure cette personne du jeu dans ce groupe.
settings-section-barred = 🚫 <b>Exclusions</b>
    Appuyez sur un nom pour réadmettre cette personne.
setting-opens = De { $value }
setting-closes = à { $value }
setting-always = 24 h sur 24
setting-tournaments_only = Tournois seuls, sans table
setting-pinned = Table dans un seul message
setting-min_bet = Mises de { $value }
setting-max_bet = à { $value }
setting-betting_seconds = Miser : { $value }
setting-turn_seconds = Jouer : { $value }
setting-tidy = Effacer mes réponses après 90 s
setting-tournaments_locked = Tournois lancés par les admins
setting-double-9-to-11 = Doubler sur 9–11 seulement
setting-no-resplit = Une seule séparation
setting-no-surrender = Pas d’abandon
setting-hole-card = Carte cachée, non vérifiée
setting-peek = Carte cachée, vérifiée
setting-hints = Conseils autorisés
setting-game_locked = Jeu choisi par les admins
setting-only_topic = Jouer dans un seul sujet
setting-close = Fermer la table
setting-open = Ouvrir la table
settings-choose-opens = Heure d’ouverture de la table ({ $zone }) :
settings-choose-closes = Heure de fermeture de la table ({ $zone }) :
settings-other-hour = Choisissez aussi l’autre heure. D’ici là, la table reste ouverte en continu.
toast-other-hour = Choisissez maintenant l’autre heure.
settings-choose-min_bet = Mise minimale par case :
settings-choose-max_bet = Mise maximale par case :
settings-choose-betting_seconds = Temps pour miser :
settings-choose-turn_seconds = Temps pour jouer un coup :

admins-only = C’est réservé aux admins du groupe.
admins-anonymous = Admin anonyme ? Envoyez ceci au nom du groupe, puis appuyez à nouveau : { $command }
admins-vouched = Code accepté. La personne qui l’a reçu peut modifier les réglages pendant 15 minutes.
admins-code-wrong = Je n’ai pas donné ce code, ou il a expiré. Appuyez sur un bouton ci-dessous pour en obtenir un autre.
admins-unknown = Impossible de vérifier vos droits. Réessayez.
kick-usage = Envoyez cette commande en réponse à un message de la personne.
kick-with-my-name = Si c’était pour moi, répondez au même message par { $command }
kicked = 🚫 { $name } ne peut plus jouer dans ce groupe.
unkicked = { $name } peut de nouveau jouer dans ce groupe.
toast-barred = { $name } ne joue plus ici.
toast-unbarred = { $name } peut rejouer.
toast-not-yourself = Impossible de s’exclure soi-même.
