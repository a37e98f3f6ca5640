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
top-unplaced = ▫️ { $name } · moves: { $count } of { $needed }
top-best-skill = 👑 Best by accuracy: { $names }
top-best-net = 👑 Best by winnings: { $names }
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
stats-hinted = After a hint, so not counted as right: { $count }
stats-no-moves = No moves yet.
stats-never-played = { $name } has played no rounds yet.
stats-hidden = { $name }: the statistics are hidden.
stats-week = Week of { $monday }: { $percent } · moves: { $count }
stats-tournaments = 🏆 Tournaments: { $played } · finished: { $finished } · trophies: { $trophies }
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
