"""A group's standings are redrawn until they catch up, whatever the chat does meanwhile."""

import pytest

from bot.views.screen import PHONE_LINE, width
from tests.support.screens import leaders
from tests.support.telegram import BAD_GATEWAY, KICKED
from tests.support.texts import says, text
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


async def test_each_entrant_has_one_line_of_a_phone_with_chips_and_accuracy(stage):
    (host,) = stage.group(1)
    namesakes = [stage.person(number, "Константин Константинопольский") for number in (2, 3)]
    for entrant in await enter(await start(host), namesakes):
        await entrant.play(WIN, 25, rounds=2)
        await entrant.play("5S 6C 6H KD KS KH", 25)
    await stage.wait(12)
    first, second = leaders(standings(host))
    assert first[2:] == second[2:] == ("1 075", "66,6%", "3/20")
    assert first[1] != second[1]
    lines = [line for line in standings(host).text.splitlines() if "%" in line]
    assert max(map(width, lines)) <= PHONE_LINE


async def test_cancelling_takes_the_question_away_and_the_tournament_goes_on(stage):
    host, member = stage.group(2)
    await start(host)
    await host.press("button-end", standings(host))
    question = host.from_bot[-1]
    assert says(await member.press("button-cancel", question), "not-yours")
    await host.press("button-cancel", question)
    assert host.from_bot[-1] is question
    assert question.text == text("tournament-goes-on")
    assert not question.keyboard
    assert stage.stored.tournaments()[0].state == "open"
