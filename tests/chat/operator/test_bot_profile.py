"""The description that Telegram shows for the bot."""

import pytest

from bot.views.catalog import LANGUAGES


@pytest.mark.parametrize("own", ["", "The operator's own words"])
async def test_the_description_is_filled_in_once_unless_the_operator_wrote_one(stopped_stage, own):
    stage, texts = stopped_stage, stopped_stage.world.descriptions
    texts["description", None] = own
    await stage.start()
    written = {
        language
        for (name, language), text in texts.items()
        if name == "description" and text != own
    }
    assert written == (set() if own else {None, *LANGUAGES})
    assert "Blackjack" in texts["short_description", "en"]
    texts.clear()
    await stage.restart()
    assert texts == {}
