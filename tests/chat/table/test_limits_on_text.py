"""What one message can cost is bounded before it is read."""

import pytest

from handlers.incoming import routing
from handlers.limits import PERSON_BURST
from tests.support.keyboards import has_button
from tests.support.texts import says

ACCENT = "\N{COMBINING ACUTE ACCENT}"


@pytest.fixture
def texts_read(monkeypatch):
    """Everything that got as far as being parsed in a private chat."""
    read = []
    parse = routing._in_private

    def noting(name, text, language):
        read.append(text)
        return parse(name, text, language)

    monkeypatch.setattr(routing, "_in_private", noting)
    return read


@pytest.mark.parametrize(
    "typed",
    ["/top " + "a " * 2040, "а" + ACCENT * 4000, "/bet " + "9" * 300, "/" + "x" * 300],
    ids=["words", "marks", "digits", "command"],
)
async def test_a_long_text_is_refused_unread(stage, player, texts_read, typed):
    assert says(await player.ask(typed), "text-too-long", limit=routing.MAX_TYPED)
    assert texts_read == []
    assert stage.stored.tables() == []


async def test_a_group_is_told_only_of_a_long_command_that_is_ours(stage):
    (member,) = stage.group(1)
    assert says(await member.send("/top " + "a " * 2040), "text-too-long")
    assert await member.send("/weather " + "a " * 2040) is None


async def test_an_announcement_may_be_longer(stage, player):
    await stage.restart(admin_ids="1")
    assert says(await player.ask("/announce " + "слово " * 500), "announce-draft")
    assert says(await stage.person(2).ask("/announce " + "слово " * 500), "text-too-long")


async def test_a_flood_is_stopped_before_it_is_read(stage, player, texts_read):
    for _ in range(PERSON_BURST + 50):
        player.type("что-то")
    await stage.settle()
    assert len(texts_read) == PERSON_BURST


async def test_a_sticker_in_private_gets_one_short_answer(stage, player):
    answer = await player.send_sticker()
    assert says(answer, "not-text")
    assert has_button(answer, "button-play")
    assert player.from_bot == [answer]


async def test_an_album_gets_one_answer(stage, player):
    for _ in range(3):
        player.type("", photo=[], media_group_id="7")
    await stage.wait(2)
    assert len(player.from_bot) == 1
