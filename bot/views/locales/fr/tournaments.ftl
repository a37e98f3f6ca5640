# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## Tournaments

rounds = { $count }{"\u00A0"}manches
tournament-setup = 🏆 <b>Nouveau tournoi</b>
tournament-rules = Tout le monde reçoit { $stack } de tournoi ; votre solde n’est pas engagé. Jouez en privé, quand vous voulez : une case, des mises de { $min } à { $max }, sans conseils. Pour gagner, jouez toutes les manches et finissez avec le plus de { -chips }.
tournament-rules-brief = On joue en privé. Qui finit avec le plus de { -chips } l’emporte.
tournament-lasts-15 = 15 minutes
tournament-lasts-60 = Une heure
tournament-lasts-1440 = Un jour
tournament-daily = Tournoi du jour
tournament-group = Tournoi du groupe
tournament-friends = Tournoi entre amis
tournament-title = 🏆 <b>{ $name }</b>
    { $game } · { $rounds }
tournament-ends = ⏳ Fin : { $when }
tournament-over = 🏁 Le tournoi est terminé.
tournament-recounted = ⚠️ Les résultats ont été recalculés après la restauration d’une sauvegarde. Ils remplacent les précédents, s’il y en avait.
tournament-prizes = 🎁 Quiconque va au bout ajoute { $each } à son solde. Si trois personnes terminent, la première gagne { $first } de plus ; à six, la deuxième gagne { $second } ; à neuf, la troisième gagne { $third }.
tournament-empty = Aucune manche jouée.
tournament-out = à sec
tournament-entrants = Inscriptions : { $count }
tournament-trophy = Un trophée pour la première place 🏆
tournament-own = Votre rang : <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = Il faut avoir joué une manche pour figurer au classement.
tournament-barred = Vous ne pouvez pas jouer dans ce groupe pour l’instant, ni donc à son tournoi.
tournament-fine = Pour les manches non jouées : { $fine }
tournament-prize = 🎁 Le prix est ajouté à votre solde : { $prize }
tournament-invitation = Un tournoi a commencé dans votre groupe.
tournament-end-question = Clore le tournoi maintenant ? Je finirai les mains en cours. Les personnes qui n’ont pas joué toutes les manches seront classées après les autres.
tournament-unknown = Ce tournoi n’existe pas. Vérifiez le lien ou ouvrez /tournament.
tournament-ended = Ce tournoi est déjà terminé.
tournament-running = Un tournoi est déjà en cours.
tournament-chat-closed = Pas de tournoi tant que la table est fermée.
tournament-admins-only = Ici, les admins lancent les tournois.
tournament-not-yours = Réservé aux admins et à qui l’a lancé.
tournament-above = Le classement est juste au-dessus ↑
tournament-begun = Le tournoi a commencé !
tournament-closing = Calcul des résultats en cours.
tournament-goes-on = Le tournoi continue.
tournament-following = Je vous préviendrai en privé quand un tournoi commencera ici. Ouvrez d’abord une discussion avec moi et appuyez sur « Démarrer ». Le même bouton désactive l’alerte.
tournament-not-following = Je ne vous préviendrai plus.
contest-title = 🏆 <b>TOURNOI</b> · { $game }
    Manche { $number } sur { $rounds }
contest-stack = 🪙 Vos { -chips } de tournoi : <b>{ $stack }</b>
contest-place = Rang : { $place }
contest-behind = Rang : { $place } · à { $gap } de la tête
contest-done = 🏁 Toutes les manches sont jouées. Je vous donnerai votre rang à la clôture.
contest-out = 🏁 Plus de quoi miser le minimum : le tournoi s’arrête là pour vous.
contest-closed = 🏁 Le tournoi est terminé.
plot-stacks = Les { -chips } des leaders, par manche
button-tournament = 🏆 Tournois
button-todays-puzzle = 🧩 Défi du jour
button-todays-tournament = 🏆 Tournoi
button-begin = Lancer
button-enter = Participer
button-enter-daily = Participer au tournoi du jour
button-continue = Continuer
button-share = Inviter des amis
button-own-tournament = ➕ Mon tournoi
button-end = Clore
button-end-confirm = Oui, clore
button-another = Autre tournoi
button-standings = 🏆 Classement
button-follow = 🔔 Me prévenir
button-unfollow = 🔕 Ne plus me prévenir

words-command-tournament = tournoi, tournois
command-tournament = tournois
