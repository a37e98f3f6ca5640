## Questions about a hand or a term

hint-usage = Write your hand and the dealer's card, and I will say how to play it and why:
    <code>/hint 16 vs 10</code>
    <code>/hint A7 vs 9</code>
    <code>/hint 8 8 against an ace</code>
    <code>/hint 12 vs 7 after a double</code>
hint-not-understood = I could not read that hand. It takes a total from 4 to 20 or the cards themselves, and then one dealer's card, from 2 to an ace.
hint-bust = That is over 21: a bust, with no move left.
hint-21 = 21 needs no move: it stands by itself. And decline insurance, which does not pay.
hint-no-choice = By this table's rules such a hand has no choice: it stands by itself.
hint-game = <i>{ $game }</i>
hint-own-hand = 💡 You are playing such a hand now. A hinted move will not count as right.
why-nothing = There is nothing to explain yet. Make a move, or ask about any hand: “16 vs 10”.
refusal-own-hand = You are playing such a hand now, and hints are off there. Ask after your move.
refusal-puzzle-hint = That hand is in your daily puzzle, which has no hints. Answer it, and I will explain.

glossary-title = 📚 <b>Glossary</b>

    Pick a word, or just ask: “what is a split?”
term-here = <i>{ $game }, at this table:</i>
term-not-here = There is no such move here.
term-no-bonuses = There are no bonuses for 21 here.
term-blackjack = A <b>blackjack</b> is 21 on the first two cards: an ace and a card worth 10. It pays 3:2. It is also the game's name: you must get more than the dealer, but not over 21.
term-hit = <b>“Hit”</b> takes one card. You may take as many as you like, but over 21 is a bust, and loses.
term-stand = <b>“Stand”</b> takes no more cards. The dealer plays next, and the totals are compared.
term-double = <b>“Double”</b> stakes as much again, for exactly one card. It is mostly how 10 and 11 are played.
term-redouble = A <b>redouble</b> doubles a hand that is doubled already: the stake doubles once more, for one more card.
term-split = <b>“Split”</b> makes two hands of a pair, two cards of equal value, each with its own stake. Aces and eights are usually split, and tens and fives never.
term-surrender = <b>“Surrender”</b> ends the hand and gives half of the stake back. It pays only with the worst hands, such as 16 against an ace.
term-insurance = <b>Insurance</b> is a side bet that the dealer's ace makes a blackjack. It loses on average, so decline it.
term-even-money = <b>“Even money”</b> pays a blackjack 1:1 at once against an ace, in place of 3:2 with the risk of a push. On average it is better to decline.
term-soft = A <b>soft hand</b> counts an ace as 11: A and 6 make 7/17. One card cannot bust it, since the ace turns into a 1. Every other hand is <b>hard</b>.
term-bust = A <b>bust</b> is a total over 21. Yours loses at once, even if the dealer busts later.
term-push = A <b>push</b> is a tie: you and the dealer have the same total. The stake comes back.
term-box = A <b>box</b> is a place for a bet. Each gets its own cards, and you may take several: <code>/bet 100 50</code>.
term-dealer = The <b>dealer</b> plays for the house, after everyone else, with one card face up from the start. The dealer has no choices, and draws by a fixed rule.
term-bonus = A <b>bonus for 21</b> is a higher payout in the Spanish games: for five cards or more, for 6-7-8 and for 7-7-7. The <b>daily bonus</b> is free { -chips }: /bonus.
term-accuracy = <b>Accuracy</b> is the share of your moves at tables that were right. Luck, the size of a bet and practice play no part in it. A hinted move does not count as right.
button-term = 📚 Glossary
button-term-blackjack = Blackjack
button-term-hit = Hitting
button-term-stand = Standing
button-term-double = Doubling
button-term-redouble = Redoubling
button-term-split = Splitting
button-term-surrender = Surrendering
button-term-insurance = Insurance
button-term-even-money = Even money
button-term-soft = Soft hand
button-term-bust = Bust
button-term-push = Push
button-term-box = Box
button-term-dealer = Dealer
button-term-bonus = Bonus for 21
button-term-accuracy = Accuracy

## Words in questions: lower case. `word*` stands for any ending.

words-ask-against = against, vs, versus
words-ask-dealer = dealer*
words-ask-own = i, my, me
words-ask-soft = soft
words-ask-pair = pair, two
words-ask-cards = cards, card
words-ask-doubled = after a double, after doubl*, doubled
words-ask-split = after a split, after split*
words-ask-suited = suited
words-ask-not-cards = a, as, at
words-ask-why = why, what was wrong, how come
words-ask-meaning = what, whats, who, how, when, mean*, define, explain, tell me
# From two to twenty, in order. Spaces separate the forms of one word.
words-ask-numbers = two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
# From the ace to the king, in order.
words-ask-ranks = ace aces, twos deuce*, threes, fours, fives, sixes, sevens, eights, nines, tens picture* face, jack jacks, queen*, king*
words-term-blackjack = blackjack*, black jack, natural
words-term-hit = hit, hitting
words-term-stand = stand, standing, stay
words-term-double = doubl*
words-term-redouble = redoubl*, re doubl*, double again
words-term-split = split*, pair, pairs
words-term-surrender = surrender*, rescue
words-term-insurance = insur*
words-term-even-money = even money
words-term-soft = soft, hard, ace, aces
words-term-bust = bust*
words-term-push = push, tie
words-term-box = box, boxes
words-term-dealer = dealer*
words-term-bonus = bonus*
words-term-accuracy = accura*
