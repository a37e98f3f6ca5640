"""The emulator refuses what Telegram refuses; the other tests rely on that."""

import pytest

from bot.demo.bot_api import ApiError, BotApi
from bot.demo.world import User, World
from tests.support.clock import ManualClock

BUTTON = {"text": "a", "callback_data": "a"}


@pytest.fixture
def api():
    world = World(ManualClock(1000))
    world.chat(1)
    world.chat(-1, "supergroup")
    return BotApi(world)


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
