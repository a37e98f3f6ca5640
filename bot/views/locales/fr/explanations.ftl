# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hand-name-against = { $hand } contre { $up }
hand-name-up = { $points ->
    [1] as
   *[other] { $points }
  }
hand-name-pair = { $points ->
    [1] Paire d’as
   *[other] Paire de { $points }
  }
hand-name-soft = { $total } souple
hand-name-long = { $hand } ({ $cards } cartes)
hand-name-blackjack = Blackjack
hand-name-doubled = { $matchup }, déjà doublé
hand-name-split = { $matchup } après séparation
up-with-points = { $points ->
    [1] Avec un as
   *[other] Avec un { $points }
  }
kind-doubled = { $points } déjà doublé
kind-insurance = assurance
explanation = { $matchup } : <b>{ $best }</b>.
why-move = « { $move } »
why-move-again = « { $move } » encore
why-mistake = ⚠️ { $matchup } :
    { $better }, pas { $made }.
why-mistake-insured = ⚠️ L’assurance ne paie pas :
    plutôt { $better }.
why-mistake-even-money = ⚠️ Le gain 1:1 ne paie pas :
    plutôt { $better }.
why-close = « { $move } » : presque pareil.
why-just-as-good = « { $move } » : juste aussi.
why-close-slip = « { $move } » : à peine pire.
why-slip = « { $move } » : imprécis.
why-blunder = « { $move } » : grosse erreur.
why-insurance = L’assurance paie { $pays }:1 : il faudrait { $needed } de blackjacks. Le croupier n’en a que { $blackjack }.
why-even-money = À { $win } il n’a pas de blackjack, et vous touchez 3:2. En moyenne, c’est mieux que 1:1.
why-stand-dealer-busts = { $up } le croupier saute à { $dealer }. Laissez-lui le risque : le vôtre serait { $bust }.
why-stand-lesser-evil = Main faible, mais une carte saute à { $bust }. Mieux vaut espérer qu’il saute : { $dealer }.
why-stand-made-hand = Une carte vous fait sauter à { $bust }. Sans elle, c’est gain ou égalité à { $holds }.
why-stand-soft = Une carte gâte plutôt la main : vous perdez à { $theirs } avec, et à { $ours } sans.
why-stand-doubled = La carte coûte une mise de plus, à perte : { $win } de gains, { $lose } de pertes.
why-hit-cannot-bust = Une carte ne peut pas sauter. Vous gagnez à { $ours } avec, et à { $theirs } sans.
why-hit-dealer-strong = { $up } le croupier fait souvent plus. Vous perdez à { $theirs } ainsi, à { $ours } en tirant.
why-hit-dealer-holds = Le croupier saute trop peu. Vous perdez à { $theirs } ainsi, à { $ours } en tirant.
why-hit-soft = { $total } est trop peu ici, et rien ne saute. Gain à { $ours } en tirant, à { $theirs } sinon.
why-bonus = Le bonus décide : dans { $bonus } des cas, vous faites un 21 qui paie plus.
why-jackpot = Un autre sept de cette couleur paie 50:1. La chance est de { $bonus }, mais elle décide.
why-double-one-card = L’avantage est à vous : { $win } de gains, { $lose } de pertes. C’est le moment de miser.
why-double-dealer-busts = { $up } le croupier saute à { $dealer }, et vous ne pouvez pas sauter. Misez plus.
why-double-again-later = Le second double décide : { $again } des cartes laissent une main à redoubler.
why-double-rescue-later = { $good } des cartes donnent 18 à 21, et après une mauvaise vous sauvez la moitié.
why-double-to-draw = Seul un double donne une carte. Vous gagnez à { $ours } avec, et à { $theirs } sans.
why-no-double-no-edge = Pas d’avantage : en doublant, vous gagnez à { $win } et perdez à { $lose }.
why-no-double-weak-card = Seules { $good } des cartes donnent 18 à 21. Ici, c’est trop peu pour doubler.
why-no-double-keep-drawing = Une carte peut ne pas suffire. Gain à { $ours } en tirant, à { $theirs } en doublant.
why-no-raise-blackjack = À { $blackjack } le croupier fait blackjack et prend les deux mises. N’en ajoutez pas.
why-split-aces = Ensemble, ils font 12. Séparés, chacun part de 11 et fait 21 d’emblée à { $ten }.
why-split-better-start = Ensemble, c’est { $total }, gagnant à { $theirs }. Séparée, chaque main gagne à { $ours }.
why-split-dealer-busts = { $up } le croupier saute à { $dealer }. Deux mains en profitent plus qu’une.
why-split-two-stakes = Chaque main gagne à { $win } et perd à { $lose }. Deux rapportent plus qu’une.
why-split-loses-less = C’est moins cher : la paire perd à { $theirs }, et chaque nouvelle main à { $ours }.
why-no-split-good-hand = Gardez-la : { $total } perd à { $ours }, et chacune des deux nouvelles mains à { $theirs }.
why-no-split-weak-hands = Cela ferait deux mains faibles, et chacune perd sa mise à { $lose }.
why-hit-seventeen = 17 ne gagne que si le croupier saute : { $theirs }. En tirant, vous gagnez à { $ours }.
why-bonus-not-double = Le bonus décide : en tirant, vous l’avez à { $bonus }. Doubler le gâcherait.
why-double-good-card = { $good } des cartes donnent 18 à 21. La main gagne en moyenne : misez plus.
why-split-then-double = Chaque main gagne à { $win }, et avec une bonne seconde carte on la double aussi.
why-surrender = Au mieux, vous gagnez à { $win } et perdez à { $lose }. Céder la moitié coûte moins.
why-surrender-early = Le croupier peut faire blackjack ({ $blackjack }), et en tout vous perdez à { $lose }. Cédez la moitié.
why-surrender-doubled = Jouée, elle perd à { $lose }. Céder la moitié de la mise doublée coûte moins.
why-no-surrender = Abandonner coûte 50 sur 100 ; jouer, { $average } en moyenne, car vous gagnez à { $win }.
why-no-surrender-ahead = Inutile d’abandonner : cette main rapporte en moyenne, et gagne à { $win }.
averages = Résultat moyen pour { $bet } misés :
averages-move = <b>{ $move } : { $value }</b>
averages-chances = gain { $win }, perte { $lose }
averages-seen = Les autres cartes de la table comptent aussi.
averages-short-of-chips = Seuls figurent les coups que vos { -chips } permettaient.
toast-hint-reason = 💡 Meilleur coup : { $best }.

    { $reason }

    Un coup conseillé ne compte pas comme juste.
toast-hint-only-move = 💡 Un seul coup possible : { $best }.
button-why = Pourquoi ?
