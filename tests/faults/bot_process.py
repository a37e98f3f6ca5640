"""The real bot on the simulation's clock, with a fault planted in it if one is named."""

import asyncio
import itertools
import json
import math
import multiprocessing
import os
import re
import signal
import socket
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from telegram.error import TelegramError

from bot.app import run_until_signalled, serve
from bot.casino import cursor, eligibility, letters
from bot.casino.backlog import Backlog
from bot.casino.service import Casino
from bot.casino.session import Visit
from bot.casino.table import apply, play, settlement, upkeep
from bot.casino.tournaments import closing
from bot.engine.hand import HIT, STAND, Action
from bot.engine.table import lifecycle, presses
from bot.engine.table.double_tap import Tap
from bot.logs import start_logging
from bot.settings import load_settings
from bot.views.catalog import catalog
from handlers.client import transport
from handlers.delivery import letters as letter_sender
from handlers.delivery.letters import LetterSender
from handlers.delivery.outbox import Outbox
from handlers.delivery.sender import Sender
from handlers.pictures import PictureRenderer
from storage import tables, tournaments
from storage.tables import Place
from tests.support.clock import SharedClock
from tests.support.program import environment

READ_SECONDS = 3
DIED_AT_THE_CLOSE = "died at the close"
# Read here, once, and not in each forked life of the bot.
catalog("ru")


def swap(owner, name, replacement):
    """Fails if the name is gone, where an assignment would quietly change nothing."""
    assert hasattr(owner, name), f"{owner.__name__} has no {name} to replace"
    setattr(owner, name, replacement)


def short_payout():
    """A win pays half a chip too little, with books that still balance."""
    honest = settlement.settle_box
    swap(settlement, "settle_box", lambda *box: honest(*box) - (honest(*box) > 0))


def forgotten_move():
    """Every fifth move is answered, then rolled back."""
    honest = play.press

    def press(visit, *button, **how):
        if how["pressed"].verb not in list(Action) or visit.origin.update_id % 5:
            return honest(visit, *button, **how)
        visit.sql.execute("SAVEPOINT planted")
        answer = honest(visit, *button, **how)
        visit.sql.execute("ROLLBACK TO planted")
        visit.sql.execute("RELEASE planted")
        visit.snapshots.clear()
        return answer

    swap(play, "press", press)


def no_second_try():
    """A redraw that fails is taken for delivered."""
    honest = Sender._draw

    async def draw(self, table):
        table.drawn = table.snapshot
        self._notes.shown[table.snapshot.table_id] = table.snapshot.view.revision
        await honest(self, table)

    swap(Sender, "_draw", draw)


def blind_to_second_taps():
    swap(Tap, "repeats", lambda *_: False)


def blind_to_late_taps():
    swap(presses, "refuse_unready", lambda *_: None)


def no_new_turn():
    """Deadlines that passed in an outage stand."""
    swap(lifecycle, "resume", lambda table, _: table)


def lost_letters():
    """Every third letter of each kind is taken for sent, and every other third is sent twice."""
    honest = LetterSender._deliver
    turns = defaultdict(itertools.count)

    async def deliver(self, letter):
        kind = re.search(r":news:|:enter:|:view:|$", letter.content)[0]
        turn = next(turns[kind]) % 3
        if turn == 0:
            await self._casino.run(
                lambda session: letters.finish(session, letter, delivered=True, chat_lost=False)
            )
            self._on_the_way.remove(letter.id)
            self._casino.bell.ring()
            return
        if turn == 1:
            with suppress(TelegramError):
                screen = letter_sender._SCREEN.validate_json(letter.content)
                await self._telegram.send(Place(letter.chat_id), screen)
        await honest(self, letter)

    swap(LetterSender, "_deliver", deliver)


def unpaced_letters():
    swap(letter_sender, "_LETTERS_A_SECOND", math.inf)


def words_stay_behind():
    """A press does not turn words to its table."""
    swap(Visit, "touch", lambda *_: None)


def words_for_an_upper_table():
    """A word acts on the table that was last touched, wherever that is."""
    swap(cursor, "is_in_sight", lambda _: True)
    # A table that a word also brings down is the lowest at once, which would hide the fault.
    swap(apply, "post_anew", lambda *_: None)


def toothless_bans():
    honest = Visit.admit

    def admit(self, *, in_any_topic):
        self.origin = self.origin._replace(despite_ban=True)
        return honest(self, in_any_topic=in_any_topic)

    swap(Visit, "admit", admit)
    swap(eligibility, "refusal", lambda *_: None)


def careless_settling():
    """The first refused table with a round in play is never settled, and the rest badly."""
    honest = upkeep.lose_message
    best = upkeep.best_free_move
    stuck = []

    def lose_message(session, table_id):
        stored = tables.by_id(session.sql, table_id)
        if stored and stored.table.record and not stored.place.inline:
            stuck.append(table_id)
        if stuck[:1] != [table_id]:
            honest(session, table_id)

    def worse_move(felt, box):
        return {HIT: STAND, STAND: HIT}.get(best(felt, box), best(felt, box))

    swap(upkeep, "lose_message", lose_message)
    swap(upkeep, "best_free_move", worse_move)


def no_move_to_a_supergroup():
    swap(upkeep, "move_chat", lambda *_: None)


def no_start():
    raise RuntimeError("a planted failure to start")


def crash_in_play():
    swap(play, "press", lambda *_, **__: os._exit(3))


def killed_in_play():
    """As by a host that is short of memory."""
    swap(play, "press", lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL))


def no_table_is_drawn():
    swap(Outbox, "show", lambda *_: None)


PLANTED = {
    fault.__name__: fault
    for fault in (
        short_payout,
        forgotten_move,
        no_second_try,
        blind_to_second_taps,
        blind_to_late_taps,
        no_new_turn,
        lost_letters,
        unpaced_letters,
        words_stay_behind,
        words_for_an_upper_table,
        toothless_bans,
        careless_settling,
        no_move_to_a_supergroup,
        no_start,
        crash_in_play,
        killed_in_play,
        no_table_is_drawn,
    )
}


def report_changed_tables(log):
    """For each message or press in private: the tables that it drew, and those that it acted on."""
    honest = Casino.serve

    def state_of(table):
        """A view of a table has these too."""
        return table.number, table.felt, [seat.bets for seat in table.seats if seat.bets]

    def serve(self, origin, use_case, *arguments, **keywords):
        def reporting(visit):
            in_chat = tables.in_chat(visit.sql, origin.place.chat_id)
            before = {stored.id: state_of(stored.table) for stored in in_chat}
            outcome = use_case(visit)
            views = {shot.table_id: shot.view for shot in visit.snapshots}
            drawn = [(table_id, view.number) for table_id, view in views.items()]
            acted_on = [
                table_id
                for table_id, view in views.items()
                if state_of(view) != before.get(table_id, (view.number, None, []))
            ]
            slots = [shot.place.slot for shot in visit.snapshots if shot.table_id in acted_on]
            line = json.dumps([origin.update_id, visit.now, drawn, acted_on, slots])
            print(line, file=log, flush=True)
            return outcome

        chosen = use_case if origin.place.group else reporting
        return honest(self, origin, chosen, *arguments, **keywords)

    swap(Casino, "serve", serve)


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
        table = before.table
        after = tables.by_id(session.sql, table_id).table
        new = absent_moves(after.record or after.last.record)[len(absent_moves(table.record)) :]
        for seat in {table.seat_of(table.owners[move.box]) for move in new}:
            if not seat.gone:
                since = max(seat.changed, table.opened)
                print(table_id, table.number, seat.player, since, session.now, file=log, flush=True)

    swap(upkeep, "expire", expire)


def die_while_paying_prizes():
    """Once, with the prizes entered in a transaction that is not yet committed."""
    honest = closing._award
    marker = Path(DIED_AT_THE_CLOSE)

    def award(session, tournament):
        honest(session, tournament)
        if tournament.day and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)

    swap(closing, "_award", award)


def shorten_the_days_last_tournament(clock):
    """Only finishers win prizes, and a run begins too near midnight for all of its rounds."""
    honest = tournaments.create

    def create(sql, token, game, rounds, ends_at, **details):
        nearly_over = details.get("day") and ends_at - clock.wall() < 100
        return honest(sql, token, game, 2 if nearly_over else rounds, ends_at, **details)

    swap(tournaments, "create", create)


def signal_failed_polls(clock):
    honest = Backlog.failed

    def failed(*arguments):
        honest(*arguments)
        clock.signal()

    swap(Backlog, "failed", failed)


async def follow_and_serve(settings, clock, ticks):
    def tick():
        if not ticks.recv(4096):
            # The simulation is gone.
            os._exit(1)
        clock.wake()

    asyncio.get_running_loop().add_reader(ticks, tick)
    await serve(settings, clock)


async def no_picture(*_):
    """The worker that draws would cost each of the bot's lives two seconds."""
    return b"a picture"


def _be_the_bot(folder, planted, variables, ticks):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    with Path("bot.log").open("ab") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    for name in planted:
        PLANTED[name]()
    swap(transport, "READ_TIMEOUT_SECONDS", READ_SECONDS)
    swap(PictureRenderer, "_ask", no_picture)
    shared = SharedClock(Path("clock"))
    loaded = load_settings()
    signal_failed_polls(shared)
    die_while_paying_prizes()
    shorten_the_days_last_tournament(shared)
    start_logging(loaded.log_level, loaded.secrets)
    with Path("time-outs").open("a") as time_outs, Path("tables-changed").open("a") as changed:
        report_time_outs(time_outs)
        report_changed_tables(changed)
        run_until_signalled(follow_and_serve(loaded, shared, ticks))


@asynccontextmanager
async def running(folder, planted, **settings):
    """Gives the process, and a function that tells it to look at the clock.

    Each life of the bot is forked from a process that has done the imports.
    """
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "bot.app"])
    ticks, its_end = socket.socketpair()
    ticks.settimeout(0)
    arguments = (folder, planted, environment(settings), its_end)
    process = context.Process(target=_be_the_bot, args=arguments)
    process.start()
    its_end.close()

    def tick():
        with suppress(OSError):
            ticks.send(b".")

    try:
        yield process, tick
    finally:
        process.kill()
        process.join()
        ticks.close()
