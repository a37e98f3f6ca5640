## Settings

settings-title = ⚙️ <b>Table settings</b> · { $game }
settings-note = They start with the next round and never apply to a bet already placed.
settings-admins = Only admins change the settings.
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
settings-other-hour = Choose the other hour too. Until then the table is open around the clock.
toast-other-hour = Now choose the other hour.
settings-choose-min_bet = The minimum bet on a box:
settings-choose-max_bet = The maximum bet on a box:
settings-choose-betting_seconds = How long to take bets:
settings-choose-turn_seconds = How long to wait for a move:

admins-only = Only the group's admins can do that.
admins-anonymous = An anonymous admin? Send this in the group's name, then press again: { $command }
admins-vouched = Code accepted. Whoever was shown it may change the settings for 15 minutes.
admins-code-wrong = I gave out no such code, or it is too old. Press any button below to get a new one.
admins-unknown = Your rights could not be checked. Try again.
kick-usage = Send this command in reply to the player's message.
kick-with-my-name = If that was for me, reply to the same message with { $command }
kicked = 🚫 { $name } may no longer play in this chat.
unkicked = { $name } may play in this chat again.
toast-barred = { $name } is barred here.
toast-unbarred = { $name } may play again.
toast-not-yourself = You cannot bar yourself.
