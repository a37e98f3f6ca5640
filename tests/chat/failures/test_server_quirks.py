"""What the real server sends and answers, where it is not what one would guess."""

import pytest

from bot.app import connect
from bot.demo.bot_api import bad_request
from bot.demo.world import BOT
from handlers.doctor import examine
from handlers.incoming.events import BotAdded, MembersPresent
from handlers.incoming.reading import read_update
from handlers.metrics import Metrics
from tests.support.stage import deal

NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"


async def test_an_inline_table_in_the_bots_own_chat_gets_no_answer(stage, player):
    search = stage.world.search(player.user, "")
    await stage.wait(1)
    table = stage.world.send_result(player.user, player.chat, search.results[0])
    await stage.wait(1)
    stage.telegram.edit(table, "100")
    await stage.wait(1)
    assert player.from_bot == []


async def test_text_that_another_bot_wrote_places_no_bet(stage, player):
    await player.send("/play")
    assert await player.send("500", via_bot=BOT | {"id": 5}) is None
    assert player.wallet == 1000


async def test_a_channels_direct_messages_are_left_alone(stage):
    (player,) = stage.group(1)
    chat = player.chat.to_json() | {"is_direct_messages": True}
    update = stage.world.notify(player.chat, player.user.to_json(), text="/bet 100")
    update["message"]["chat"] = chat
    await stage.wait(5)
    assert player.from_bot == []
    assert stage.stored.tables() == []


def test_people_who_are_added_with_the_bot_have_joined_too():
    message = {"chat": {"id": -1, "type": "group"}, "new_chat_members": [{"id": 7}, BOT]}
    events = read_update({"update_id": 1, "message": message}, BOT["id"], BOT["username"])
    assert events == [BotAdded(-1, None), MembersPresent(-1, [7], date=0, tells_rights=False)]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (f"علی{NON_JOINER}رضا", f"علی{NON_JOINER}رضا"),
        (f"क्{NON_JOINER}ष", f"क्{NON_JOINER}ष"),
        (f"{NON_JOINER}Ан{NON_JOINER * 9}я{NON_JOINER} 1{NON_JOINER}2", f"Ан{NON_JOINER}я 12"),
    ],
)
async def test_a_name_keeps_a_non_joiner_between_letters(stage, name, shown):
    (player,) = stage.group(1)
    player = stage.person(1, name).in_chat(player.chat)
    await deal([player], "KS 9H QD 9C")
    assert shown in player.sees
    assert player.sees.count(NON_JOINER) == player.sees.count(shown)


@pytest.mark.parametrize("refusal", ["wrong file identifier", "FILE_REFERENCE_EXPIRED"])
async def test_a_picture_whose_id_is_refused_is_uploaded_again(stage, player, refusal):
    await player.send("/chart")
    stage.telegram.fail("sendPhoto", bad_request(refusal))
    assert (await player.send("/chart")).file


async def doctors_findings(stage, chat):
    """By name: whether all is well, and what was found."""
    telegram = connect(stage.settings, stage.clock, Metrics())
    return {name: found async for name, *found in examine(telegram, None, chat.id, None)}


@pytest.fixture
def unpaced(monkeypatch):
    monkeypatch.setattr("handlers.doctor.GroupPace.ready_at", lambda *_: 0)


@pytest.mark.parametrize(("may_pin", "finding"), [(True, "works"), (False, "not allowed")])
async def test_doctor_tries_pinning_and_leaves_nothing(stage, unpaced, may_pin, finding):
    chat = stage.group(1)[0].chat
    chat.bot_may_pin = may_pin
    findings = await doctors_findings(stage, chat)
    assert [name for name, (healthy, _) in findings.items() if not healthy] == []
    assert findings["pin"][1].startswith(finding)
    assert chat.pinned == []
    assert chat.messages == {}


async def test_doctor_fails_on_a_pin_that_is_refused_for_another_reason(stage, unpaced, player):
    stage.telegram.fail("pinChatMessage", bad_request("PIN_BROKEN"))
    findings = await doctors_findings(stage, player.chat)
    assert findings["pin"] == [False, "refused: Pin_broken"]


async def test_doctor_notices_a_refusal_whose_wording_has_changed(stage, unpaced, player):
    def reword(method, call):
        gone = method == "editMessageText" and call["message_id"] not in player.chat.messages
        return bad_request("no such message") if gone else None

    stage.telegram.choose_fault = reword
    findings = await doctors_findings(stage, player.chat)
    assert [name for name, (healthy, _) in findings.items() if not healthy] == [
        "edit a deleted message"
    ]
