## Lessons. A rule's hands and move are worded from its data, and its reason is `thumb-<reason>`.

learn-title = 🎓 <b>Learn to play</b> · { $game }
learn-about = There are { $lessons } short lessons, each with up to three rules and five hands to try them on. In a quarter of an hour you will play almost without a mistake.
learn-progress = Lessons done: { $done } of { $lessons }.
learn-finished = You have done every lesson. Practice and the daily puzzle will keep you in form.
learn-due = Hands that you got wrong are due again: { $count }.
learn-in-private = Lessons and practice are in the bot's private chat.
lessons-title = 🎓 <b>Lessons</b> · { $game }

    The most useful come first. Below them are the other games' courses.
lesson-heading = 🎓 <b>{ $title }</b>
    Lesson { $number } of { $lessons } · { $game }
lesson-done = That is the lesson done.
course-done = 🏁 You have finished the course! Now to the table: after any mistake there is a “Why?” under the result.
lesson-no-tens = This game's decks have no 10s (the pictures stay). Busts are rarer, so you take a card more often.
button-lessons = Lessons
button-lesson = Lesson { $number }: { $title }
button-try-lesson = Try it ›
button-skip-lesson = I know this
button-crib = Crib sheet
button-course = Another course: { $game }

lesson-title-basics = A card or not
lesson-title-surrender = When to give up
lesson-title-double = A second stake
lesson-title-soft = Hands with an ace
lesson-title-pairs = Pairs
lesson-title-exceptions = Exceptions
lesson-title-soft-double = Doubling with an ace
lesson-title-more-pairs = The other pairs
lesson-title-doubled = After a double
lesson-title-more-doubles = Bolder doubles
lesson-title-bonus = Playing for a bonus

lesson-about-basics = The aim is to get more than the dealer, but not over 21: that is a bust, and loses. Pictures (J, Q, K) count 10, and an ace (A) 11 or 1. “Hit” takes a card, and “Stand” stops. One of the dealer's cards is face up: “against 2–6” means that one. Hands with an ace as 11 come later.
lesson-about-surrender = “Surrender” gives up half of the bet and ends the hand. It works only on the first two cards; with more, play as before.
lesson-about-double = “Double” stakes as much again, for exactly one card. If there is no such button, just hit. Insurance is a side bet that the dealer's ace makes a blackjack: 21 in two cards.
lesson-about-soft = While an ace counts 11, the hand is <i>soft</i>: A and 6 make 7/17. One card cannot bust it, since the ace turns into a 1. The earlier rules were for the other hands, the <i>hard</i> ones.
lesson-about-pairs = “Split” makes two hands of two equal cards, each with its own stake. Never split tens or fives: 20 and 10 are good as they are.
lesson-about-exceptions = A few common hands on which the general rule is slightly wrong.
lesson-about-soft-double = A soft hand cannot bust, so against a weak dealer it is doubled. If it is too late to double, play as before.
lesson-about-more-pairs = The last three rules on pairs. Otherwise, play a pair as an ordinary total.
lesson-about-doubled = In this game a double is not the end. You cannot simply hit any more, but you can “Surrender”: end the hand and get half of the whole stake back.
lesson-about-more-doubles = The dealer busts most often with a 4, 5 or 6. Then a more modest hand is worth raising too.
lesson-about-bonus = A 21 of five cards or more pays at least 3:2. So a long hand sometimes draws where a short one would stand.

thumb = { $hands }: { $move }
thumb-hands-hard = { $totals }
thumb-hands-soft = Soft { $totals }
thumb-hands-pair = { $totals }
thumb-hands-doubled = After a double, { $totals }
thumb-hands-doubled-soft = After a double, soft { $totals }
thumb-hands-insurance = The dealer has an ace
thumb-from-cards = { $hands } ({ $cards } cards or more)
thumb-any-total = as a rule
thumb-up-to = { $total } or less
thumb-from = { $total } or more
thumb-and = { $first } and { $last }

thumb-draw = The dealer draws to at least 17. With less than that, you win only if the dealer busts.
thumb-stop = Another card would most likely bust you.
thumb-weak-dealer = This is the exception: with a small card the dealer often busts. Leave the risk there.
thumb-weak-dealer-no-tens = This is the exception: with a small card the dealer often busts, and your own risk is high by now.
thumb-surrender = Such a hand loses about three times in four. Half of the bet is cheaper.
thumb-surrender-early = The ace makes a blackjack almost one time in three, and you can leave before it does.
thumb-surrender-16 = 16 is the worst total: too high to draw to, and too low to win.
thumb-surrender-ace = With an ace the dealer seldom busts, and usually gets more than 17.
thumb-double-strong = One card often makes 18 to 21, and the dealer starts behind you.
thumb-double-eleven = 11 is the best start: any picture makes 21, and nothing busts it.
thumb-double-weak-dealer = The dealer often busts, and you cannot.
thumb-insurance = The dealer's blackjack is too rare for insurance to pay. Decline, even with a blackjack of your own.
thumb-soft-draw = It can hardly get worse, and may well get better.
thumb-soft-stop = The hand is good already, and a card tends to spoil it.
thumb-soft-18 = This is the exception: 18 mostly loses to a strong card, and one more try cannot bust it.
thumb-split-aces = In place of an awkward 12 you get two hands that each start from 11.
thumb-split-eights = In place of the worst total, 16, you get two hands with hopes of 18.
thumb-split-always = 16 and 12 are poor totals, while an 8 and an ace are good starts.
thumb-split-small = They are weak together, and the dealer is not strong. With a good card, each hand can be doubled too.
thumb-split-weak-dealer = The dealer often busts, and then you win two stakes in place of one.
thumb-split-nines = 18 is a little short against an 8 or a 9, and a nine can make 19.
thumb-split-fours = Only against the weakest cards, in the hope of a double.
thumb-soft-double = These are the cards with which the dealer busts most often.
thumb-soft-double-4 = The dealer is a little stronger, so your hand must be too.
thumb-soft-double-3 = Against a 3, only with the best of these hands.
thumb-twelve = Only a card worth 10 busts you, and with a 2 or a 3 the dealer does not bust often enough.
thumb-long-sixteen = It is too late to surrender, and some of the small cards that would save you are gone. The difference is tiny.
thumb-fourteen = Against the dealer's weakest cards, even 14 is better left alone.
thumb-thirteen = A 6 is the card with which the dealer busts most often.
thumb-doubled-stand = The stake is already double: mostly all that is left is to wait for the dealer.
thumb-rescue = Such a hand loses about three times in four. Save half of it.
thumb-redouble = A small card came, and the total is again a good one to double.
thumb-redouble-soft = As it is, the hand wins only if the dealer busts, and one more card cannot bust it.
thumb-bonus-soft = It cannot bust, and an ace, a 2 or a 3 leads towards a bonus.
thumb-bonus-four = The fifth card may make a 21 with a bonus, which outweighs the risk.
thumb-bonus-five = And a 21 of six cards pays 2:1.
