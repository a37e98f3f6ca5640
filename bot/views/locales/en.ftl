## Basics

language-name = English
number = { $value }
# What the chips are called.
-chips = { $form ->
    [one] chip
   *[plural] chips
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
   *[other] { -chips }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}min
   *[other] { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
  }
seconds = { $count }{"\u00A0"}s
minutes = { $count }{"\u00A0"}min
at-time = at { $time }
date-format = %d %b
nameless = Player
rank-A = A
rank-K = K
rank-Q = Q
rank-J = J

## Words that people type: lower case, separated by a comma and a space

words-language = english, eng, английский
words-all-in = all, all in, all-in, allin, max
words-half = half
words-thousand = k
words-chips = { -chips(form: "one") }, { -chips }
words-on = on, yes
words-off = off, no
words-game-classic = blackjack, black jack
words-game-spanish = spanish 21, spanish21, spanish blackjack
words-game-vegas = vegas blackjack, las vegas
words-game-spanish-casino = casino, casino spanish 21
words-top-chat = chat, group, this chat
words-top-all = all, everyone, global
words-top-week = week, this week
words-top-last = last, last week
words-top-ever = ever, all time
words-top-rich = rich, richest, the richest
words-top-hide = hide
words-top-show = show
words-top-skill = skill, accuracy
words-top-net = net, winnings
words-move-hit = hit, hit me, card, more
words-move-stand = stand, stay, stop, stick, enough, pass
words-move-double = double, double down
words-move-split = split
words-move-surrender = surrender, give up
words-move-insure = insurance, insure, yes
words-move-decline = no insurance, decline, no, pass
words-move-even_money = even money, yes
words-move-deal = deal
words-move-repeat = repeat, again, rebet
words-move-twice = x2, twice
words-move-box = add box, box
words-move-clear = clear
words-move-hint = hint
words-command-play = table, to the table, game, bj
words-command-bet = stake
words-command-rules = how to play
words-command-chart = strategy
words-command-train = practice, training
words-command-puzzle = puzzle, daily puzzle
words-command-language = languages
words-command-top = rankings, ranking, leaderboard
words-command-history = past rounds
words-command-start = hi, hello
words-command-menu = main menu
words-command-help = commands
words-command-games = pick a game
words-command-friends = play with friends
words-command-balance = wallet, { -chips }
words-command-bonus = daily bonus, daily
words-command-rescue = take { -chips }
words-command-tournament = tournaments
words-command-stats = statistics, profile
words-command-graph = balance graph
words-command-achievements = awards
words-command-verify = proof
words-command-seed = fairness
words-command-settings = options
words-command-leave = quit, exit
words-command-forget = erase my data
words-command-privacy = privacy, my data

## Games

game-classic = Classic blackjack
game-spanish = Spanish 21
game-vegas = Vegas blackjack
game-spanish-casino = Casino 21
game-short-classic = Classic
game-short-spanish = Spanish
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = plain blackjack, with the best odds.
game-about-spanish = no 10s, but bonuses and redoubling.
game-about-vegas = American casino rules.
game-about-spanish-casino = Spanish 21, as casinos deal it.
games-title = What shall we play?
unknown-game = There is no such game.
no-such-game = There is no such game. Try classic, spanish, vegas or casino.

## Moves

action-hit = Hit
action-stand = Stand
action-double = Double
action-split = Split
action-surrender = Surrender
action-insure = Insurance
action-decline = No insurance
action-even_money = Even money

## The table

table-title = 🃏 <b>{ $game }</b> · round{"\u00A0"}{ $number }
table-closed = The table is closed.
evening-title = 🃏 <b>How it went</b> · rounds: { $rounds }
evening-best = ⭐️ Best hand: { $name }, { $hand }, { $net }
dealer = Dealer:
dealer-blackjack = blackjack
dealer-bust = { $total }, bust
hand-bust = bust
hand-surrendered = surrendered
hand-blackjack = blackjack
hand-stake = stake { $amount }
insured = 🛡 Insurance: { $amount }
insurance-offer = The dealer shows an ace. Insurance costs half your bet and pays { $odds } on a blackjack.
even-money-offer = “Even money”: a blackjack wins 1:1 at once, whatever the dealer has.
balance-line = Balance: { $balance }
bet-prompt = Place your bet: { $min } to { $max }.
group-bet-prompt = 🪙 <b>Place your bets:</b> { $min } to { $max }
your-bet = Bet: <b>{ $bets }</b>
all-in-question = Go all in? The bet: <b>{ $chips }</b>.
maximum-question = The table cannot take your whole balance. Bet its maximum, <b>{ $chips }</b>?
next-game = Next round: <b>{ $game }</b> · { $seal }
next-round = Next round: { $seal }
box-heading = <i>Box { $number }</i>
box-number = box{"\u00A0"}{ $number }
hand-number = hand{"\u00A0"}{ $number }
round-number = No.{"\u00A0"}{ $number }
queue = 🙋 Queue: { $names }
and-more = { $names } and { $count } more
deal-at = ⏳ Dealing { $when }
notice-returned = ↩️ { $names }: bet returned, since the table was out of reach.
notice-seated = 🪑 { $names }: you are seated!
notice-gave-way = 🔄 { $names }: you have given up your seat. Bet to join the queue.
notice-one-box = ✂️ { $names }: a spare box went to another player.
notice-lapsed = 💤 { $names }: out of time twice running, so the seat is freed.
notice-dropped = 🚫 { $names }: the queued bet is now over the wallet or outside the limits.
notice-new-terms = 🔄 { $names }: the rules have changed, so your queued bet was dropped. Please bet again.
notice-champion = 👑 Last week's best: { $names }
waiting-for = ⏳ Waiting for { $names } — time runs out { $when }
broke-bonus = Not enough for a bet, but your daily bonus is waiting.
broke-rescue = Not enough for a bet, but the house will help: take some { -chips } and play on.
broke-wait = Not enough for a bet. New { -chips }: { $when }.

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

## Results

outcome-prize = 🎉 { $reason }, { $odds }: { $net }
rare-win = ✨ <b>A rare hand!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPER BONUS { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net } (stake returned)
insurance-won = 🛡 Insurance won: { $net }
insurance-lost = 🛡 Insurance lost: { $net }
round-total = Total: <b>{ $net }</b>
result-mistake = ⚠️ With { $hand } against { $up }, “{ $better }” is better.
reason-even-money = Even money
reason-surrender = Surrendered, losing half of the bet
reason-bust = Bust
reason-both-blackjack-loss = Two blackjacks, dealer wins
reason-both-blackjack-push = Push, two blackjacks
reason-blackjack = Blackjack
reason-dealer-blackjack = Dealer has blackjack
reason-twenty-one = Win with 21
reason-dealer-bust = Win, dealer busts
reason-higher = Win on points
reason-push = Push
reason-lower = Loss on points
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
brief-surrender = surrendered
brief-bust = bust
brief-both-blackjack-loss = dealer's blackjack too
brief-both-blackjack-push = two blackjacks, push
brief-blackjack = blackjack 3:2
brief-dealer-blackjack = dealer's blackjack
brief-twenty-one = win
brief-dealer-bust = dealer busts
brief-higher = win
brief-push = push
brief-lower = loss
brief-bonus = bonus { $odds }
brief-insurance = insurance { $net }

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
toast-hint = 💡 Best move: { $best }.

    On average, in { -chips }:
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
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
refusal-table-closed = That table is closed. Your own one: /play
refusal-round-begun = The round has begun.
refusal-not-seated = You are not at the table or in the queue.
refusal-hints-off = Hints are off at this table.
refusal-game-locked = The admins choose the game here.
refusal-bets-placed = Bets are down: the game cannot change.
refusal-next-round = The game changes with the next round.
refusal-closed-by-admins = The admins have closed this chat's table.
refusal-after-hours = The table opens at { $time } ({ $zone }).
refusal-tournaments-only = Only tournaments here: /tournament
refusal-table-stays = The table stays in one message ↑
advice-bonus = Take the daily bonus: /bonus
advice-rescue = Take some { -chips } from the house: /rescue

bad-bet-missing = Say how much to bet.
bad-bet-not-whole = A bet is a whole number of { -chips }, more than zero.
bad-bet-thousands-apart = Write thousands in one piece: /bet 1000 or /bet 1k. A space separates boxes.
bad-bet-too-many = The table has only { $boxes } boxes.
bad-bet-too-long = That is too long for a bet.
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
admins-only = Only the group's admins can do that.
admins-anonymous = An anonymous admin? Send this in the group's name, then press again: { $command }
admins-vouched = Code accepted. Whoever was shown it may change the settings for 15 minutes.
admins-unknown = Your rights could not be checked. Try again.
private-only = That works only in a private chat with me.
groups-only = That works only in groups.
in-private = <a href="{ $url }">{ $screen }</a> opens in our private chat.
kick-usage = Send this command in reply to the player's message.
kick-with-my-name = If that was for me, reply to the same message with { $command }
kicked = 🚫 { $name } may no longer play in this chat.
unkicked = { $name } may play in this chat again.
not-yours = That button is for another player.
anonymous = Anonymous admins and channels have no wallet. Use the table's buttons (/play), or write as yourself.
unknown-command = I did not get that. Write a bet, or “hit”, “stand”, “bonus”, “balance”. The table is /play, and the rest is in /menu.
word-ambiguous = That word has two meanings here. Type “{ $first }” or “{ $second }”.
text-unread = I did not understand the text after the command, so I ran it without that.

## Menu and help

welcome = 👋 <b>Welcome to the table!</b>
    We play blackjack for play-money { -chips }, one on one or with friends in a group.
welcome-wallet = Your balance: { $balance }.
welcome-bonus = 🎁 Your daily bonus is waiting.
welcome-back = 👋 <b>Welcome back, { $name }!</b>
    Your title: { $title }.
welcome-puzzle = 🧩 Today's puzzle is still to be solved.
welcome-tournament = 🏆 The daily tournament is on, with a prize for everyone who finishes.
welcome-in-round = ▶️ <b>You have a round in play.</b>
button-first-hand = 🃏 Play a hand for { $count } { $count ->
    [one] { -chips(form: "one") }
    *[other] { -chips }
    }
button-resume = ▶️ Back to the round
greeting = 👋 <b>Shall we play blackjack?</b>
    The table seats five, and the rest queue. It is not for money, and your first { -chips } are free.
    Open the table: /play@{ $bot }
button-start-playing = 🃏 Play
button-in-private = Open in private
button-play-in-private = Play in private
menu-title = ☰ <b>Menu</b>
    Every command: /help
help-title = ❓ <b>Commands</b>
help-brief = /play{ $mention } opens the table, and /tournament{ $mention } starts a contest. The rest is done with buttons.
help-words = In private, plain words work too: “100”, “deal”, “hit”, “stand”, “bonus”.
help-groups = To play with friends, add me to a group and send /play there. The table seats five, and everyone moves at once.
help-chips = The { -chips } are play money: they cannot be bought, sold or transferred.
help-id = Your id: <code>{ $id }</code>
help-support = Questions and complaints: { $contact }
command-play = open the table
command-bet = bet: 100, or 100 50 for two boxes
command-menu = menu
command-balance = balance
command-bonus = daily bonus
command-rescue = { -chips } for when yours run out
command-rules = rules and payouts
command-chart = strategy chart
command-train = practice without { -chips }
command-puzzle = the daily puzzle
command-tournament = tournaments
command-top = rankings
command-stats = statistics
command-graph = a graph of your balance
command-achievements = achievements
command-history = past rounds
command-verify = check a round
command-seed = how the provable shuffle works
command-settings = table settings
command-language = language · язык
command-leave = leave the table
command-forget = erase my data
command-privacy = what the bot keeps about you
command-help = list of commands
command-kick = bar a player (in reply to them)
command-unkick = let a player back (in reply to them)
command-news = announcements: on or off
command-player = a player by id or @username; add a round's number to open it
command-grant = give { -chips }: to whom, and how many
command-take = take { -chips }: from whom, and how many
command-ban = ban a player
command-unban = unban a player
command-status = status and usage
command-announce = announce to all players

button-menu = ☰ Menu
button-back = ‹ Back
button-play = 🃏 To the table
button-games = 🎲 Pick a game
button-more-games = More games
button-details = More detail
button-privacy = 🔐 My data
button-open-proof = 🔎 Check in the browser
button-balance = 💰 Balance
button-bonus = 🎁 Bonus
button-rescue = 🛟 Take { -chips }
button-wait = ⏳ New { -chips }
button-top = 🏆 Rankings
button-stats = 📊 Statistics
button-graph = 📈 Graph
button-history = 🕘 History
button-achievements = 🏅 Achievements
button-chart = 🧭 Strategy
button-train = 🎓 Practice
button-puzzle = 🧩 Daily puzzle
button-train-again = Ten more
button-share-puzzle = Share my result
button-drill = 🎓 { $kind } · { $game }
button-rules = 📖 Rules
button-seed = 🔒 Fairness
button-verify = 🔎 Verify
button-settings = ⚙️ Settings
button-language = 🌐 Language
button-help = ❓ Commands
button-leave = 🚪 Leave
button-forget = 🗑 Erase my data
button-friends = 👥 With friends
button-pick-chat = 💬 Pick a chat
button-add-to-group = ➕ Add to a group
friends-title = 👥 <b>Playing with friends</b>
friends-inline = You can send a table to any chat, even one without me: pick the chat, or type <code>@{ $bot }</code> there.
friends-group = A group that adds me also gets its own ranking and table settings.
friends-off = This bot has playing with friends turned off.
inline-invitation = 🃏 <b>{ $game }</b>
    Shall we? The table seats five. It is not for money, and your first { -chips } are free.
bot-description = Blackjack and Spanish 21, alone or with friends in any chat. Hints, reviews of your mistakes, a daily puzzle, tournaments, and a shuffle that you can check. The { -chips } are play money: they cannot be bought, sold or transferred.
bot-short_description = Blackjack for play-money { -chips }, alone or with friends, with a provable shuffle.

language-title = 🌐 <b>Language · Язык</b>
language-in-group = The group's admins choose its language. You can choose your own in a private chat with me.
language-yours = Your language is now English.
unknown-language = I don't speak that language.
leave-question = 🚪 <b>{ $name }, leave the table?</b>

    Your bet stays in play, and the hand is finished for you: it hits on 11 or less, and then stands.
leave-brief = your hand is still in play. To leave anyway, send /leave.
button-leave-confirm = Yes, leave

forget-question = 🗑 <b>{ $name }, erase your data?</b>

    Your name, shuffle phrase, history, statistics, title, achievements, trophies, and bonus and puzzle streaks go for good.

    You leave the rankings, but your old scores come back if you play again.

    Your account number, your balance with its history and the date of your last bonus stay: starting { -chips } are not given twice. A shared round, with your phrase in it, is kept while it is in another player's history.
forget-reminders = Your bonus reminders will be turned off.
privacy = 🔐 <b>What the bot keeps about you</b>

    • your id, name, @username and language;
    • your balance and every change to it;
    • your rounds, statistics, tournaments, puzzles and shuffle phrase;
    • your settings, any bans, and the day you were last here.

    The text of messages is not kept. Others see your name and results at tables and in rankings; you can hide from the global one in /top. The bot's operator can see all of it.

    To erase your name and history: /forget. Your id, balance, hidden ranking scores and bans stay. Messages already sent and the operator's backups do not change.
button-forget-confirm = Yes, erase
forget-done = Done: your name and history are erased.
forget-in-play = You have a bet in play. Finish the round, or leave the table: /leave.

## Chips

balance-title = 💰 Balance: <b>{ $balance }</b>
balance-in-play = And in play: { $chips }
bonus-paid = 🎁 The daily bonus is yours!
    Balance: <b>{ $balance }</b> ({ $paid })
bonus-claimed = You already have today's bonus.
    Balance: <b>{ $balance }</b>
bonus-streak = Streak: { $days } { $days ->
    [one] day
   *[other] days
  } { $bar }
bonus-next = Next: { $chips } in { $wait }.
bonus-place = 🎯 Your place for accuracy this week: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 The house stakes you! Balance: { $balance } ({ $paid }).
rescue-wait = New { -chips } come in { $wait }.
rescue-not-needed = The house stakes players who cannot pay the minimum bet, counting { -chips } in play. You can.
reminder = 🎁 Your daily bonus is waiting. Claim it today to build your streak.
reminders-on = 🔔 I will remind you once a day, after { $hour }:00, if the bonus is unclaimed.
reminders-off = 🔕 Reminders are off.
button-remind-on = 🔔 Remind me daily
button-remind-off = 🔕 Stop reminding me
button-news = 📣 Announcements
button-news-on = 🔔 Send me announcements
button-news-off = 🔕 No more announcements
news-on = 🔔 Announcements are on.
news-off = 🔕 Announcements are off.
bad-switch = I did not get that: write “on” or “off”.

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Accuracy</b> · { $board } · { $period }
top-title-net = 🏆 <b>Winnings</b> · { $board } · { $period }
top-title-rich = 💰 <b>The richest</b> · { $board }
top-skill = Accuracy
top-net = Winnings
top-chat = This chat
top-all = Everyone
top-week = This week
top-ever = All time
top-last = Last week
top-rich = Richest
top-empty = Nobody here yet.
top-own = { $name }, your place: <b>{ $place }</b> · { $net }
top-unranked = { $name }, play a round to take a place.
top-needs = { $name }, decisions still needed to be listed: { $count }.
top-note-skill = <i>Accuracy is your share of right moves made without a hint. Bets and luck play no part.</i>
top-note-net = <i>Only play at the table counts, not the daily bonus or tournaments.</i>
top-note-rich = <i>Among those seen in the last 30 days.</i>
top-unlisted = You are hidden from the global list.
button-top-hide = Hide me
button-top-show = Show me

no-rounds = No rounds played yet.
title-0 = Novice
title-1 = Amateur
title-2 = Regular
title-3 = Adept
title-4 = Expert
title-5 = Master
title-6 = Grandmaster
title-reached = 🎖 New title: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = To become { $title }:
    • right moves: { $right } of { $needed }
    • accuracy over the last { $recent } moves: { $percent }%, and it takes { $wanted }%
stats-accuracy = 🎯 <b>Accuracy: { $percent }</b> · moves: { $count }
stats-week = Week of { $monday }: { $percent } · moves: { $count }
stats-costly = Your costliest mistakes are with: { $kinds }.
stats-tournaments = 🏆 Tournaments: { $played } · finished: { $finished } · trophies: { $trophies }
kind-hard = hard { $points }
kind-soft = soft { $points }
kind-pair = pair { $points }-{ $points }
stats-game-brief = <b>{ $game }</b> · rounds: { $rounds } · net: { $net }
stats-game = <b>{ $game }</b>
    Rounds: { $rounds } · net: { $net }
    Wins: { $wins } · pushes: { $pushes } · losses: { $losses }
    Blackjacks: { $blackjacks } · bonuses: { $bonuses }
    Best win: { $best }
    Best run of wins: { $streak }
stats-mistakes = Cost of mistakes: { $cost }
graph-title = Balance: { $balance }
graph-caption = 📈 { $name }: the balance after each round. Rounds shown: { $rounds }.

achievements-title = 🏅 <b>Achievements</b> · { $name } · { $earned } of { $total }
achievements-anywhere = In any game
achievement-unlocked = Achievement: { $name }
achievement-blackjack = Blackjacks: { $count }
achievement-four-hands = Four hands from one box
achievement-redouble = A won redouble
achievement-five-cards = Five-card 21 bonus
achievement-six-cards = Six-card 21 bonus
achievement-seven-cards = Seven-card 21 bonus
achievement-mixed-678 = 6-7-8 bonus
achievement-suited-678 = Suited 6-7-8 bonus
achievement-mixed-777 = 7-7-7 bonus
achievement-suited-777 = Suited 7-7-7 bonus
achievement-super-777 = The 50:1 super bonus
achievement-five-wins = Wins in a row: { $count }
achievement-veteran = Rounds of one game: { $count }
achievement-week-streak = Daily bonuses in a row: { $count }
achievement-double-won = A won double
achievement-split-won = Every hand of a split won
achievement-right-run = Right moves in a row: { $count }
achievement-puzzle-streak = Daily puzzles in a row: { $count }
achievement-perfect-puzzles = Perfect daily puzzles: { $count }
achievement-finisher = Tournaments finished: { $count }
achievement-trophies = Trophies: { $count }

## History and proofs

history-title = 🕘 <b>History</b> · { $name }
history-note = Page { $page }. Press a round to see its moves. ⚠️ marks one with a mistake.
history-moves = <b>Moves</b>
history-more-moves = Other moves: { $count }. The verification file has them all.
history-missing = Your history has no such round.
history-tournament = 🏆 A tournament round, which does not affect the wallet.
button-newer = ‹ Newer
button-older = Older ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automatic)
move-mistake = ⚠️ { $move }. “{ $better }” is better; the cost: { $cost }

seed-about = 🔒 <b>A provable shuffle</b>

    Before any bet, the table shows the fingerprint of a secret seed that will order the cards. After the round, /verify reveals the seed: it cannot be swapped unnoticed.
seed-commitment = This round's whole fingerprint (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, your phrase: { $phrase }
seed-phrase-later = { $name }, your phrase: { $phrase }. These cards are already shuffled, so it counts from the next round.
seed-usage = You can add a phrase of your own to the shuffle: send /seed and any text of up to { $limit } characters. Set it after you see the commitment, and the bot cannot have picked a seed that suits it.
seed-public = 👁 A phrase is no secret: at a shared table, anyone who checks the round sees it. To remove it: <code>/seed -</code>
seed-removed = Your phrase is removed.
button-seed-remove = Remove the phrase
seed-too-long = That phrase is over { $limit } characters. Shorten it; the old one stays for now.
proof-title = 🔎 <b>{ $game }</b> · round{"\u00A0"}{ $number }
place-private = private table
place-group = group table
place-inline = table in a chat
place-tournament = tournament
proof-seed = Fingerprint: <code>{ $hash }</code>
    Seed: <code>{ $seed }</code>
proof-phrases = Phrases: { $phrases }
proof-how = Compare the fingerprint with the table’s. To check the cards and payouts: <code>blackjack-bot verify { $file }</code>
proof-page = Compare the commitment with the one that the table showed. The page behind the button checks the cards.
proof-upload = Compare the commitment with the one that the table showed. To check the cards, open the page behind the button and give it { $file }.
proof-none = Nothing to verify yet: finish a round first.
proof-missing = There is no finished round with that number. /verify shows the latest.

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

## Rules

rules-title = 📖 <b>{ $game }</b>
rules-goal = Beat the dealer without going over 21. Pictures count 10, an ace 11 or 1. A blackjack is 21 on the first two cards, not after a split.
rules-brief = Beat the dealer's total without going over 21.
rules-terms = A <i>box</i> is a place for a bet: each gets its own cards, and you may take several. A <i>soft hand</i> counts an ace as 11: A and 6 make 7/17, and one more card cannot bust it.
rules-table = The table
rules-limits = Bets of { $min } to { $max } a box; { $boxes } boxes.
rules-decks = { $decks } decks, shuffled before every round.
rules-decks-no-tens = { $decks } decks without the 10s (J, Q and K stay), shuffled before every round.
rules-dealer-stands = The dealer draws to 16 and stands on any 17.
rules-dealer-hits-soft = The dealer draws to 16 and on a soft 17.
rules-no-hole-card = The dealer's second card comes after the players. A blackjack takes doubles and splits too.
rules-hole-card = The dealer does not peek at the hidden card. A blackjack takes doubles and splits too.
rules-peek = With an ace or a ten-value card up, the dealer checks for blackjack at once.
rules-moves = Moves
rules-button-hit = “Hit” takes a card, and “Stand” stops.
rules-button-double = “Double” doubles the bet and takes exactly one card.
rules-button-split = “Split” makes two hands of a pair, each with its own bet.
rules-button-surrender = “Surrender” gives up the hand for half of the bet back.
rules-double-two_cards = Double on any two cards, for one more card.
rules-double-any_cards = Double on any number of cards, for one more card.
rules-double-9_to_11 = Double only on two cards that total 9, 10 or 11, for one more card.
rules-redouble = A hand may double up to { $times } times.
rules-split = Split a pair, up to { $hands } hands a box.
rules-aces-free = Split aces play like any hand.
rules-aces-one_card = Split aces get one card each.
rules-aces-resplit = Split aces get one card each; a new pair of aces may split again.
rules-surrender = Surrender for half the stake { $when }.
rules-surrender-first = on the first two cards
rules-surrender-split = after a split
rules-surrender-double = after a double
rules-no-surrender = No surrender.
rules-insurance = Insurance against an ace costs half the bet and pays { $odds }.
rules-even-money = A blackjack against an ace may take even money: a sure 1:1.
rules-payouts = Payouts
rules-pays = A win pays 1:1, a blackjack 3:2; a push returns the stake.
rules-tie-dealer = Two blackjacks: the dealer wins.
rules-tie-push = Two blackjacks push.
rules-tie-player = Two blackjacks: you win.
rules-tie-player_unless_ace = Two blackjacks: you win, but against an ace it is a push.
rules-21-wins = Your 21 loses only to a dealer's blackjack.
rules-bonuses = Bonuses for 21
rules-super-same-suit = , if it is of that suit too
rules-super-unsplit = , but not after a split
rules-bonus-doubled = Bonuses are paid after a split and after a double.
rules-bonus-undoubled = Bonuses are paid after a split, but not after a double.
rules-surprises = Unlike elsewhere
surprise-dealer-blackjack = The dealer's blackjack beats everything, your blackjack and a drawn 21 included.
surprise-early-surrender = You may surrender before the dealer's second card is known.
surprise-cheap-insurance = Insurance pays 1:1, not 2:1.
surprise-seven-cards = A 21 of seven cards pays less than one of six.
surprise-tie-under-ace = Two blackjacks tie under an ace, which is why even money is offered.
surprise-peek-under-ace = The dealer peeks under an ace too, once insurance is decided.
rules-edge = The house edge under best play
rules-edge-house = This table's house rules can only raise it.

## Settings

settings-title = ⚙️ <b>Table settings</b> · { $game }
settings-note = They start with the next round and never apply to a bet already placed.
settings-admins = The group's admins can change them.
settings-brief = ⚙️ The settings are open above.
button-section-when = 🕕 When and where
button-section-stakes = 🪙 Bets and moves
button-section-house = 📖 House rules
button-section-people = 👥 Players
button-section-barred = 🚫 Barred
settings-section-when = 🕕 <b>When and where to play</b>
    Hours are in { $zone }. I pin a table that stays in one message, if I have that right.
settings-section-stakes = 🪙 <b>Bets and moves</b>
    Changes apply from the next round.
settings-section-house = 📖 <b>House rules</b>
    None improves a player's odds. They apply from the next round.
settings-section-people = 👥 <b>Recent players</b>
    Press a name to bar that person from this chat's games.
settings-section-barred = 🚫 <b>Barred</b>
    Press a name to let that person back.
setting-opens = From { $value }
setting-closes = until { $value }
setting-always = Around the clock
setting-tournaments_only = Tournaments only, no table
setting-pinned = Table stays in one message
setting-min_bet = Bets from { $value }
setting-max_bet = to { $value }
setting-betting_seconds = To bet: { $value }
setting-turn_seconds = To move: { $value }
setting-tidy = Delete my answers after 90 s
setting-tournaments_locked = Only admins start tournaments
setting-double-9-to-11 = Doubling on 9–11 only
setting-no-resplit = No re-splitting
setting-no-surrender = No surrendering
setting-hole-card = Hidden card, no peek
setting-peek = Hidden card with a peek
setting-hints = Hints allowed
setting-game_locked = Only admins pick the game
setting-only_topic = Play in one topic only
setting-close = Close the table
setting-open = Open the table
settings-choose-opens = When the table opens ({ $zone }):
settings-choose-closes = When the table closes ({ $zone }):
settings-choose-min_bet = The minimum bet on a box:
settings-choose-max_bet = The maximum bet on a box:
settings-choose-betting_seconds = How long to take bets:
settings-choose-turn_seconds = How long to wait for a move:

## For the operator's admins

admin-status = <b>Status</b>
    Players: { $players }
    In wallets: { $wallets }
    In play: { $escrow }
    Live tables: { $tables }
    Rounds played: { $rounds }
    Write queue: { $queue }
admin-only = That command is for the bot's operators.
admin-usage = Give a player's id or @username, and a number where one is needed: /player 123, /player 123 7, /grant 123 500, /take 123 500, /ban 123, /unban 123.
admin-not-yourself = The bot's admins cannot be banned, by themselves or by each other.
admin-unknown-player = There is no player { $id }. A @username is known once its owner writes to the bot.
admin-today = Today
admin-week = The last seven days
admin-usage-of = <b>{ $period }</b>
    Active players: { $players }, new: { $newcomers }
    Rounds: { $rounds }, groups: { $groups }
plot-players = Active players
plot-newcomers = New players
plot-rounds = Rounds
plot-groups = Groups
admin-wallet = Balance: { $balance }, in play: { $escrow }
admin-is-banned = 🚫 Banned
admin-transfers = <b>Latest transfers</b>
admin-rounds = Latest rounds:
admin-no-such-round = That player has no round with this number.
transfer-start = starting balance
transfer-bonus = daily bonus
transfer-rescue = rescue
transfer-admin = admin
transfer-stake = stake
transfer-settle = settlement
transfer-prize = tournament prize
told-adjusted = An admin changed your balance: { $change }. You now have { $balance }.
told-banned = An admin has barred you from the game. You can still erase your data with /forget.
told-unbanned = You may play again.
announce-usage = Write the text after the command: /announce and up to { $limit } characters.
announce-draft = <i>This is what players will see. Send it? Recipients: { $audience }.</i>
announce-sending = <i>Sending: { $tried } of { $audience }, { $delivered } delivered.</i>
announce-paused = <i>Paused: the data was restored from a backup. The backup has { $tried } of { $audience } sent, but more may have gone out since. If you go on, some players will get it twice.</i>
announce-sent = <i>Done: { $delivered } of { $tried } delivered.</i>
announce-stopped = <i>Cancelled. Delivered: { $delivered }.</i>
button-announce-send = 📣 Send to everyone
alarm-backup = ⚠️ The backup failed: <code>{ $cause }</code>
alarm-new-database = ⚠️ The bot has started with a new, empty database: <code>{ $cause }</code>. Unless this is its first start, the old players and { -chips } are lost or elsewhere: check DATABASE_PATH and the volume.
alarm-row = ⚠️ An unreadable row was moved to the set_aside table, and any stakes on it returned: <code>{ $cause }</code>
doctor-sample = A connection check: this message will vanish in a moment.
admin-too-much = That is more than they have. { $name }: balance { $balance }.
admin-adjusted = Done. { $name }: balance { $balance }.
admin-banned = { $name }: barred.
admin-unbanned = { $name }: allowed back.

## Tournaments

rounds = { $count }{"\u00A0"}rounds
tournament-setup = 🏆 <b>A new tournament</b>
tournament-rules = Everyone gets { $stack } for the tournament; your wallet is not used. Play in private, when it suits you: one box, bets from { $min } to { $max }, no hints. Whoever plays every round and ends with the most { -chips } wins.
tournament-rules-brief = Everyone plays in private. The most { -chips } at the end wins.
tournament-lasts-15 = 15 minutes
tournament-lasts-60 = An hour
tournament-lasts-1440 = A day
tournament-daily = Daily tournament
tournament-group = Group tournament
tournament-friends = Friends' tournament
tournament-title = 🏆 <b>{ $name }</b> · { $game } · { $rounds }
tournament-ends = ⏳ Ends: { $when }
tournament-over = 🏁 The tournament is over.
tournament-recounted = ⚠️ The results were recounted after the data was restored from a backup. They replace any earlier ones.
tournament-prizes = 🎁 Everyone who finishes gets { $each } in their wallet. If three finish, first place gets { $first } more; if six do, second gets { $second }; if nine do, third gets { $third }.
tournament-empty = No rounds have been played.
tournament-out = out
tournament-entrants = Entrants: { $count }
tournament-trophy = First place takes a trophy 🏆
tournament-own = Your place: <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = With no round played, you have no place.
tournament-barred = You may not play in this group just now, so its tournament is closed to you too.
tournament-fine = For unplayed rounds: { $fine }
tournament-prize = 🎁 The prize is in your wallet: { $prize }
tournament-invitation = Your group has started a tournament.
tournament-end-question = End the tournament now? I will play out the open hands. Anyone with rounds left ranks below those who finished.
tournament-unknown = There is no such tournament. Check the link, or open /tournament.
tournament-ended = That tournament is over.
tournament-running = A tournament is already running.
tournament-chat-closed = No tournament starts while the table is closed.
tournament-admins-only = The admins start tournaments here.
tournament-not-yours = Only its starter or an admin can end it.
tournament-above = The standings are just above ↑
tournament-begun = The tournament has begun!
tournament-closing = Working out the results.
tournament-following = I will tell you in private when a tournament starts here, if you have opened a chat with me. The same button turns that off.
tournament-not-following = I will not tell you any more.
contest-title = 🏆 <b>TOURNAMENT</b> · { $game } · round { $number } of { $rounds }
contest-stack = 🪙 Tournament { -chips }: <b>{ $stack }</b>
contest-place = Place: { $place }
contest-behind = Place: { $place } · { $gap } behind the leader
contest-done = 🏁 All rounds are played. I will tell you your place at the close.
contest-out = 🏁 You cannot pay the minimum bet, so you are out.
contest-closed = 🏁 The tournament is over.
plot-stacks = The leaders' { -chips } by round
button-tournament = 🏆 Tournaments
button-todays-puzzle = 🧩 Daily puzzle
button-todays-tournament = 🏆 Daily tournament
button-begin = Start
button-enter = Enter
button-enter-daily = Enter today's tournament
button-continue = Continue
button-share = Invite friends
button-own-tournament = ➕ Start your own
button-end = End
button-end-confirm = Yes, end it
button-another = Another tournament
button-standings = 🏆 Standings
button-follow = 🔔 Tell me
button-unfollow = 🔕 Stop telling me
