## Explanations. With its heading and its remark, each fits six lines of 36 columns.

hand-name-against = { $hand } against { $up }
hand-name-up = { $points ->
    [1] an ace
   *[other] { $points }
  }
hand-name-pair = A pair of { $points ->
    [1] aces
    [2] twos
    [3] threes
    [4] fours
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
   *[9] nines
  }
hand-name-soft = Soft { $total }
hand-name-long = { $hand } ({ $cards } cards)
hand-name-blackjack = Blackjack
hand-name-doubled = { $matchup } after a double
hand-name-split = { $matchup } after a split
up-with-points = { $points ->
    [1] With an ace
    [8] With an 8
   *[other] With a { $points }
  }
kind-doubled = { $points } after a double
kind-insurance = insurance

explanation = { $matchup }: <b>{ $best }</b>.
why-move = “{ $move }”
why-move-again = “{ $move }” again
why-mistake = ⚠️ { $matchup }:
    { $better } is better than { $made }.
why-mistake-insured = ⚠️ Insurance does not pay:
    { $better } is better.
why-mistake-even-money = ⚠️ Even money does not pay:
    { $better } is better.
why-close = “{ $move }” comes close.
why-just-as-good = “{ $move }” is right too.
why-close-slip = “{ $move }” is barely worse.
why-slip = “{ $move }” is a slip.
why-blunder = “{ $move }” is a blunder.

why-insurance = Insurance pays { $pays }:1, so it needs a blackjack { $needed } of the time. The dealer's chance is only { $blackjack }.
why-even-money = The dealer has no blackjack { $win } of the time, and you win 3:2. On average that beats a sure 1:1.
why-stand-dealer-busts = { $up } the dealer busts { $dealer } of the time. Leave the risk there: a card busts you { $bust }.
why-stand-lesser-evil = A weak hand, but a card busts it { $bust } of the time. Better to hope for the dealer's bust: { $dealer }.
why-stand-made-hand = A card busts you { $bust } of the time. Without one, you win or push { $holds } of the time.
why-stand-soft = A card tends to spoil this hand: you lose { $theirs } of the time with one, and { $ours } without.
why-stand-doubled = A card costs another stake, and does not repay it: you win { $win } of the time and lose { $lose }.
why-hit-cannot-bust = One card cannot bust you. You win { $ours } of the time with it, and { $theirs } without.
why-hit-dealer-strong = { $up } the dealer usually gets more. You lose { $theirs } of hands as it is, { $ours } with a card.
why-hit-dealer-holds = The dealer does not bust often enough. You lose { $theirs } of hands as it is, { $ours } with a card.
why-hit-soft = { $total } is too little here, and a card cannot bust it. You win { $ours } with one, and { $theirs } without.
why-bonus = The bonus decides it: { $bonus } of the time you make a 21 that pays extra. That is worth a card.
why-jackpot = One more seven of that suit pays 50:1. The chance is only { $bonus }, but it decides the matter.
why-double-one-card = You have the edge: you win { $win } of the time and lose { $lose }. This is when to raise the stake.
why-double-dealer-busts = { $up } the dealer busts { $dealer } of the time, and one card cannot bust you. Raise the stake.
why-double-again-later = The second double decides it: { $again } of cards leave a hand that is worth doubling again.
why-double-rescue-later = One card makes 18 to 21 { $good } of the time, and after a bad one you can still save half.
why-double-to-draw = Only a double buys a card now. You win { $ours } of the time with one, and { $theirs } without.
why-no-double-no-edge = You have no edge: doubled, you win { $win } of the time and lose { $lose }. Do not raise the stake.
why-no-double-weak-card = One card makes 18 to 21 only { $good } of the time: too seldom to double against this dealer.
why-no-double-keep-drawing = One card may not be enough. Free to draw, you win { $ours } of the time; doubled, { $theirs }.
why-no-raise-blackjack = The dealer gets a blackjack { $blackjack } of the time, and takes both stakes. Do not add the second.
why-split-aces = Together they make only 12. Apart, each starts from 11, and makes 21 at once { $ten } of the time.
why-split-better-start = Together they make { $total }, which wins { $theirs } of the time. Apart, each hand wins { $ours }.
why-split-dealer-busts = { $up } the dealer busts { $dealer } of the time. Two hands make more of that than one.
why-split-two-stakes = Each hand wins { $win } of the time and loses { $lose }. Two of those earn more than one.
why-split-loses-less = It costs less: whole, it loses { $theirs } of the time, and each of two new hands { $ours }.
why-no-split-good-hand = Keep it whole: { $total } loses { $ours } of the time, and each of two new hands { $theirs }.
why-no-split-weak-hands = The pair would make two weak hands, and each loses its stake { $lose } of the time.
why-hit-seventeen = 17 wins only if the dealer busts, which is { $theirs } of the time. With a card you win { $ours }.
why-bonus-not-double = The bonus decides it: by drawing you get one { $bonus } of the time. A double would spoil that.
why-double-good-card = One card makes 18 to 21 { $good } of the time. The hand gains on average, so raise the stake.
why-split-then-double = Each hand wins { $win } of the time, and with a good second card you can double it too.
why-surrender = At best you win { $win } of the time and lose { $lose }. Giving up half of the bet is cheaper.
why-surrender-early = The dealer may yet have a blackjack ({ $blackjack }), and in all you lose { $lose }. Half of the bet is cheaper.
why-surrender-doubled = Played out, it loses { $lose } of the time. Giving up half of the doubled stake is cheaper.
why-no-surrender = Giving up costs 50 of 100. Playing costs { $average } on average, as your chance to win is { $win }.
why-no-surrender-ahead = There is no need to give up: this hand gains on average, and your chance to win is { $win }.

averages = Average result on a bet of { $bet }:
averages-move = <b>{ $move }: { $value }</b>
averages-chances = wins { $win }, loses { $lose }
averages-seen = The table's other cards count too.
averages-short-of-chips = These are only the moves that there were { -chips } for.
toast-hint-reason = 💡 Best move: { $best }.

    { $reason }

    A hinted move will not count as right.
toast-hint-only-move = 💡 There is only one move: { $best }.
button-why = Why?
