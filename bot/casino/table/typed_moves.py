"""A table's buttons, typed as words in a private chat."""

from collections.abc import Sequence

from bot.casino.session import Visit
from bot.casino.table import play
from bot.casino.table.apply import Show, bring_down, redraw
from bot.casino.table.outcomes import PressOutcome, Refused
from bot.engine.hand import PLAY_ACTIONS, Action
from bot.engine.refusal import Refusal
from bot.engine.round import INSURANCE
from bot.engine.table.state import Press, Verb
from storage import tables
from storage.tables import StoredTable


def say_one_of(visit: Visit, meanings: Sequence[Verb | Action]) -> PressOutcome | list[Action]:
    """A word means what fits the table's phase. If that is several moves, they are given back."""
    stored = play.table_for_words(visit)
    if isinstance(stored, Refused):
        return stored
    felt = stored.table.felt
    if felt is None:
        verbs = [meaning for meaning in meanings if isinstance(meaning, Verb)]
        return _say(visit, stored, [*verbs, *meanings][0])
    moves = felt.legal(felt.waiting()[0]) if felt.phase is INSURANCE else PLAY_ACTIONS
    fitting = [move for move in moves if move in meanings]
    if len(fitting) > 1:
        return fitting
    return _say(visit, stored, [*fitting, *meanings][0])


def bring_down_last_touched(visit: Visit) -> Refused | None:
    """The table that words would go to is not the lowest, so this one does nothing else."""
    player = visit.player
    visit.turn_to(player.slot)
    stored = tables.at(visit.sql, visit.place._replace(slot=player.slot))
    found = stored or play.table_for_words(visit)
    if isinstance(found, Refused):
        return found
    bring_down(visit, found, instead_of=player.lowest_slot)
    return None


def call_down(visit: Visit, slot: int) -> Refused | None:
    visit.turn_to(slot)
    stored = play.table_for_words(visit)
    if isinstance(stored, Refused):
        return stored
    redraw(visit, stored, Show.ANEW)
    return None


def _say(visit: Visit, stored: StoredTable, verb: Verb | Action) -> PressOutcome:
    """Brings the table down too, unless it is only asked for a hint."""
    relative = isinstance(verb, Action) or verb in (Verb.REPEAT, Verb.TWICE)
    if relative and _is_unseen(visit, stored):
        return play.refused(visit, stored, Refusal.UNSEEN)
    play.adopt_terms(visit, stored)
    outcome = play.act(visit, stored, Press(verb, 0, stored.table.revision), Show.ANEW)
    if not isinstance(outcome, Refusal):
        return outcome
    if verb is not Verb.HINT:
        redraw(visit, stored, Show.ANEW)
    return play.refused(visit, stored, outcome)


def _is_unseen(visit: Visit, stored: StoredTable) -> bool:
    """Whether the table's last change has not been sent yet, so the player cannot have seen it."""
    unsent = visit.origin.posted_at < stored.table.changed_at
    return stored.repost > stored.posted and (unsent or visit.place.chat_id in visit.unreachable)
