"""A button that Telegram refuses never costs the message."""

import pytest

from bot.demo.errors import bad_request
from bot.views.parsing.button_data import menu_data
from tests.support.keyboards import has_button
from tests.support.texts import says


def links(message):
    return [button for row in message.keyboard for button in row if "callback_data" not in button]


@pytest.mark.parametrize("method", ["sendMessage", "editMessageText"])
async def test_a_refused_link_is_left_out(stage, player, method):
    menu = await player.send("/menu")
    stage.telegram.fail(method, bad_request("BUTTON_URL_INVALID"))
    if method == "sendMessage":
        screen = await player.send("/friends")
    else:
        await player.press_data(menu_data("friends"), menu)
        screen = menu
    assert says(screen, "friends-title")
    assert has_button(screen, "button-menu")
    assert links(screen) == []


async def test_only_the_link_that_telegram_names_is_left_out(stage, player):
    (_, to_a_group) = links(await player.send("/friends"))
    refusal = f"inline keyboard button URL '{to_a_group['url']}' is invalid: Wrong HTTP URL"
    stage.telegram.fail("sendMessage", bad_request(refusal))
    assert len(links(await player.send("/friends"))) == 1


async def test_an_answer_whose_keyboard_is_refused_goes_without_it(stage, player):
    stage.telegram.fail("sendMessage", bad_request("BUTTON_DATA_INVALID"))
    answer = await player.send("/balance")
    assert says(answer, "balance-title")
    assert answer.keyboard == []
