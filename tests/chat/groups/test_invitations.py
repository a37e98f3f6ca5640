"""Bringing the bot to a group."""

import pytest

from tests.support.stage import buttons, deal
from tests.support.telegram import KICKED


async def test_a_group_is_greeted_once_each_time_that_the_bot_is_added(stage):
    (player,) = stage.group(1)
    stage.world.add_bot(player.user, player.chat)
    await stage.wait(5)
    (greeting,) = player.from_bot
    await player.press("Играть", greeting)
    assert "Делайте ставки" in player.sees

    stage.telegram.remove_bot(player.chat, KICKED)
    await stage.wait(1)
    player.chat.refusal = None
    stage.world.add_bot(player.user, player.chat)
    await stage.wait(5)
    assert [message.text for message in player.from_bot].count(greeting.text) == 2


@pytest.mark.parametrize("inline_mode", [True, False])
@pytest.mark.parametrize("joins_groups", [True, False])
async def test_invitations_offer_only_what_is_turned_on(stage, player, inline_mode, joins_groups):
    stage.world.inline_mode, stage.world.joins_groups = inline_mode, joins_groups
    await stage.restart()
    for command in ("/start", "/menu"):
        screen = await player.send(command)
        assert ("с друзьями" in str(buttons(screen))) == (inline_mode or joins_groups)
    if inline_mode or joins_groups:
        await player.press("Играть с друзьями", screen)
        keyboard = str(screen.keyboard)
        assert ("chosen_chat" in keyboard, "startgroup=play" in keyboard) == (
            inline_mode,
            joins_groups,
        )


async def test_a_group_that_takes_the_invitation_gets_a_table(stage):
    (player,) = stage.group(1)
    stage.world.add_bot(player.user, player.chat)
    await player.send("/start@demo_blackjack_bot play")
    await deal([player], "KS 9H QD 9C")
    assert player.wallet == 900
