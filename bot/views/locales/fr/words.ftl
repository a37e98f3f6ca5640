# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.
# The spaces before : ; ! ? and inside « » are no-break spaces (U+00A0).

## Words that people type: lower case, separated by a comma and a space

words-language = français, francais, french, французский
words-all-in = tapis, tout, tout miser, faire tapis, maximum
words-half = moitié, moitie, la moitié, la moitie
words-thousand = k, mille
words-chips = { -chips(form: "one") }, { -chips }
words-on = oui, activer
words-off = non, désactiver, desactiver
words-game-classic = classique, blackjack classique, vingt-et-un, vingt et un
words-game-spanish = espagnol, blackjack espagnol, 21 espagnol
words-game-vegas = las vegas, blackjack de las vegas
words-game-spanish-casino = casino, espagnol de casino
words-move-hit = tirer, tire, je tire, carte, une carte, encore, une autre, encore une, encore une carte, une autre carte, une de plus, tirer une carte, donne-moi une carte
words-move-stand = rester, reste, je reste, servi, servie, assez, je passe, passe
words-move-double = doubler, double, je double
words-move-split = séparer, separer, sépare, separe, je sépare, je separe, partager, splitter
words-move-surrender = abandonner, abandon, abandonne, j’abandonne, j'abandonne
words-move-insure = assurance, assurer, j’assure, j'assure, oui
words-move-decline = sans assurance, pas d’assurance, pas d'assurance, non, non merci, refuser, je passe, passe
words-move-even_money = gain 1:1, encaisser, paiement 1:1, oui
words-move-deal = distribuer, distribue, donne, donner
words-move-repeat = rejouer, répéter, repeter, même mise, meme mise, remiser
words-move-twice = x2, fois deux, le double
words-move-box = case, nouvelle case, autre case
words-move-clear = effacer
words-move-hint = conseil, indice, un conseil, un indice, donne-moi un conseil, que faire, quoi faire, je fais quoi, que dois-je faire, aide-moi
words-command-play = jouer, jeu, on joue, table, à la table, a la table
words-command-bet = mise, miser, parier
words-command-rules = règles, regles, comment jouer, comment on joue, comment ça marche, comment ca marche, quelles sont les règles, quelles sont les regles, règles du jeu, regles du jeu
words-command-language = langue, langues
words-command-top = classement, classements
words-command-history = historique
words-command-start = bonjour, bonsoir, salut, démarrer, demarrer, commencer
words-command-menu = menu
words-command-help = aide, commandes
words-command-games = jeux, choisir un jeu, autres jeux
words-command-friends = amis, entre amis, jouer entre amis
words-command-balance = solde, portefeuille, { -chips }
words-command-bonus = bonus, bonus du jour
words-command-rescue = recave, se recaver, prendre des { -chips }
words-command-stats = statistiques, profil
words-command-graph = graphique, courbe, courbe du solde
words-command-achievements = succès, succes
words-command-verify = vérifier, verifier, vérification, verification
words-command-seed = équité, equite, phrase
words-command-settings = réglages, reglages, paramètres, parametres
words-command-leave = quitter, partir, sortir
words-command-forget = effacer mes données, effacer mes donnees, supprimer mes données, supprimer mes donnees
words-command-privacy = confidentialité, confidentialite, mes données, mes donnees
words-filler = bon, alors, allez, ben, et, donc, maintenant, stp, svp, s’il, s'il, te, vous, plaît, plait, merci, je, veux, voudrais, moi, montre, montre-moi, voir, mon, ma, mes, la, les
words-command-next = suite, suivant, continuer
