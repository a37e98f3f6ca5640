# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hint-usage = Écrivez votre main et la carte du croupier, et je dirai comment la jouer et pourquoi :
    <code>/hint 16 contre 10</code>
    <code>/hint A7 contre 9</code>
    <code>/hint 8 8 contre as</code>
    <code>/hint 12 contre 7 après un double</code>
hint-not-understood = Je n’ai pas compris cette main. Il faut un total de 4 à 20 ou les cartes elles-mêmes, puis une carte du croupier, du 2 à l’as.
hint-bust = C’est plus de 21 : la main a sauté, il n’y a plus de coup.
hint-21 = 21 ne demande aucun coup : la main reste d’elle-même. Et refusez l’assurance, qui ne paie pas.
hint-no-choice = Selon les règles de cette table, une telle main n’a pas le choix : elle reste d’elle-même.
hint-game = <i>{ $game }</i>
hint-own-hand = 💡 Vous jouez une telle main. Un coup conseillé ne compte pas comme juste.
why-nothing = Rien à expliquer pour l’instant. Jouez un coup, ou demandez une main : « 16 contre 10 ».
refusal-own-hand = Vous jouez une telle main, et les conseils y sont coupés. Demandez après votre coup.
refusal-puzzle-hint = Cette main est dans votre défi du jour, qui est sans conseils. Répondez, et je l’expliquerai.
glossary-title = 📚 <b>Glossaire</b>

    Choisissez un mot, ou demandez : « c’est quoi séparer ? »
term-here = <i>{ $game }, à cette table :</i>
term-not-here = Ce coup n’existe pas ici.
term-no-bonuses = Il n’y a pas de bonus pour 21 ici.
term-blackjack = Un <b>blackjack</b> est un 21 sur les deux premières cartes : un as et une carte de 10 points. Il paie 3:2. C’est aussi le nom du jeu : il faut faire plus que le croupier sans dépasser 21.
term-hit = <b>« Tirer »</b> prend une carte. Vous pouvez en prendre autant que vous voulez, mais au-delà de 21 vous sautez et perdez.
term-stand = <b>« Rester »</b> ne prend plus de carte. Le croupier joue ensuite, et l’on compare les totaux.
term-double = <b>« Doubler »</b> mise autant de nouveau, pour une seule carte. C’est surtout ainsi qu’on joue 10 et 11.
term-redouble = <b>Redoubler</b>, c’est doubler une main déjà doublée : la mise double encore, pour une carte de plus.
term-split = <b>« Séparer »</b> (split) fait d’une paire, deux cartes de même valeur, deux mains, chacune avec sa mise. On sépare d’ordinaire les as et les huit, jamais les dix ni les cinq.
term-surrender = <b>« Abandonner »</b> termine la main et rend la moitié de la mise. Cela ne paie qu’avec les pires mains, comme 16 contre un as.
term-insurance = L’<b>assurance</b> est un pari à part sur un blackjack du croupier avec son as. Elle perd en moyenne, donc refusez-la.
term-even-money = <b>« Gain 1:1 »</b> paie aussitôt un blackjack contre un as, au lieu de 3:2 avec un risque d’égalité. En moyenne, mieux vaut refuser.
term-soft = Dans une <b>main souple</b>, un as vaut 11 : A et 6 font 7/17. Une carte ne peut pas la faire sauter, car l’as passe à 1. Toutes les autres mains sont <b>dures</b>.
term-bust = <b>Sauter</b>, c’est dépasser 21. Vous perdez aussitôt, même si le croupier saute ensuite.
term-push = Il y a <b>égalité</b> quand le croupier et vous avez le même total. La mise est rendue.
term-box = Une <b>case</b> reçoit une mise et ses propres cartes ; vous pouvez en jouer plusieurs : <code>/bet 100 50</code>.
term-dealer = Le <b>croupier</b> joue pour la maison, après tout le monde, avec une carte visible. Il n’a aucun choix et tire selon une règle fixe.
term-bonus = Un <b>bonus pour 21</b> est un gain plus élevé dans les jeux espagnols : pour cinq cartes ou plus, 6-7-8 et 7-7-7. Le <b>bonus du jour</b>, ce sont des { -chips } gratuits : /bonus.
term-accuracy = La <b>précision</b> est la part de vos coups justes à table. La chance, la mise et l’entraînement n’y comptent pas. Un coup conseillé ne compte pas comme juste.
button-term = 📚 Glossaire
button-term-blackjack = Blackjack
button-term-hit = Tirer
button-term-stand = Rester
button-term-double = Doubler
button-term-redouble = Redoubler
button-term-split = Séparer
button-term-surrender = Abandonner
button-term-insurance = Assurance
button-term-even-money = Gain 1:1
button-term-soft = Main souple
button-term-bust = Sauter
button-term-push = Égalité
button-term-box = Case
button-term-dealer = Croupier
button-term-bonus = Bonus pour 21
button-term-accuracy = Précision
words-ask-against = contre, face à
words-ask-dealer = croupier*
words-ask-own = ai, moi, mes
words-ask-soft = souple*
words-ask-pair = paire, deux
words-ask-cards = cartes
words-ask-doubled = après un double, après avoir doublé, doublé*
words-ask-split = après séparation, séparé*
words-ask-suited = même couleur
words-ask-not-cards = a, j, d
words-ask-why = pourquoi
words-ask-meaning = quoi, que, qu, qui, comment, quand, signifie, expliqu*
words-ask-numbers = deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, dixsept, dixhuit, dixneuf, vingt
words-ask-ranks = as, deux, trois, quatre, cinq, six, sept, huit, neuf, figure* bûche*, valet*, dame*, roi rois
words-term-blackjack = blackjack*
words-term-hit = tirer
words-term-stand = rester
words-term-double = doubl*
words-term-redouble = redoubl*
words-term-split = sépar*, separ*
words-term-surrender = abandon*
words-term-insurance = assur*
words-term-even-money = gain 1
words-term-soft = souple*, dur, dure
words-term-bust = saut*
words-term-push = égalité, egalite
words-term-box = case, cases
words-term-dealer = croupier*
words-term-bonus = bonus
words-term-accuracy = précision, precision
