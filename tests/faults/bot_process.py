"""The real bot on the simulation's clock, with a fault planted in it if one is named."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from bot.app import run_until_signalled, serve
from bot.casino.backlog import Hearing
from bot.casino.table import play, settlement, upkeep
from bot.casino.tournaments import closing
from bot.engine.table import lifecycle, presses
from bot.engine.table.double_tap import Tap
from bot.logs import start_logging
from bot.settings import load_settings
from handlers.client import transport
from handlers.delivery.sender import Sender
from storage import tables
from tests.support.clock import SharedClock


def short_payout():
    """A win pays half a chip too little, with books that still balance."""
    honest = settlement.settle_box
    settlement.settle_box = lambda *box: honest(*box) - (honest(*box) > 0)


def forgotten_move():
    """Every twentieth press is answered, then rolled back."""
    honest = play.press

    def press(visit, *button, **how):
        if visit.origin.update_id % 20:
            return honest(visit, *button, **how)
        visit.sql.execute("SAVEPOINT planted")
        answer = honest(visit, *button, **how)
        visit.sql.execute("ROLLBACK TO planted")
        visit.sql.execute("RELEASE planted")
        visit.snapshots.clear()
        return answer

    play.press = press


def no_second_try():
    """A redraw that fails is taken for delivered."""
    honest = Sender._draw

    async def draw(self, table):
        table.drawn = table.snapshot
        self._casino.note_shown(table.snapshot.table_id, table.snapshot.view.revision)
        await honest(self, table)

    Sender._draw = draw


def blind_to_second_taps():
    Tap.repeats = lambda *_: False


def blind_to_late_taps():
    presses.refuse_unready = lambda *_: None


def no_new_turn():
    """Deadlines that passed in an outage stand."""
    lifecycle.resume = lambda table, _: table


PLANTED = {
    fault.__name__: fault
    for fault in (
        short_payout,
        forgotten_move,
        no_second_try,
        blind_to_second_taps,
        blind_to_late_taps,
        no_new_turn,
    )
}


def report_time_outs(log):
    """A record does not say when a move was made, which the checks need to know."""
    honest = upkeep.expire

    def absent_moves(record):
        return [move for move in record.moves if move.absent]

    def expire(session, table_id, **until):
        before = tables.by_id(session.sql, table_id)
        honest(session, table_id, **until)
        if not before or not before.table.record:
            return
        table, after = before.table, tables.by_id(session.sql, table_id).table
        new = absent_moves(after.record or after.last.record)[len(absent_moves(table.record)) :]
        for seat in {table.seat_of(table.owners[move.box]) for move in new}:
            if not seat.gone:
                since = max(seat.changed, table.opened)
                print(table_id, table.number, seat.player, since, session.now, file=log, flush=True)

    upkeep.expire = expire


def die_while_paying_prizes():
    """Once, with the prizes entered in a transaction that is not yet committed."""
    honest, marker = closing._award, Path("died at the close")

    def award(session, held):
        honest(session, held)
        if held.day and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)

    closing._award = award


def signal_failed_polls(clock):
    honest = Hearing.failed

    def failed(*arguments):
        honest(*arguments)
        clock.signal()

    Hearing.failed = failed


async def follow_and_serve(settings, clock):
    following = asyncio.create_task(clock.follow())
    try:
        await serve(settings, clock)
    finally:
        following.cancel()


if __name__ == "__main__":
    for name in sys.argv[1:]:
        PLANTED[name]()
    transport.READ_TIMEOUT_SECONDS = 3
    shared, loaded = SharedClock(Path("clock")), load_settings()
    signal_failed_polls(shared)
    die_while_paying_prizes()
    start_logging(loaded.log_level, loaded.secrets)
    with Path("time-outs").open("a") as time_outs:
        report_time_outs(time_outs)
        run_until_signalled(follow_and_serve(loaded, shared))
