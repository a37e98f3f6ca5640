# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

reminder-last = C’est le dernier rappel. Ils reprendront dès le prochain bonus récupéré.
pin-refused = 📌 Je ne peux pas épingler la table. Admins, donnez-moi le droit d’épingler des messages et je l’épinglerai moi-même.
