"""The description that Telegram shows for the bot."""

import pytest

from bot.views.catalog import LANGUAGES
from tests.support.texts import says


@pytest.mark.parametrize("own", ["", "The operator's own words"])
async def test_the_description_is_filled_in_once_unless_the_operator_wrote_one(stopped_stage, own):
    stage = stopped_stage
    descriptions = stopped_stage.world.descriptions
    descriptions["description", None] = own
    await stage.start_for_the_first_time()
    written = {
        language
        for (name, language), text in descriptions.items()
        if name == "description" and text != own
    }
    assert written == (set() if own else {None, *LANGUAGES})
    assert says(descriptions["short_description", "en"], "bot-short_description", "en")
    descriptions.clear()
    await stage.restart()
    assert descriptions == {}


async def test_a_client_with_no_catalog_gets_the_english_description(stopped_stage):
    await stopped_stage.start_for_the_first_time(default_language="auto")
    assert says(stopped_stage.world.descriptions["description", None], "bot-description", "en")
