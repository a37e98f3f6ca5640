"""A table's buttons, typed as words in a private chat."""

from collections.abc import Sequence

from bot.casino.session import Visit
from bot.casino.table import play
from bot.casino.table.apply import Show, redraw
from bot.casino.table.outcomes import PressOutcome, Refused
from bot.engine.hand import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from bot.engine.refusal import Refusal
from bot.engine.round import INSURANCE
from bot.engine.table.state import Press, Verb
from storage.tables import StoredTable


def say_one_of(visit: Visit, meanings: Sequence[Verb | Action]) -> PressOutcome | list[Action]:
    """A word means what fits the table's phase. If that is several moves, they are given back."""
    stored = visit.stored_table()
    felt = stored.table.felt if stored else None
    if felt is None:
        return say(visit, next((each for each in meanings if isinstance(each, Verb)), meanings[0]))
    if felt.phase is INSURANCE:
        fitting = [action for action in felt.legal(felt.waiting()[0]) if action in meanings]
    else:
        fitting = [each for each in (HIT, STAND, DOUBLE, SPLIT, SURRENDER) if each in meanings]
    return fitting if len(fitting) > 1 else say(visit, [*fitting, *meanings][0])


def say(visit: Visit, verb: Verb | Action) -> PressOutcome:
    """Brings the table down too, unless it is only asked for a hint."""
    stored = play.table_for_words(visit)
    if isinstance(stored, Refused):
        return stored
    relative = isinstance(verb, Action) or verb in (Verb.REPEAT, Verb.TWICE)
    if relative and _is_unseen(visit, stored):
        return play.refused(visit, stored, Refusal.UNSEEN)
    if verb is not Verb.HINT:
        redraw(visit, stored, Show.ANEW)
    outcome = play.act(visit, stored, Press(verb, 0, stored.table.revision))
    return play.refused(visit, stored, outcome) if isinstance(outcome, Refusal) else outcome


def _is_unseen(visit: Visit, stored: StoredTable) -> bool:
    """Whether the table's last change has not been sent yet, so the player cannot have seen it."""
    unsent = visit.origin.posted_at < stored.table.changed_at
    return stored.repost > stored.posted and (unsent or visit.place.chat_id in visit.unreachable)
