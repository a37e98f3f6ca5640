"""One chat's flood, in either direction, slows no other chat."""

from handlers.limits import PERSON_BURST
from tests.support.keyboards import button
from tests.support.telegram import (
    flood_wait,
)
from tests.support.texts import says


async def test_a_private_chat_gets_twenty_writes_at_once_and_then_one_a_second(stage, player):
    began = stage.clock.time
    for _ in range(25):
        player.type("/balance")
    await stage.wait(6)
    writes = stage.telegram.writes(player.chat)
    assert [round(call.at - began) for call in writes] == [0] * 20 + [1, 2, 3, 4, 5]
    assert {call.status for call in writes} == {200}


async def test_one_chats_flood_wait_is_honoured_and_slows_no_other(stage, player):
    other = stage.person(2)
    await player.deal("KS 9H QD 9C")
    stage.telegram.fail("editMessageText", flood_wait(40), chat=player.chat)
    await player.press("action-stand")
    writes = len(stage.telegram.writes(player.chat))
    await other.win()
    await stage.wait(33)
    assert says(other.sees, "reason-higher")
    assert len(stage.telegram.writes(player.chat)) == writes
    await stage.wait(3)
    assert says(player.sees, "reason-higher")


async def test_a_flood_is_limited_and_harms_nobody_else(stage, player):
    other = stage.person(2)
    await player.send("/play")
    data = button(player.table, "button-all-in")
    presses = [stage.world.press(player.user, player.table, data) for _ in range(300)]
    for _ in range(300):
        player.type("/help")
    await other.win()
    assert sum(not says(press.toast, "too-fast") for press in presses) <= PERSON_BURST
    assert len(player.from_bot) == 2
    assert other.wallet == 1100
    assert says(await player.ask("/balance"), "balance-title")
