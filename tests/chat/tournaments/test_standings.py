"""A group's standings are redrawn until they catch up, whatever the chat does meanwhile."""

import pytest

from tests.support.telegram import BAD_GATEWAY, KICKED
from tests.support.texts import says
from tests.support.tournaments import WIN, end, enter, standings, start


def podiums(person):
    return [message for message in person.from_bot if says(message, "tournament-over")]


@pytest.mark.parametrize("removed", [False, True])
async def test_the_podium_comes_once_the_group_takes_writes_again(stage, removed):
    (host,) = people = stage.group(1)
    await enter(await start(host, minutes=15), people)
    if removed:
        stage.telegram.remove_bot(host.chat, KICKED)
    else:
        stage.telegram.fail("sendMessage", BAD_GATEWAY, times=10_000, chat=host.chat)
    for _ in range(2):
        await stage.jump_to(stage.clock.time + 16 * 60)
        await stage.wait(40)
    assert podiums(host) == []

    host.chat.refusal = None
    stage.telegram.forget_planned_faults()
    await stage.wait(35)
    assert len(podiums(host)) == 1
    assert stage.stored.tournaments()[0].state == "over"


async def test_a_move_learnt_from_a_refused_write_leaves_one_of_each(stage):
    host, follower = people = stage.group(2, kind="group")
    await follower.press("button-follow", await follower.send("/tournament"))
    link = await start(host)
    (invitation,) = follower.private.from_bot
    host = host.in_chat(stage.telegram.upgrade(host.chat, -100500, announce=False))
    (entrant,) = await enter(link, people[:1])
    await entrant.play(WIN)
    await stage.wait(25)
    assert host.user.name in standings(host).text

    await end(host)
    await stage.restart()
    await stage.wait(35)
    assert len(podiums(host)) == 1
    await follower.private.press("button-unfollow", invitation)
    assert stage.stored.rows("followers") == []


async def test_repeated_outages_do_not_keep_a_tournament_open(stage):
    (host,) = stage.group(1)
    await start(host, minutes=15)
    deadline = stage.stored.tournaments()[0].ends_at
    await stage.jump_to(deadline - 60)
    while stage.stored.tournaments()[0].state == "open":
        assert stage.clock.time < deadline + 300
        stage.telegram.go_down()
        await stage.wait(2)
        stage.telegram.down = False
        await stage.wait(23)
    assert stage.clock.time > deadline
