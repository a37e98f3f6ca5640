"""A table's buttons, typed as words in a private chat."""

from bot.casino.session import Visit
from bot.casino.table import play
from bot.casino.table.apply import ask_for_new_message, redraw, table_here
from bot.casino.table.outcomes import PressOutcome
from bot.engine.hand import Action
from bot.engine.refusal import Refusal
from bot.engine.table.state import Press, Verb
from storage.tables import StoredTable


def say(visit: Visit, verb: Verb | Action) -> PressOutcome:
    """Brings the table down too, unless it is only asked for a hint."""
    stored = table_here(visit)
    # A word meant for a tournament's table must not stake the wallet.
    if stored.table.closed or stored.place.slot != visit.player.slot:
        play.open_table(visit, None)
        return play.refused(visit, table_here(visit), Refusal.TABLE_CLOSED)
    relative = isinstance(verb, Action) or verb in (Verb.REPEAT, Verb.TWICE)
    if relative and _is_unseen(visit, stored):
        return play.refused(visit, stored, Refusal.UNSEEN)
    if verb is not Verb.HINT:
        ask_for_new_message(visit, stored, stored.table.number, stored.table.revision + 1)
        redraw(visit, stored)
    outcome = play.act(visit, stored, Press(verb, 0, stored.table.revision))
    return play.refused(visit, stored, outcome) if isinstance(outcome, Refusal) else outcome


def _is_unseen(visit: Visit, stored: StoredTable) -> bool:
    """Whether the table's last change has not been sent yet, so the player cannot have seen it."""
    unsent = visit.origin.posted_at < stored.table.changed_at
    return stored.repost > stored.posted and (unsent or visit.place.chat_id in visit.unreachable)
