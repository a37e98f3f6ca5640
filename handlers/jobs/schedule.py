"""Every background job, and the small ones that need no module of their own."""

from functools import partial

from bot.casino import erasure
from bot.casino.chats import membership
from bot.casino.service import Casino
from bot.casino.table import upkeep
from handlers.client.api import Telegram
from handlers.delivery.outbox import Outbox
from handlers.incoming.dispatcher import Dispatcher
from handlers.jobs.announcements import show_progress
from handlers.jobs.command_lists import CommandLists
from handlers.jobs.job import Job, keep_running, watch_the_clock
from handlers.jobs.old_rounds import review_old_rounds
from handlers.jobs.pins import Pinner
from handlers.jobs.tables import TableJobs
from handlers.jobs.tournaments import TournamentJobs
from handlers.limits import FloodGuard
from handlers.tasks import Tasks

# Rows that come due close together are dealt with together.
_BETWEEN_BATCHES_SECONDS = 2


def start_jobs(
    casino: Casino, telegram: Telegram, outbox: Outbox, dispatcher: Dispatcher, tasks: Tasks
) -> None:
    tables = TableJobs(casino)
    tournaments = TournamentJobs(casino, telegram, outbox, dispatcher.renderer)
    jobs = [
        Job(tables.expire, delay=0.25),
        Job(casino.save_backlog, delay=0.5),
        Job(outbox.save_shown, delay=1),
        Job(partial(outbox.letters.send_waiting, dispatcher.busy), delay=0.5),
        Job(tournaments.close_due, delay=0.5),
        Job(tournaments.show_changes, delay=0.5),
        Job(Pinner(casino, telegram, outbox, tasks).catch_up, delay=0.5),
        Job(CommandLists(casino, telegram).catch_up, delay=1),
        Job(partial(show_progress, casino, outbox), delay=3),
        Job(partial(_end_restraints, casino), delay=5),
        Job(outbox.dismiss_rested, delay=2),
        Job(partial(_delete_read_answers, casino, outbox), delay=10),
        Job(partial(review_old_rounds, casino), delay=10),
        Job(partial(erasure.finish_all_erasing, casino), delay=1),
        Job(partial(_prune, casino, dispatcher.flood_guard), delay=10),
    ]
    tasks.start(tables.redraw_lagging())
    tasks.start(watch_the_clock(casino))
    for job in jobs:
        tasks.start(keep_running(job, casino))


async def _delete_read_answers(casino: Casino, outbox: Outbox) -> float | None:
    due = await casino.report(upkeep.first_answer_to_delete)
    if due is None:
        return None
    if due <= casino.clock.now():
        for chat_id, message_id in await casino.run(upkeep.take_read_answers):
            outbox.retire(chat_id, message_id)
    return max(due - casino.clock.now(), _BETWEEN_BATCHES_SECONDS)


async def _end_restraints(casino: Casino) -> float | None:
    ends_at = await casino.report(membership.first_restraint_end)
    if ends_at is None:
        return None
    if ends_at <= casino.clock.wall():
        await casino.run(membership.end_restraints)
    return max(ends_at - casino.clock.wall(), _BETWEEN_BATCHES_SECONDS)


async def _prune(casino: Casino, flood_guard: FloodGuard) -> None:
    flood_guard.forget_the_calm(casino.clock.now())
    await casino.run(upkeep.prune)
