"""Reminders of the daily bonus."""

from tests.support.keyboards import has_button
from tests.support.stage import moment
from tests.support.telegram import BLOCKED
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
