"""Updates that come twice, out of order, or to another program."""

import pytest

from bot.demo.bot_api import ApiError
from handlers.client.errors import FatalError
from tests.support.telegram import (
    DROPPED,
)


async def test_a_repeated_update_acts_once_even_after_a_restart(stage, player):
    await stage.restart(admin_ids="1")
    player.type("/grant 1 5")
    update = stage.world.updates[-1]
    await stage.settle()
    await stage.restart(admin_ids="1")
    stage.telegram.repeat(update)
    await stage.wait(1)
    assert player.wallet == 1005
    assert len(player.from_bot) == 1


async def test_update_ids_may_restart_lower_and_old_ones_are_pruned(stage, player):
    await player.send("/balance")
    await stage.jump_to(stage.clock.time + 8 * 86_400)
    assert stage.stored.rows("updates") == []
    stage.world._update_ids = iter(range(5, 100))
    assert await player.send("/balance")


async def test_a_blip_at_the_start_or_a_single_conflict_is_waited_out(stopped_stage):
    stage = stopped_stage
    stage.telegram.fail("getMe", DROPPED, times=2)
    stage.telegram.fail(
        "getUpdates", ApiError(409, "Conflict: terminated by other getUpdates request")
    )
    stage.telegram.webhook = {"url": "left over"}
    await stage.start()
    await stage.wait(5)
    assert await stage.person(1).send("/balance")


async def test_a_lasting_conflict_ends_the_bot(stopped_stage):
    stage = stopped_stage
    await stage.start()
    stage.telegram.webhook = {"url": "another program's"}
    stage.world.updates_arrived.set()
    await stage.settle()
    task = stage.task
    stage.task = None
    await stage.wait(10)
    with pytest.raises(FatalError, match="another program receives"):
        await task
