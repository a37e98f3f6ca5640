"""The emulator refuses what Telegram refuses; the other tests rely on that."""

import asyncio

import pytest

from bot.demo.bot_api import ApiError
from bot.demo.world import File, User
from tests.support.clock import ManualClock
from tests.support.conformance import faults_in
from tests.support.program import until
from tests.support.telegram import FaultyTelegram

BUTTON = {"text": "a", "callback_data": "a"}


@pytest.fixture
def api():
    api = FaultyTelegram(ManualClock(1000))
    api.world.chat(1)
    api.world.chat(-1, "supergroup")
    return api


@pytest.mark.parametrize(
    ("change", "description"),
    [
        ({"text": "😀" * 2049}, "too long"),
        ({"text": " "}, "empty"),
        ({"text": "a < b"}, "can't parse entities"),
        ({"text": "<b>a"}, "can't parse entities"),
        ({"text": "<b><i>a</b></i>"}, "can't parse entities"),
        ({"text": "<b>a</b>" * 101}, "ENTITIES_TOO_LONG"),
        ({"reply_markup": {"inline_keyboard": [[BUTTON] * 9]}}, "too long"),
        (
            {"reply_markup": {"inline_keyboard": [[BUTTON | {"callback_data": "я" * 33}]]}},
            "DATA_INVALID",
        ),
        (
            {"reply_markup": {"inline_keyboard": [[{"text": "a", "url": "http://localhost:80/"}]]}},
            "Wrong HTTP URL",
        ),
        ({"reply_parameters": {"message_id": 5}}, "to be replied not found"),
        ({"message_thread_id": 5}, "thread not found"),
        ({"chat_id": 2}, "chat not found"),
    ],
)
async def test_bad_messages(api, change, description):
    with pytest.raises(ApiError, match=description):
        await api.call("sendMessage", {"chat_id": 1, "text": "a", "parse_mode": "HTML"} | change)


async def test_edits_count_towards_a_groups_twenty_writes(api):
    sent = await api.call("sendMessage", {"chat_id": -1, "text": "0"})
    edit = {"chat_id": -1, "message_id": sent["message_id"]}
    with pytest.raises(ApiError, match="not modified"):
        await api.call("editMessageText", edit | {"text": "0"})
    for number in range(1, 19):
        await api.call("editMessageText", edit | {"text": str(number)})
    with pytest.raises(ApiError, match="retry after 60"):
        await api.call("editMessageText", edit | {"text": "too many"})
    api.world.clock.set(1060)
    await api.call("editMessageText", edit | {"text": "a minute later"})


async def test_a_press_takes_one_short_answer(api):
    user = User(1, "a")
    answer = {
        "callback_query_id": api.world.press(
            user, api.world.say(user, api.world.chat(1), "a"), "a"
        ).id
    }
    with pytest.raises(ApiError, match="TOO_LONG"):
        await api.call("answerCallbackQuery", answer | {"text": "a" * 201})
    await api.call("answerCallbackQuery", answer)
    with pytest.raises(ApiError, match="too old"):
        await api.call("answerCallbackQuery", answer)


async def test_a_private_chat_takes_a_burst_and_then_a_write_a_second(api):
    message = {"chat_id": 1, "text": "a"}
    for _ in range(20):
        await api.call("sendMessage", message)
    with pytest.raises(ApiError, match="retry after 1"):
        await api.call("sendMessage", message)
    api.world.clock.set(1001)
    await api.call("sendMessage", message)


def heard(api):
    return [update["message"]["text"] for update in api.world.updates]


async def test_privacy_mode(api):
    world = api.world
    user = User(1, "a")
    chat = api.world.chats[-1]
    own = chat.messages[(await api.call("sendMessage", {"chat_id": -1, "text": "a"}))["message_id"]]
    for text in ("chatter", "/bare", "/ours@Demo_Blackjack_Bot", "/theirs@other_bot"):
        world.say(user, chat, text)
    chat.other_bot_wrote_last = True
    world.say(user, chat, "/late")
    world.say(user, chat, "a reply", reply_to=own)
    chat.bot_is_admin = True
    world.say(user, chat, "to an admin")
    assert heard(api) == ["/bare", "/ours@Demo_Blackjack_Bot", "a reply", "to an admin"]


def test_only_a_supergroups_ids_count_its_messages(api):
    world = api.world
    user = User(1, "a")
    chats = [world.chats[-1], world.chat(-2, "group"), world.chats[1]]
    first, second = ([world.say(user, chat, "a").id for chat in chats] for _ in range(2))
    assert [late - early for early, late in zip(first, second, strict=True)] == [1, 2, 2]


async def test_updates_expire_and_unwanted_kinds_are_not_kept(api):
    world = api.world
    user = User(1, "a")
    await api.call("getUpdates", {"allowed_updates": ["message", "callback_query"]})
    world.press(user, world.say(user, world.chats[1], "a"), "a")
    world.push(edited_message={})
    waiting = []
    for age in (150, 151, 86_401):
        world.clock.set(1000 + age)
        waiting.append(len(await api.call("getUpdates", {})))
    assert waiting == [2, 1, 0]


async def test_rights(api):
    chat = api.world.chats[-1]
    chat.admins = {1, 2}
    chat.media_allowed = False
    admins = await api.call("getChatAdministrators", {"chat_id": -1})
    assert [admin["status"] for admin in admins] == ["creator", "administrator"]
    with pytest.raises(ApiError, match="CHAT_ADMIN_REQUIRED"):
        await api.call("getChatMember", {"chat_id": -1, "user_id": 1})
    with pytest.raises(ApiError, match="not enough rights to send photos"):
        await api.call("sendPhoto", {"chat_id": -1, "photo": File("photo", "a.png", b"a")})


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"disable_notifications": True}, "unknown field disable_notifications"),
        ({"reply_markup": {"inline_keyboard": [[BUTTON | {"colour": "red"}]]}}, "unknown field"),
        ({"chat_id": None}, "validation error"),
        ({"text": "<b>a"}, "TDLib refuses"),
        ({"text": "a&nbsp;b"}, "TDLib reads"),
    ],
)
def test_the_outside_checks_find_faults(change, fault):
    call = {"chat_id": 1, "text": "<b>a</b>", "parse_mode": "HTML"}
    assert faults_in("sendMessage", call) == []
    assert fault in faults_in("sendMessage", call | change)[0]


async def test_an_anonymous_admin_is_known_only_by_their_messages(api):
    world = api.world
    user = User(1, "a")
    chat = api.world.chats[-1]
    chat.admins = {1, 2}
    chat.anonymous_admins = {1}
    world.press(user, world.say(user, chat, "/settings"), "a")
    said, pressed = world.updates
    admins = await api.call("getChatAdministrators", {"chat_id": -1})
    assert [admin["user"]["id"] for admin in admins] == [2]
    assert said["message"]["sender_chat"]["id"] == chat.id
    assert said["message"]["from"]["id"] != user.id
    assert pressed["callback_query"]["from"]["id"] == user.id


async def test_a_restricted_chat_refuses_only_writes(api):
    sent = await api.call("sendMessage", {"chat_id": -1, "text": "a"})
    message = {"chat_id": -1, "message_id": sent["message_id"]}
    api.world.chats[-1].write_refusal = "CHAT_RESTRICTED"
    with pytest.raises(ApiError, match="CHAT_RESTRICTED"):
        await api.call("sendMessage", {"chat_id": -1, "text": "b"})
    with pytest.raises(ApiError, match="CHAT_RESTRICTED"):
        await api.call("editMessageText", message | {"text": "b"})
    assert await api.call("deleteMessage", message)


@pytest.mark.parametrize(("join_first", "position"), [(True, 0), (False, 2)])
def test_the_bot_joins_the_supergroup_that_a_group_becomes(api, join_first, position):
    api.upgrade(api.world.chat(-2, "group"), -3, join_first=join_first)
    assert api.world.updates[position]["my_chat_member"]["chat"]["id"] == -3


@pytest.mark.parametrize("undo", ["unpinChatMessage", "deleteMessage"])
async def test_pinning_needs_a_right_and_leaves_a_service_message(api, undo):
    chat = api.world.chats[-1]
    number = (await api.call("sendMessage", {"chat_id": -1, "text": "a"}))["message_id"]
    message = {"chat_id": -1, "message_id": number}
    with pytest.raises(ApiError, match="not enough rights"):
        await api.call("pinChatMessage", message)
    chat.bot_may_pin = True
    await api.call("pinChatMessage", message)
    assert chat.pinned == [number]
    assert api.world.updates[-1]["message"]["message_id"] == number + 1
    await api.call(undo, message)
    assert chat.pinned == []


async def test_an_inline_answer_may_be_empty_or_have_no_buttons(api):
    world = api.world
    user = User(1, "a")
    article = {"type": "article", "id": "a", "input_message_content": {"message_text": "a"}}
    for results in ([], [article]):
        search = world.search(user, "")
        await api.call("answerInlineQuery", {"inline_query_id": search.id, "results": results})
        assert search.results == results
    assert world.send_result(user, world.chats[-1], article).text == "a"


@pytest.mark.parametrize(("offset", "pause", "count"), [(0, 0.4, 1), (0, 0.5, 2), (1, 0, 2)])
async def test_a_poll_repeated_at_once_gets_one_update(api, offset, pause, count):
    for text in "ab":
        api.world.say(User(1, "a"), api.world.chats[1], text)
    await api.call("getUpdates", {})
    api.world.clock.set(1000 + pause)
    assert len(await api.call("getUpdates", {"offset": offset})) == count


async def test_a_poll_repeated_within_three_seconds_is_held_for_three(api):
    await api.call("getUpdates", {})
    poll = asyncio.create_task(api.call("getUpdates", {"timeout": 1}))
    await until(lambda: api.held)
    api.world.clock.step(2000)
    await poll
    assert api.world.clock.now() == pytest.approx(1003)


@pytest.mark.parametrize("method", ["deleteMessage", "pinChatMessage", "getChatAdministrators"])
async def test_a_group_that_was_upgraded_gives_its_new_id(api, method):
    api.upgrade(api.world.chat(-2, "group"), -3)
    with pytest.raises(ApiError) as refusal:
        await api.call(method, {"chat_id": -2, "message_id": 1})
    assert refusal.value.reply["parameters"] == {"migrate_to_chat_id": -3}
