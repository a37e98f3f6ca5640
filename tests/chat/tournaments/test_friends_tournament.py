"""A tournament that is started in private and entered by a link."""

from tests.support.keyboards import button, start_command
from tests.support.texts import says
from tests.support.tournaments import enter


async def test_friends_enter_by_a_link_and_strangers_see_nothing(stage, player):
    screen = await player.send("/tournament")
    await player.press("button-own-tournament", screen)
    await player.press("button-begin", screen)
    (friend,) = await enter(start_command(screen.text), [stage.person(2)])
    view = button(friend.table, "button-standings")
    stranger = stage.person(3)
    assert says(await stranger.press_data(view, await stranger.send("/menu")), "tournament-unknown")
    spot = friend.spot("+100")
    await friend.press("+100")
    assert friend.spot("+100") == spot
    await player.press("button-end", screen)
    await player.press("button-end-confirm", player.from_bot[-1])
    await stage.wait(3)
    assert len(friend.letters) == 1
