"""Bringing the bot to a group."""

import pytest

from tests.support.keyboards import has_button
from tests.support.stage import deal
from tests.support.telegram import KICKED
from tests.support.texts import says


async def test_a_group_is_greeted_once_each_time_that_the_bot_is_added(stage):
    (player,) = stage.group(1)
    stage.world.add_bot(player.user, player.chat)
    await stage.wait(5)
    (greeting,) = player.from_bot
    await player.press("button-start-playing", greeting)
    assert says(player.sees, "group-bet-prompt")

    stage.telegram.remove_bot(player.chat, KICKED)
    await stage.wait(1)
    player.chat.refusal = None
    stage.world.add_bot(player.user, player.chat)
    await stage.wait(5)
    assert [message.text for message in player.from_bot].count(greeting.text) == 2


@pytest.mark.parametrize("inline_mode", [True, False])
@pytest.mark.parametrize("joins_groups", [True, False])
async def test_invitations_offer_only_what_is_turned_on(stage, player, inline_mode, joins_groups):
    stage.world.inline_mode = inline_mode
    stage.world.joins_groups = joins_groups
    await stage.restart()
    for command in ("/start", "/games"):
        screen = await player.send(command)
        assert bool(has_button(screen, "button-friends")) == (inline_mode or joins_groups)
    if inline_mode or joins_groups:
        await player.press("button-friends", screen)
        keyboard = str(screen.keyboard)
        assert ("chosen_chat" in keyboard) == inline_mode
        assert ("startgroup=play" in keyboard) == joins_groups


async def test_a_group_that_takes_the_invitation_gets_a_table(stage):
    (player,) = stage.group(1)
    stage.world.add_bot(player.user, player.chat)
    await player.send("/start@demo_blackjack_bot play")
    await deal([player], "KS 9H QD 9C")
    assert player.wallet == 900
