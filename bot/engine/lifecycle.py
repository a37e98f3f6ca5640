"""Changes that no table button makes: deadlines, departures, closing and new terms."""

from dataclasses import replace

from bot.engine import betting, turns
from bot.engine.refusal import Refusal
from bot.engine.table import Moment, Seat, Table, Terms, Timer


def expire(table: Table, moment: Moment) -> Table:
    if table.due is None or table.due > moment.now:
        return table
    if table.record is None:
        return turns.start_round(table, moment)
    idle = {seat.player for seat in table.seats if seat.timer and seat.timer.due <= moment.now}
    return (turns.time_out if table.group else turns.walk_away)(table, idle, moment)


def start_timers(table: Table, revision: int, at: float) -> Table:
    """This revision was put before the players at this time."""

    def started(timer: Timer | None) -> Timer | None:
        return timer and timer.shown(revision, at)

    return replace(
        table,
        betting_timer=started(table.betting_timer),
        regulars_timer=started(table.regulars_timer),
        seats=tuple([replace(seat, timer=started(seat.timer)) for seat in table.seats]),
    )


def leave(table: Table, player: int, moment: Moment) -> Table | Refusal:
    """Before the deal the bet comes back; after it the hands are played out."""
    if player not in table.owners + table.regulars:
        return Refusal.NOT_SEATED
    if table.record:
        seated = player in table.owners
        return turns.walk_away(table, {player}, moment) if seated else Refusal.NOT_SEATED
    regulars = tuple([regular for regular in table.regulars if regular != player])
    return betting.update_seat(replace(table, regulars=regulars), Seat(player), moment)


def clear_table(table: Table, moment: Moment) -> Table:
    """Everybody leaves."""
    if table.record:
        return turns.walk_away(table, set(table.owners), moment)
    emptied = replace(table, seats=(), regulars=(), betting_timer=None, regulars_timer=None)
    return emptied.reopened(moment.now)


def adopt(table: Table, terms: Terms, now: float) -> Table:
    """Take on new terms, unless a bet was placed under the old ones."""
    if terms == table.terms or table.owners:
        return table
    return replace(table, terms=terms).reopened(now)
