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
admin-month = The last 30 days
admin-returns = <b>Newcomers who came back</b>
    The next day: { $day }
    Within a week: { $week }
admin-out-of = { $part } of { $whole } ({ $percent })
admin-features = <b>People who used</b>
    Lessons: { $lessons }
    The puzzle: { $puzzle }
    Tournaments: { $tournaments }
    Groups: { $groups }
admin-learning = <b>Accuracy</b>
    After a course: { $graduates }
    The others: { $others }
admin-accuracy-of = { $percent } (people: { $players })
admin-not-a-round = { $text } is not the number of a round.
admin-not-an-amount = { $text } is not an amount. Give a number from 0.5 to a billion, whole or with a half: 1500 or 37.5.
admin-same-number = Several tables have a round #{ $number }. Which one?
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
