"""A group's table stays easy to find, and moves no more than it must."""

import pytest

from bot.views.markup import Run
from tests.support.keyboards import is_table
from tests.support.screens import change_setting
from tests.support.stage import deal
from tests.support.texts import faces


def below_the_table(person):
    return sum(message.id > person.table.id for message in person.chat.messages.values())


def posts(stage, chat):
    writes = stage.telegram.writes(chat)
    return [c for c in writes if c.method == "sendMessage" and "'t:" in str(c.parameters)]


async def chat_away(person, seconds, *, noisy=True):
    for _ in range(seconds // 2):
        if noisy:
            person.type("болтовня")
        await person.stage.wait(2)


async def six_rounds(stage, player, noisy):
    """Gives how many messages stood below the table at each deal."""
    distances = []
    await player.send("/play")
    for _ in range(6):
        stage.stack("KS 9H QD 9C")
        await chat_away(player, 14, noisy=noisy)
        player.tap("+10")
        while player.offered("button-deal"):
            await chat_away(player, 2, noisy=noisy)
        distances.append(below_the_table(player))
        await chat_away(player, 8, noisy=noisy)
        player.tap("action-stand")
    await stage.wait(4)
    return distances


@pytest.mark.parametrize("kind", ["group", "supergroup"])
@pytest.mark.parametrize("privacy_mode", [True, False])
async def test_in_a_noisy_chat_every_deal_is_near_the_bottom(stage, kind, privacy_mode):
    stage.world.privacy_mode = privacy_mode
    await stage.restart()
    (player,) = stage.group(1, kind=kind)
    assert max(await six_rounds(stage, player, noisy=True)) <= 10
    assert [(is_table(message), message.silent) for message in player.from_bot] == [(True, True)]
    assert player.wallet == 1060


@pytest.mark.parametrize(("privacy_mode", "most"), [(True, 5), (False, 1)])
async def test_in_a_quiet_chat_the_table_stays(stage, privacy_mode, most):
    """With privacy mode on, moving it now and then is the only way to learn that."""
    stage.world.privacy_mode = privacy_mode
    await stage.restart()
    (player,) = stage.group(1)
    await six_rounds(stage, player, noisy=False)
    assert len(posts(stage, player.chat)) <= most


async def test_play_always_brings_the_table_or_points_to_it(stage):
    player, other = stage.group(2)
    await deal([player], "KS 9H QD 9C")
    stage.group_pause = 4
    moved = await other.send("/play")
    assert moved is player.table
    assert (await other.send("/play")).reply_to is moved
    del player.chat.messages[moved.id]
    await other.send("/play")
    await stage.wait(4)
    assert faces("▸ KS QD") in player.sees


async def test_a_bet_at_a_closed_table_brings_it_down(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    await change_setting(admin, "setting-close", "setting-open")
    assert await member.send("/bet 10") is member.table


async def test_a_table_opened_under_a_channels_post_stays_in_its_comments(stage):
    (player,) = stage.group(1)
    post = stage.world.post(player.chat, player.user, [Run("пост")])
    forwarded = post.to_json() | {"is_automatic_forward": True}
    player.type("/play", reply_to=post, reply_to_message=forwarded)
    await chat_away(player, 30)
    first = player.table
    await deal([player], "KS 9H QD 9C")
    assert first.reply_to == post
    assert player.table.reply_to == post
    assert player.table is not first
    await player.send("/play", reply_to=post)
    assert player.table.reply_to is None
