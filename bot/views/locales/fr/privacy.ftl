# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## What is kept about a player

forget-question = 🗑 <b>{ $name }, effacer vos données ?</b>

    Vos nom, phrase de mélange, historique, statistiques, titre, succès, trophées et séries de bonus et de défis disparaîtront pour de bon.

    Vous sortirez des classements, mais vos anciens scores y reviendront si vous rejouez.

    Votre identifiant, votre solde avec ses mouvements et la date du dernier bonus sont conservés : les { -chips } de départ ne sont offerts qu’une fois. Une manche jouée à plusieurs est gardée, avec votre phrase, tant qu’elle figure dans l’historique de quelqu’un d’autre.
forget-reminders = Les rappels de bonus seront désactivés.
privacy = 🔐 <b>Ce que le bot conserve sur vous</b>

    • vos identifiant, nom, @pseudo et langue ;
    • votre solde et tous ses mouvements ;
    • vos manches, statistiques, tournois, défis et phrase de mélange ;
    • vos réglages, les blocages et le jour de votre dernière visite.

    Le texte des messages n’est pas conservé. Les autres voient votre nom et vos résultats aux tables et dans les classements ; vous pouvez vous masquer du classement général dans /top. La personne qui gère le bot peut tout voir.

    Pour effacer votre nom et votre historique : /forget. L’identifiant, le solde, les scores masqués et les blocages restent. Les messages déjà envoyés ne changent pas.
button-forget-confirm = Oui, effacer
forget-done = C’est fait : votre nom et votre historique sont effacés.
privacy-backups = Le bot garde ses sauvegardes jusqu’à { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } : les données effacées en disparaissent dans ce délai.
forget-open-rounds = Je termine d’abord pour vous, comme lorsque vous quittez la table :
button-forget-play-out = Terminer et effacer
forget-waiting = Vos coups sont joués, mais d’autres jouent encore. J’effacerai vos données dès la fin de la manche.
toast-round-goes-on = La manche est encore en cours.
forget-balance = Votre solde reste : { $balance }.
