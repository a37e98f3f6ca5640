## What is kept about a player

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

    To erase your name and history: /forget. Your id, balance, hidden ranking scores and bans stay. Messages already sent do not change.
button-forget-confirm = Yes, erase
forget-done = Done: your name and history are erased.
privacy-backups = The bot keeps backups for up to { $days ->
        [one] { $days } day
       *[other] { $days } days
    }, so erased data leaves them in that time.
forget-open-rounds = First I will play this out for you, as when you leave a table:
button-forget-play-out = Play it out and erase
forget-waiting = Your moves are made, but others are still playing. I will erase your data as soon as the round ends.
toast-round-goes-on = The round is still going.
forget-balance = Your balance stays: { $balance }.
