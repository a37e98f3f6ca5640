## Coaching

drill-title = 🎓 <b>Practice</b> · { $game }
drill-about = Ten hands, with no { -chips }. The ones that you got wrong come up more often.
drill-number = <b>Hand { $number } of { $hands }</b>
drill-hand = You: { $hand }

    Your move?
drill-score = Right: { $right } of { $hands }
puzzle-title = 🧩 <b>Daily puzzle { $date }</b> · { $game }
puzzle-about = Ten hands, the same for everyone, from easy to close. You have one attempt.
puzzle-streak = 🔥 Days in a row: { $days }. The next puzzle comes tomorrow.
puzzle-others = { $count ->
    [0] You are the first to finish it today.
    *[other] Others average { $average } of { $hands }. Finished: { $count }.
    }
puzzle-boast = 🧩 Blackjack, the daily puzzle for { $date }. Can you beat it?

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


drill-topic = Theme: { $topic }
review-title = 🔁 <b>Your mistakes</b> · { $game }
review-about = You have missed these before. With each right answer, a hand comes back less often.
review-left = { $count ->
    [0] That is all for today.
   *[other] Still due: { $count }.
  }
review-nothing = Nothing is due. A hand that you get wrong, at a table or in practice, will turn up here.
drill-right = ✅ Right. { $matchup }: { $move }.
quiz-split = You split a pair; this is one hand.
quiz-doubled = You have doubled and got your card.
quiz-insurance = An ace is up: insurance comes first.
quiz-short-of-chips = You lack the { -chips } for a second stake.
quiz-house-rules = House rules: { $rules }.
quiz-mistakes-return = We will go over the misses again.
quiz-over = The questions are over, and that word did nothing at the table.
quiz-not-a-move = A question is open, and it has no such move. Choose an answer below, or go back to the table.
quiz-no-hints = There are no hints here: answer, and then press “Why?”.
quiz-none = No question is open now.
quiz-gone = That question is gone. You can start a new drill.
refusal-no-such-drill = There is no such game or theme. The themes are in /learn, under “Practice”.
refusal-puzzle-closed = That puzzle has closed. Here is today's.
puzzle-streak-late = 🔥 Days in a row: { $days }. The next puzzle is already waiting.

day-card-title = 🧩 <b>Daily puzzle { $date }</b> · { $game }
day-card-empty = Nobody here has solved it yet. Ten hands, one attempt.
day-card-unsolved = the puzzle is still to come
day-card-streak = 🔥{ $days }
day-card-place = 🏆 place { $place }
day-card-more = …and others

themes-about = Ten hands, with no { -chips }. What shall we practise?
theme-pairs = Pairs
theme-soft = Soft hands
theme-long = Long hands
theme-split = After a split
theme-insurance = On insurance
theme-surrender = When to give up
theme-doubled = After a double
theme-bonus = Bonus draws

mastery-caption = 📈 <b>{ $game }</b>: your progress, at tables and in practice.
    ✓ Hands mastered: { $mastered }. That takes two right moves in a row.
    ! Missed: { $missed }.
mastery-missed = You miss: { $kinds }.
mastery-note-mastered = mastered
mastery-note-begun = right once
mastery-note-missed = missed
mastery-note-unmet = not met yet

chart-text-title = 🧭 <b>{ $game }</b>: the strategy in words. Your hand comes first, then the move against the dealer's card.
chart-text-against = against { $up }, { $advice }
chart-text-else = otherwise { $advice }
chart-text-always = always { $advice }
chart-text-else-stand = if you may not, “Stand”
chart-text-cards = from { $cards } cards, “Hit”
chart-text-any = for 6-7-8 or 7-7-7, “Hit”
chart-text-suited = for a suited 6-7-8 or 7-7-7, “Hit”
chart-text-spades = for 6-7-8 or 7-7-7 in spades, “Hit”
chart-text-otherwise = If you cannot double or surrender and nothing else is said, hit.
words-chart-text = text, words

command-learn = lessons, and your mistakes again
command-hint = how to play a hand: 16 vs 10
command-term = the game's terms
words-command-learn = teach me, coach, tutorial
words-command-lessons = lesson, course
words-command-review = mistakes, my mistakes
words-command-why = explain, explain that
words-command-term = glossary, terms
button-learn = 🎓 Learn
button-review = 🔁 Go over mistakes: { $count }
button-train-mixed = A bit of everything
button-themes = Another theme
button-mastery = 📈 My progress
button-chart-text = The same in words
button-solve-puzzle = 🧩 Solve the puzzle
button-practise = Practise this
button-back-to-quiz = Carry on ›
