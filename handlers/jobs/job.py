"""A job sleeps until a commit may have given it work, or until the time that it has asked for."""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.casino.service import Casino
from storage.errors import StorageUnavailableError

logger = logging.getLogger(__name__)

# Every job looks at least this often, for work that only ages, such as old rows to prune.
_LONGEST_SLEEP_SECONDS = 10 * 60
_RETRY_SECONDS = 1
_CLOCK_WATCH_SECONDS = 5
_CLOCK_STEP_SECONDS = 1


class Job(NamedTuple):
    # Does what is due. If time alone will give it more work, it gives the seconds until then.
    work: Callable[[], Awaitable[float | None]]
    # How long after a commit it runs. In a busy bot, that is also how often.
    delay: float


async def keep_running(job: Job, casino: Casino) -> None:
    clock = casino.clock
    while True:
        rung = casino.bell.listen()
        seconds = await _run_once(job)
        due = clock.now() + seconds
        await clock.wait(rung, seconds)
        if clock.now() < due:
            await clock.sleep(min(job.delay, due - clock.now()))


async def watch_the_clock(casino: Casino) -> None:
    """Sleep follows the monotonic clock, so jobs must look again when the host's clock is set."""
    clock = casino.clock
    known_offset = clock.wall() - clock.now()
    while True:
        await clock.sleep(_CLOCK_WATCH_SECONDS)
        offset = clock.wall() - clock.now()
        if abs(offset - known_offset) > _CLOCK_STEP_SECONDS:
            known_offset = offset
            casino.bell.ring()


async def _run_once(job: Job) -> float:
    """Gives the seconds that the job may sleep."""
    try:
        seconds = await job.work()
    except StorageUnavailableError as error:
        logger.error("The database refused a write: %s", error)
    except Exception:
        logger.exception("A job failed")
    else:
        return _LONGEST_SLEEP_SECONDS if seconds is None else min(seconds, _LONGEST_SLEEP_SECONDS)
    return max(job.delay, _RETRY_SECONDS)
