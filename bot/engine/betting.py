"""A table between rounds: bets, and when they are dealt."""

from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.engine.rules import BOXES, HALVES, Halves
from bot.engine.table import Moment, News, Notice, Seat, Table, Terms, Timer, Verb
from bot.engine.turns import start_round

# The pause once everyone from the last round has bet again: time to add another chip.
REGULARS_SECONDS = 3
_CHIP_MULTIPLES = (1, 5, 10, 50)


def chips(terms: Terms) -> list[int]:
    values = [terms.min_bet * multiple for multiple in _CHIP_MULTIPLES]
    return [value for value in values if value <= terms.max_bet]


def all_in(terms: Terms, funds: Halves) -> tuple[int, ...]:
    """Everything on one box, up to the maximum; never less than the minimum."""
    return (max(min(funds // HALVES, terms.max_bet), terms.min_bet),)


def bets_after(
    table: Table, player: int, verb: Verb, amount: int, funds: Halves
) -> tuple[int, ...] | Refusal:
    """The bets that a betting button asks for, if the table and the wallet allow them."""
    bets = table.seat_of(player).bets
    previous = table.last.bets_of(player) if table.last else ()
    match verb:
        case Verb.CHIP if amount in chips(table.terms):
            bets = (*bets[:-1], bets[-1] + amount) if bets else (amount,)
        case Verb.ALL_IN | Verb.CONFIRM_ALL_IN:
            bets = all_in(table.terms, funds)
        case Verb.REPEAT:
            if not previous:
                return Refusal.NOTHING_TO_REPEAT
            bets = previous
        case Verb.TWICE if bets or previous:
            bets = tuple([bet * 2 for bet in bets or previous])
        case Verb.ADD_BOX if bets:
            bets = (*bets, bets[-1])
        case Verb.CLEAR if bets:
            bets = ()
        case Verb.DEAL if bets:
            pass
        case _:
            return Refusal.NO_BET
    return refuse_bets(table, player, bets, funds) or bets


def refuse_bets(table: Table, player: int, bets: tuple[int, ...], funds: Halves) -> Refusal | None:
    if table.record:
        return Refusal.ROUND_IN_PLAY
    if len(bets) > BOXES:
        return Refusal.TOO_MANY_BOXES
    if len(bets) + sum([len(seat.bets) for seat in table.seats if seat.player != player]) > BOXES:
        return Refusal.TABLE_FULL
    if bets and not table.terms.min_bet <= min(bets) <= max(bets) <= table.terms.max_bet:
        return Refusal.OUTSIDE_LIMITS
    return Refusal.NO_FUNDS if sum(bets) * HALVES > funds else None


def place(table: Table, player: int, bets: tuple[int, ...], moment: Moment) -> Table | Refusal:
    refusal = refuse_bets(table, player, bets, moment.funds[player])
    return refusal or update_seat(table, Seat(player, bets, hand_since=table.revision + 1), moment)


def update_seat(table: Table, seat: Seat, moment: Moment) -> Table:
    """Store the seat, then deal if all are ready, or set the timers that the bets call for."""
    table = table.with_seat(replace(seat, changed=table.revision + 1))
    notices = tuple([notice for notice in table.notices if notice.player != seat.player])
    bettors = [other for other in table.seats if other.bets]
    if bettors and all(bettor.ready for bettor in bettors):
        return deal(table, moment)
    revision = table.revision + 1
    betting_timer = regulars_timer = None
    if table.group and bettors:
        betting_timer = table.betting_timer or moment.timer(table.terms.betting_seconds, revision)
        if table.regulars and set(table.regulars) <= set(table.owners):
            regulars_timer = _short_pause(table, moment)
    return replace(
        table.revised(moment.now),
        betting_timer=betting_timer,
        regulars_timer=regulars_timer,
        notices=notices,
    )


def deal(table: Table, moment: Moment) -> Table:
    """A shared table that cannot be written to deals once it has been shown again."""
    if moment.visible or not table.group:
        return start_round(table, moment)
    pause = moment.timer(REGULARS_SECONDS, table.revision + 1)
    if table.betting_timer and table.betting_timer.waiting:
        pause = pause._replace(due=table.betting_timer.due)
    return replace(table.revised(moment.now), betting_timer=pause, regulars_timer=None)


def return_bets(table: Table, moment: Moment) -> Table:
    return replace(
        table.revised(moment.now),
        seats=(),
        betting_timer=None,
        regulars_timer=None,
        notices=tuple([Notice(News.RETURNED, seat.player) for seat in table.seats if seat.bets]),
    )


def _short_pause(table: Table, moment: Moment) -> Timer:
    """It starts when it is shown, so that no deal comes unannounced; a change restarts it."""
    running = table.regulars_timer
    if running is None:
        return moment.timer(REGULARS_SECONDS, table.revision + 1)
    return running._replace(due=max(running.due, moment.now + REGULARS_SECONDS))
