"""Slow mode and flood waits hold calls open. One kind of call must not take every connection."""

import asyncio

import pytest

from tests.support.program import until
from tests.support.telegram import HANGING, WRITES


async def hold_calls_open(stage, people, count):
    """Each of these asks for something, and the answer hangs."""
    chats = {person.chat.id for person in people}

    def fault(method, call):
        return HANGING if method in WRITES and int(call["chat_id"]) in chats else None

    stage.telegram.choose_fault = fault
    for person in people:
        person.type("/balance")
    await until(lambda: len(stage.telegram.held) > count, 10)


@pytest.fixture
async def player(stage):
    player = stage.person(1)
    await player.deal("KS 9H QD 9C")
    yield player
    await stage.stop()
    stage.clock.set(stage.clock.time + 3600)
    await asyncio.sleep(0)


@pytest.mark.parametrize(("groups", "held"), [(300, 300), (600, 512)])
async def test_slow_groups_do_not_hold_up_a_private_table(stage, player, groups, held):
    people = [
        stage.person(number).in_chat(stage.world.chat(-number, "supergroup"))
        for number in range(100, 100 + groups)
    ]
    await hold_calls_open(stage, people, held)
    before = player.sees
    press = player.tap("action-stand")
    await until(lambda: press.toast is not None and player.sees != before, 10)
    assert player.wallet == 1100
    assert len(stage.telegram.held) >= held


async def test_slow_private_chats_do_not_hold_up_a_toast(stage, player):
    await hold_calls_open(stage, [stage.person(number) for number in range(100, 400)], 256)
    press = player.tap("action-stand")
    await until(lambda: press.toast is not None, 10)
    assert player.wallet == 1100
