"""The real bot on a fast clock, with a fault planted in it if one is named."""

import sys

from bot.app import run_until_signalled, serve
from bot.casino import play, settlement
from bot.logs import start_logging
from bot.settings import load_settings
from handlers import transport
from handlers.delivery.sender import Sender
from tests.support.clock import FastClock


def short_payout():
    """A win pays half a chip too little, with books that still balance."""
    honest = settlement.settle_box
    settlement.settle_box = lambda *box: honest(*box) - (honest(*box) > 0)


def forgotten_move():
    """Every twentieth press is answered, then rolled back."""
    honest = play.press

    def press(visit, *button):
        if visit.origin.update_id % 20:
            return honest(visit, *button)
        visit.sql.execute("SAVEPOINT planted")
        answer = honest(visit, *button)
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


PLANTED = {fault.__name__: fault for fault in (short_payout, forgotten_move, no_second_try)}

if __name__ == "__main__":
    epoch, speed, *planted = sys.argv[1:]
    for name in planted:
        PLANTED[name]()
    transport.READ_TIMEOUT_SECONDS /= float(speed)
    settings = load_settings()
    start_logging(settings.log_level, settings.secrets)
    run_until_signalled(serve(settings, FastClock(float(epoch), float(speed))))
