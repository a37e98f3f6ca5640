"""/announce reaches each willing player, twice only if Telegram did not say that it had arrived."""

import pytest

from tests.support.keyboards import buttons
from tests.support.telegram import BLOCKED, LANDED_THEN_DROPPED, flood_wait
from tests.support.texts import says


@pytest.fixture
async def admin(stage):
    await stage.restart(admin_ids="9, 10")
    return stage.person(9)


async def test_an_announcement_is_previewed_paced_and_survives_a_restart(stage, admin):
    people = [stage.person(number) for number in range(100, 300)]
    for person in people:
        person.type("/balance")
    unwilling, blocker, flooded, unlucky = people[:4]
    await unwilling.send("/news выкл")
    blocker.chat.refusal = BLOCKED
    stage.telegram.fail("sendMessage", flood_wait(2), chat=flooded.chat)
    stage.telegram.fail("sendMessage", LANDED_THEN_DROPPED, chat=unlucky.chat)

    def copies(person):
        return sum(message.text == "📣 Турнир <в субботу>\nЖдём!" for message in person.from_bot)

    draft = await admin.send("/announce Турнир <в субботу>\nЖдём!")
    await stage.wait(5)
    assert says(draft, "announce-draft", audience=200)
    assert sum(map(copies, people)) == 0
    await admin.press("button-announce-send", draft)
    await stage.wait(5)
    assert says(draft, "announce-sending")
    assert not says(draft, "announce-sending", tried=0)
    await stage.restart(admin_ids="9")
    await stage.wait(15)
    assert [copies(person) for person in people] == [0, 0, 1, 2] + [1] * 196
    assert says(draft, "announce-sent")
    assert buttons(draft) == {}
    sent = [c.at for c in stage.telegram.calls if "news:off" in str(c.parameters)]
    assert all(late - early >= 1 for early, late in zip(sent, sent[30:], strict=False))

    await people[-1].press("button-news-off", people[-1].from_bot[-1])
    cancelled = await admin.send("/announce Ещё одно")
    assert says(cancelled, "announce-draft", audience=199)
    await admin.press("button-cancel", cancelled)
    await stage.wait(5)
    assert not any("Ещё одно" in message.text for message in people[5].from_bot)


async def test_a_chat_at_its_flood_limit_does_not_hold_up_an_announcement(stage, admin):
    busy, *others = [stage.person(number) for number in range(100, 112)]
    for person in (busy, *others):
        person.type("/balance")
    draft = await admin.send("/announce Новость")
    stage.telegram.fail("sendMessage", flood_wait(1), times=30, chat=busy.chat)
    await admin.press("button-announce-send", draft)
    await stage.wait(10)
    assert all("Новость" in person.from_bot[-1].text for person in others)
    await stage.wait(40)
    assert sum("Новость" in message.text for message in busy.from_bot) == 1
