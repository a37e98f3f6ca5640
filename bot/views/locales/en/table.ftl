## The table

table-title = 🃏 <b>{ $game }</b> · No.{"\u00A0"}{ $number }
table-closed = Nobody is playing just now.
evening-title = 🃏 <b>How it went</b> · rounds: { $rounds }
evening-best = ⭐️ Best hand: { $name }
    { $hand }, { $net }
evening-hardest = 🧠 Best hard call: { $name }
    { $matchup }: { $move }.
evening-worst = 💸 Costliest mistake: { $name }
    { $mistake }
dealer = Dealer:
dealer-blackjack = blackjack
dealer-bust = { $total }, bust
hand-bust = bust
hand-surrendered = gave up
hand-blackjack = blackjack
hand-stake = stake { $amount }
insured = 🛡 Insurance: { $amount }
insurance-offer = The dealer has an ace. Insurance
    costs half your bet and pays { $odds }.
even-money-offer = “Even money” pays 1:1 at once.
balance-line = Balance: { $balance }
bet-prompt = Place your bet: { $min } to { $max }.
group-bet-prompt = 🪙 <b>Place your bets:</b> { $min } to { $max }
your-bet = Bet: <b>{ $bets }</b>
all-in-question = Go all in? The bet: <b>{ $chips }</b>.
maximum-question = The table cannot take your whole balance. Bet its maximum, <b>{ $chips }</b>?
next-game = Next: <b>{ $game }</b>
    { $seal }
next-round = Next round: { $seal }
box-heading = <i>Box { $number }</i>
box-number = box{"\u00A0"}{ $number }
hand-number = hand{"\u00A0"}{ $number }
round-number = No.{"\u00A0"}{ $number }
queue = 🙋 Queue: { $names }
and-more = { $names } and { $count } more
deal-at = ⏳ Dealing { $when }
notice-returned = ↩️ { $names }: bet returned,
    since the table was out of reach.
notice-closed = ↩️ { $names }: bet returned,
    because the table has closed.
notice-removed = ↩️ { $names }: bet returned,
    you may not play here now.
notice-seated = 🪑 { $names }: you are seated!
notice-gave-way = 🔄 { $names }: seat given up.
    Bet again to get back in.
notice-one-box = ✂️ { $names }: a spare box
    went to another player.
notice-lapsed = 💤 { $names }: out of time twice,
    so the seat is freed.
notice-dropped = 🚫 { $names }: the queued bet is now over the wallet or outside the limits.
notice-new-terms = 🔄 { $names }: the rules have changed, so your queued bet was dropped. Please bet again.
notice-champion = 👑 Last week's best by accuracy:
    { $names }
notice-top-winner = 👑 Last week's best by winnings:
    { $names }
waiting-for = ⏳ { $names }: { $when }
broke-bonus = Not enough for a bet,
    but your daily bonus is waiting.
broke-rescue = Not enough for a bet, but the house
    will help: take some { -chips }.
broke-wait = Not enough for a bet.
    New { -chips }: { $when }.
broke-minimum = This table's minimum is { $min },
    and you have less. You can lower it.

button-box = Add box
button-twice = ×2
button-halve = ÷2
button-clear = Clear
button-all-in = All in
button-sure = Yes, all in:
button-all-in-capped = All in: max { $bet }
button-sure-capped = Yes, all in: max { $bet }
button-edit = Change bet
button-repeat = Repeat
button-deal = Deal
button-hint = 💡 Hint
button-queue = Queue
button-insure-all = Insure all boxes
button-decline-all = Decline all boxes
button-cancel = Cancel
button-to-wallet = 🃏 Play with my own { -chips }
button-to-tournament = 🏆 To the tournament's table
button-to-quiz = 🎓 To the questions
button-lower-minimum = Lower the minimum to { $min }

## Results

outcome-prize = 🎉 { $reason } { $odds }: { $net }
rare-win = ✨ <b>A rare hand!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPER BONUS { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net }
insurance-won = 🛡 Insurance won: { $net }
insurance-lost = 🛡 Insurance lost: { $net }
round-total = Total: <b>{ $net }</b>
reason-even-money = Even money
reason-surrender = Surrender
reason-bust = Bust
reason-both-blackjack-loss = Loss
reason-both-blackjack-push = Push
reason-blackjack = Blackjack
reason-dealer-blackjack = Loss
reason-twenty-one = Win
reason-dealer-bust = Win
reason-higher = Win
reason-push = Push
reason-lower = Loss
reason-five-cards = Five-card 21
reason-six-cards = Six-card 21
reason-seven-cards = 21 of seven cards or more
reason-mixed-678 = Mixed 6-7-8
reason-suited-678 = Suited 6-7-8
reason-spades-678 = 6-7-8 in spades
reason-mixed-777 = Mixed 7-7-7
reason-suited-777 = Suited 7-7-7
reason-spades-777 = 7-7-7 in spades
reason-super-777 = Suited 7-7-7 against a dealer's 7
brief-even-money = even money
brief-surrender = gave up
brief-bust = bust
brief-blackjack = blackjack
brief-bonus = bonus { $odds }

## Toasts: plain text

toast-bet = Your bet: { $bets }
toast-ready = Bet of { $bets } is in. Waiting for others.
toast-bet-cleared = Bet taken back.
toast-queued = In the queue: no. { $place }. Bet: { $bets }
toast-bet-on = { $game }. Your bet: { $bets }
toast-all-in = All in: { $chips }? Press again.
toast-maximum = The maximum, { $chips }? Press again.
toast-dealt = { $hand }. The dealer has { $up }.
toast-drew = { $card } — you have { $total }.
toast-bust = { $card } — { $total }, bust.
toast-stand = You stand on { $total }.
toast-surrender = You surrender.
toast-insure = Insurance taken.
toast-decline = No insurance.
toast-even_money = Even money.
toast-next-hand = Next: { $hand }
toast-net = Result: { $net }
toast-bonus = 🎁 Bonus: { $paid }. Balance: { $balance }.
toast-bonus-claimed = Bonus claimed. The next is in { $wait }.
toast-saved = Saved.
toast-left = You have left the table.
toast-table-open = The table is open: place your bets.

refusal-nothing-to-decide = You have moved. Waiting for the others.
refusal-wrong-phase = That move is not available now.
refusal-hit-after-double = A doubled hand cannot hit.
refusal-split-aces = Split aces get one card each.
refusal-double-needs-two-cards = You can double on two cards only.
refusal-double-needs-9-to-11 = Here you double on 9, 10 and 11 only.
refusal-no-more-doubles = This hand cannot double again.
refusal-not-a-pair = Only two cards of equal value can split.
refusal-no-more-hands = No more splits: the box has its most hands.
refusal-no-surrender = This hand cannot surrender.
refusal-no-even-money = Even money is offered only on a blackjack.
refusal-no-funds = Not enough { -chips }: you have { $balance }.
refusal-outside-limits = A box takes a bet of { $min } to { $max }.
refusal-too-many-boxes = { $boxes ->
    [1] Here you play on one box.
    *[other] The table has only { $boxes } boxes.
    }
refusal-table-full = The table and the queue are full.
refusal-one-box = People are waiting: one box each.
refusal-barred = The admins barred you from playing here.
refusal-banned = You are banned from the game.
refusal-left = Not in the group. Back? Send /play there
refusal-muted = You are muted here, so you cannot play.
refusal-game-just-changed = The game was just changed. Wait a minute.
refusal-table-just-moved = The table is just above ↑
refusal-few-boxes = Too few boxes are free. You can have { $free }.
refusal-no-bet = Place a bet first.
refusal-nothing-to-repeat = Nothing to repeat: place a bet first.
refusal-round-in-play = A round is in play. New bets come after it.
refusal-stale = That button is old or has already worked.
refusal-stale-with-hand = You have { $hand }. That button is old.
refusal-double-tap = A double tap counts once.
refusal-double-tap-with-hand = You have { $hand }. A double tap counts once.
refusal-time-up = Time ran out, and the move was made for you.
refusal-unseen = Not done: wait until the table shows.
refusal-table-closed = The tournament is over, and takes no bets.
refusal-round-begun = The round has begun.
refusal-not-seated = You are not at the table or in the queue.
refusal-hints-off = Hints are off at this table.
refusal-game-locked = The admins choose the game here.
refusal-bets-placed = Bets are down: the game cannot change.
refusal-next-round = The game changes with the next round.
refusal-closed-by-admins = The admins have closed this chat's table.
refusal-after-hours = The table opens daily at { $time } ({ $zone }).
refusal-tournaments-only = Only tournaments here: /tournament
refusal-table-stays = The table stays in one message ↑
refusal-tournament-played = You have played all of this tournament.
advice-bonus = Take the daily bonus: /bonus
advice-rescue = Take some { -chips } from the house: /rescue

bad-bet-missing = Say how much to bet.
bad-bet-not-whole = A bet is a whole number of { -chips }, more than zero.
bad-bet-thousands-apart = Write thousands in one piece: /bet 1000 or /bet 1k. A space separates boxes.
bad-bet-too-many = The table has only { $boxes } boxes.
bad-bet-limits = That bet is outside the table's limits.
bad-bet-late = The bet was not placed: your message took too long to reach me. Send it again.
bet-usage = You can bet { $min } to { $max } a box, on up to { $boxes } boxes.
    For example: /bet 100, /bet 100 50, /bet 1k, /bet 50% or /bet all.

storage-unavailable = The move could not be saved, so it was not made. Your balance is safe; try again.
internal-error = Something went wrong. Your balance is safe; try again.
too-fast = Too fast. Wait a couple of seconds.
drawing-busy = Many pictures are waiting. Try in a minute.
banned = You are barred from the game.
other-topic = This group plays in another topic.
private-only = That works only in a private chat with me.
groups-only = That works only in groups.
in-private = <a href="{ $url }">{ $screen }</a> opens in our private chat.
not-yours = That button is for another player.
not-text = I understand only text and buttons.
anonymous = Anonymous admins and channels have no wallet. Use the table's buttons (/play), or write as yourself.
unknown-command = I did not get that. Write a bet, or “hit”, “stand”, “bonus”, “balance”. The table is /play, and the rest is in /menu.
word-ambiguous = That word has two meanings here. Type “{ $first }” or “{ $second }”.
text-unread = I did not understand the text after the command, so I ran it without that.
text-too-long = That is too long: I read messages of up to { $limit } characters.
brought-down = ↓ You last played at this table.
    Say it again if you meant it here.
brought-down-quiz = ↓ You were last at these questions.
    Say it again if you meant it here.
tip-aim = <i>Aim: beat the dealer, not over 21.</i>
tip-spanish = <i>No tens here, only J, Q and K.</i>
    <i>Long and rare 21s pay bonuses.</i>
tip-redouble = <i>You may double twice in a row.</i>
tip-soft = <i>An ace is 1 or 11, as suits you:</i>
    <i>one more card cannot bust this.</i>
tip-pair = <i>A pair can be split in two hands,</i>
    <i>for a second bet.</i>
tip-insurance = <i>It is a bet on a dealer's blackjack.</i>
    <i>It does not pay: better decline.</i>
turn-ends = ⏳ Time runs out { $when }
what-next = There is no move to make now: place a bet, such as 100. To ask about any hand: “16 vs 10”.
