## Coaching

drill-title = 🎓 <b>Practice</b> · { $game }
drill-about = Ten hands, with no { -chips }. The ones that you got wrong come up more often.
drill-number = <b>Hand { $number } of { $hands }</b>
drill-hand = You: { $hand }

    Your move?
drill-right = ✅ Right: with { $hand } against { $up }, “{ $action }”.
drill-odds = <i>Average result on a bet of { $bet }: { $values }.</i>
drill-score = Right: { $right } of { $hands }
puzzle-title = 🧩 <b>Daily puzzle { $date }</b> · { $game }
puzzle-about = Ten hands, the same for everyone, from easy to close. You have one attempt.
puzzle-streak = 🔥 Days in a row: { $days }. The next puzzle comes tomorrow.
puzzle-others = { $count ->
    [0] You are the first to finish it today.
    *[other] Others average { $average } of { $hands }. Finished: { $count }.
    }
puzzle-boast = 🧩 Blackjack, the daily puzzle for { $date }. Can you beat it?
drill-wrong = ⚠️ With { $hand } against { $up }, <b>“{ $best }”</b> is better than “{ $action }”.

chart-caption = 🧭 <b>{ $game }</b>: the strategy for this table's rules. Rows are your hand, columns the dealer's card. A soft hand counts an ace as 11.
chart-dealer = dealer
chart-hard = Hard hands
chart-soft = Soft hands (an ace as 11)
chart-pairs = Pairs
chart-doubled-hard = After a double: hard
chart-doubled-soft = After a double: soft
chart-letter-hit = H
chart-letter-stand = S
chart-letter-double = D
chart-letter-split = P
chart-letter-surrender = R
chart-note-otherwise = If you cannot double or surrender, hit.
chart-note-else-stand = Ds, Rs: if you may not, stand.
chart-note-cards = S4: stand, but hit with four cards or more.
chart-note-any = Hit if 6-7-8 or 7-7-7 is possible.
chart-note-suited = Hit if a suited 6-7-8 or 7-7-7 is possible.
chart-note-spades = Hit if 6-7-8 or 7-7-7 in spades is possible.
chart-note-insurance = Insurance and even money do not pay off.

words-command-chart = strategy
words-command-train = practice, training
words-command-puzzle = puzzle, daily puzzle
result-mistake = ⚠️ With { $hand } against { $up }, “{ $better }” is better.
toast-hint = 💡 Best move: { $best }.

    On average, in { -chips }:
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
command-chart = strategy chart
command-train = practice without { -chips }
command-puzzle = the daily puzzle
button-chart = 🧭 Strategy
button-train = 🎓 Practice
button-puzzle = 🧩 Daily puzzle
button-train-again = Ten more
button-share-puzzle = Share my result
button-drill = 🎓 { $kind } · { $game }
stats-costly = Your costliest mistakes are with: { $kinds }.
kind-hard = hard { $points }
kind-soft = soft { $points }
kind-pair = pair { $points }-{ $points }
