"""Quick and clumsy fingers: chips ride only on what the player saw and chose."""

import pytest

from tests.support.stage import button
from tests.support.telegram import flood_wait


async def test_the_toast_gives_the_cards_and_the_result_while_the_table_is_held_up(stage, player):
    await player.send("/bet 100")
    stage.stack("AS 9H KD")
    stage.telegram.fail("editMessageText", flood_wait(5))
    assert await player.press("Раздать") == "Т♠ К♦ — 21. Итог: +150"
    await stage.wait(5)
    stage.stack("KS 9H 7D")
    stage.telegram.fail("editMessageText", flood_wait(5))
    assert await player.press("Повторить") == "К♠ 7♦ — 17. У дилера 9♥."
    assert "Хватит" not in player.labels


@pytest.mark.parametrize("in_group", [False, True])
async def test_every_tap_on_a_chip_counts_from_any_keyboard_of_the_phase(stage, player, in_group):
    if in_group:
        (player,) = stage.group(1)
    await player.send("/play")
    chips = [button(player.table, word) for word in ("+100", "+100", "+50")]
    await player.send("/play vegas")
    for data in chips:
        stage.world.press(player.user, player.table, data)
    await stage.wait(5)
    stage.stack("AS 9H KD 9C")
    await player.press("Раздать")
    assert player.wallet == 1375
    assert "устарела" in await player.press_data(chips[0])


async def test_chips_never_move(stage, player):
    await player.send("/play")
    for _ in range(9):
        player.tap_at(player.spot("+100"))
        assert player.spot("+100") == (3, 0.625)
        await stage.wait(0.2)
    assert "Ставка: 900" in player.sees
    assert "Не хватает" in await player.press("+500")


async def test_a_private_deal_need_not_wait_for_the_chips_redraw(stage, player):
    await player.send("/bet 100")
    stage.stack("KS 9H 7D")
    player.tap("+50")
    player.tap("Раздать")
    await stage.wait(1)
    assert player.wallet == 850


async def test_a_deal_button_does_not_deal_a_bet_that_was_typed_after_it(player):
    await player.send("/bet 100")
    deal = button(player.table, "Раздать")
    await player.send("/bet 900")
    assert "устарела" in await player.press_data(deal)
    assert player.wallet == 1000
