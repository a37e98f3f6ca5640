## Menu and help

welcome = 👋 <b>Welcome to the table!</b>
    We play blackjack for play-money { -chips }. Never played? I can teach you in a quarter of an hour.
welcome-wallet = Your balance: { $balance }.
welcome-bonus = 🎁 Your daily bonus is waiting.
welcome-back = 👋 <b>Welcome back, { $name }!</b>
    Your title: { $title }.
welcome-puzzle = 🧩 Today's puzzle is still to be solved.
welcome-tournament = 🏆 The daily tournament is on, with a prize for everyone who finishes.
welcome-in-round = ▶️ <b>You have a round in play.</b>
welcome-review = 🎓 Hands due for review: { $count }.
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
help-words = In a private chat, plain words work too: “100”, “deal”, “hit”, “16 vs 10”, “what is a split”.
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
button-next = Next ›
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
bot-description = Blackjack and Spanish 21, alone or with friends in any chat. Lessons for beginners, reviews of your mistakes, a daily puzzle, tournaments, and a shuffle that you can check. The { -chips } are play money: they cannot be bought, sold or transferred.
bot-short_description = Blackjack for play-money { -chips }, alone or with friends, with a provable shuffle.

language-title = 🌐 <b>Language · Язык</b>
language-in-group = The group's admins choose its language. You can choose your own in a private chat with me.
language-yours = Your language is now English.
unknown-language = I don't speak that language.
leave-question = 🚪 <b>{ $name }, leave the table?</b>

    Your bet stays in play, and the hand is finished for you: it hits on 11 or less, and then stands.
leave-brief = your hand is still in play. To leave anyway, send /leave.
button-leave-confirm = Yes, leave
button-all-commands = All commands
