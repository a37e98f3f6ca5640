"""What the bot's queries may read, and why. `query_plans` holds every chat test to this.

A run of the whole suite fails if an entry of `ALLOWED` is no longer needed.
"""

# An index that is searched for one value of such a column finds few rows: those of one person,
# chat, table or round.
NARROW_COLUMNS = {
    "rowid",
    "id",
    "player_id",
    "user_id",
    "username",
    "chat_id",
    "new_id",
    "table_id",
    "inline_id",
    "round_id",
    "token",
    "facts.name",
    "tournaments.day",
    # A day has one puzzle.
    "quizzes.day",
    # Only the states before "over" are ever asked for.
    "tournaments.state",
}
# Chat 0 of `scores` is the ranking of everyone.
WIDE_COLUMNS = {"scores": {"chat_id"}}

# Tables and partial indexes that may be read whole.
STAYS_SMALL = {
    "activity": "It has one row a day.",
    "announcements": "Only an operator adds one.",
    "erasure_requests_pending": "A request leaves it once the player's last round is over.",
    "erasures": "A row goes once its player's rounds are erased.",
    "inbox": "A row goes once its update is handled.",
    "ledger_totals": "It has one row.",
    "results_to_review": "A round leaves it once it is reviewed.",
    "set_aside": "A row goes there only when it is found damaged.",
    "sqlite_sequence": "It has one row for each table.",
    "tables_due": "It has only the tables with a running timer.",
    "tables_lagging": "A table leaves it once it is redrawn.",
}

_FIRST_ROWS = "It walks an index in order, and stops after a few rows."
_A_BATCH = "A job takes a limited batch from the front of an index, and each row is its work."
_A_PLACE = "A place is a count of those ahead, taken from a covering index."
_STATUS = "It is the operator's /status, which has a reading connection of its own."
_AT_A_CLOSE = "It runs once for each prize place, when a tournament closes."
_AT_THE_START = "It runs once, when the bot starts."

# By the function in `storage`, and the table that it reads.
ALLOWED = {
    ("announcements.audience", "players"): "It counts on the operator's reading connection.",
    ("announcements.next_recipient", "players"): _A_BATCH,
    ("chat_bans.first_end", "restraints"): _FIRST_ROWS,
    ("chat_bans.remove_ended", "restraints"): _A_BATCH,
    ("command_lists.check_all", "command_lists"): "It runs at a start with changed commands.",
    ("command_lists.next_check", "command_list_checks"): _FIRST_ROWS,
    ("command_lists.put_off", "command_list_checks"): _FIRST_ROWS,
    ("ledger.open_escrow", "transfers"): "It runs once for a table that can no longer be read.",
    ("ledger.totals", "transfers"): "It adds at most a thousand transfers to the stored sums.",
    ("letters.cancel", "letters"): "An announcement has only a few letters in the queue at a time.",
    ("letters.first", "letters"): _FIRST_ROWS,
    ("member_news.prune", "member_news"): _A_BATCH,
    ("pending_deletes.due", "litter"): _A_BATCH,
    ("pins.waiting", "pins"): _FIRST_ROWS,
    ("players.chosen_languages", "chats"): _AT_THE_START,
    ("players.chosen_languages", "players"): _AT_THE_START,
    ("players.forget_future_reminders", "players"): "It finds rows only after a wrong clock.",
    ("players.next_to_remind", "players"): _A_BATCH,
    ("practice_usage.people_since", "attempts"): _STATUS,
    ("practice_usage.people_since", "quizzes"): _STATUS,
    ("quizzes.delete", "attempts"): "A drill, a lesson or a review has only its player's attempt.",
    ("rankings.leaders", "scores"): _FIRST_ROWS,
    ("rankings.richest", "players"): f"{_FIRST_ROWS} {_A_PLACE}",
    ("rankings.richest", "scores"): "It reads a group's players only if it is not a large group.",
    ("rankings.score_of", "scores"): _A_PLACE,
    ("rankings.unplaced", "scores"): _FIRST_ROWS,
    ("scores.move_chat", "scores"): "It reads one group's scores, when that becomes a supergroup.",
    ("scores.prune", "scores"): _A_BATCH,
    ("tables.delete_idle_inline", "tables"): _A_BATCH,
    ("tables.forget_messages", "tables"): "It runs at a start with another bot's token.",
    ("tournament_entries.after", "entries"): _A_BATCH,
    ("tournament_entries.count", "entries"): "Standings count one tournament's entries.",
    ("tournament_entries.count_finishers", "entries"): _AT_A_CLOSE,
    ("tournament_entries.leaders", "entries"): _FIRST_ROWS,
    ("tournament_entries.place_of", "entries"): _A_PLACE,
    ("tournament_entries.with_score", "entries"): _AT_A_CLOSE,
    ("updates.prune", "updates"): _A_BATCH,
    ("usage.accuracy", "players"): _FIRST_ROWS,
    ("usage.over", "group_activity"): _STATUS,
    ("usage.over", "players"): _STATUS,
    ("usage.people_in_groups", "visitors"): _STATUS,
    ("usage.people_in_tournaments", "entries"): _STATUS,
    ("usage.people_in_tournaments", "tournaments"): _STATUS,
}
