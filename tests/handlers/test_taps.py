"""Quick and clumsy fingers: chips ride only on what the player saw and chose."""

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
