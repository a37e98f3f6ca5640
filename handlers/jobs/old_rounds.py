"""Reviews the rounds that an earlier version stored, one at a time between other work."""

import asyncio
from functools import partial

from bot.casino.players import old_rounds
from bot.casino.service import Casino
from bot.strategy.review import review

_AT_ONCE = 50
# A review takes about half a millisecond, so they use a twentieth of the time at most.
_PAUSE_SECONDS = 0.01


async def review_old_rounds(casino: Casino) -> None:
    while rounds := await casino.report(partial(old_rounds.unreviewed, limit=_AT_ONCE)):
        reviewed = []
        for played in rounds:
            reviewed.append((played, review(played.round.record, played.boxes)))
            await asyncio.sleep(_PAUSE_SECONDS)
        await casino.run(partial(old_rounds.count_all, reviewed=reviewed))
