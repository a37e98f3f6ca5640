"""Reminders of the daily bonus."""

import pytest

from tests.support.keyboards import has_button
from tests.support.stage import moment
from tests.support.telegram import BAD_GATEWAY, BLOCKED
from tests.support.texts import says


async def test_reminders_by_name(stage, player):
    for word, stored in (("вкл", 1), ("Выкл.", 0)):
        await player.send(f"/remind {word}")
        assert stage.stored.player(player).reminders == stored


async def test_reminders_are_opt_in_once_a_day_paced_and_stop_on_a_block(stage):
    silent, blocker, prompt, *others = [stage.person(number) for number in range(1, 61)]
    await silent.send("/bonus")
    await blocker.press("button-remind-on", await blocker.send("/bonus"))
    for person in (prompt, *others):
        person.type("/bonus")
        person.type("/remind on")
    await stage.settle()
    await stage.jump_to(moment("2027-03-11 11:58"))
    await prompt.send("/bonus")
    blocker.chat.refusal = BLOCKED

    def reminders():
        return [c for c in stage.telegram.calls if says(c.parameters.get("text", ""), "reminder")]

    assert reminders() == []
    await stage.jump_to(moment("2027-03-11 12:00"))
    await stage.wait(5)
    await stage.restart()
    await stage.jump_to(moment("2027-03-11 18:00"))
    sent = reminders()
    assert sorted(call.parameters["chat_id"] for call in sent) == [2, *range(4, 61)]
    assert all(late.at - early.at >= 1 for early, late in zip(sent, sent[25:], strict=False))

    await others[0].press("button-remind-off", others[0].from_bot[-1])
    assert has_button(others[0].from_bot[-1], "button-remind-on")
    await stage.jump_to(moment("2027-03-12 12:00"))
    await stage.wait(5)
    assert sorted(call.parameters["chat_id"] for call in reminders()[len(sent) :]) == [
        3,
        *range(5, 61),
    ]


def reminders_of(person):
    return [message for message in person.from_bot if says(message, "reminder")]


async def noon(stage, day):
    await stage.jump_to(moment(f"2027-03-{day} 12:00"))
    await stage.wait(2)


@pytest.mark.parametrize(
    ("back_at", "meanwhile", "arrives"),
    [
        ("10 15:00", None, 1),
        ("10 15:00", "/remind off", 0),
        ("10 15:00", "/bonus", 0),
        ("10 23:00", None, 0),
        ("14 03:00", None, 0),
        ("14 15:00", None, 1),
    ],
)
async def test_a_reminder_that_waited_goes_only_if_it_is_still_true(
    stage, player, back_at, meanwhile, arrives
):
    await player.send("/remind on")
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=100)
    await noon(stage, 10)
    assert len(stage.stored.rows("letters")) == 1
    await stage.stop()
    stage.telegram.forget_planned_faults()
    stage.clock.set(moment(f"2027-03-{back_at}"))
    if meanwhile:
        player.type(meanwhile)
    await stage.start()
    await stage.wait(5)
    assert len(reminders_of(player)) == arrives
    assert stage.stored.rows("letters") == []


@pytest.mark.parametrize("restarted_by", ["/bonus", "/remind on"])
async def test_reminders_stop_after_three_and_say_so(stage, player, restarted_by):
    await player.send("/bonus")
    await player.send("/remind on")
    for day in range(11, 16):
        await noon(stage, day)
    last = [bool(says(message, "reminder-last")) for message in reminders_of(player)]
    assert last == [False, False, True]
    assert [row.in_a_row for row in stage.stored.rows("reminders_sent")] == [3]

    await player.send(restarted_by)
    await noon(stage, 16)
    assert len(reminders_of(player)) == 4
    assert not says(player.from_bot[-1], "reminder-last")


async def test_a_reminder_that_brings_someone_back_starts_the_count_again(stage, player):
    await player.send("/remind on")
    for day in (11, 12):
        await noon(stage, day)
    await player.send("/balance")
    for day in range(13, 17):
        await noon(stage, day)
    assert len(reminders_of(player)) == 5
