"""The chart as a picture and in words, and the picture of what a player has mastered."""

from tests.support.keyboards import start_command
from tests.support.screens import change_setting
from tests.support.texts import says, text


async def test_the_chart_follows_the_tables_rules_and_language_and_is_cached(stage, player):
    usual = (await player.send("/chart")).file
    assert (await stage.person(2).send("/chart")).file.id == usual.id
    usual = usual.content

    await change_setting(player, "setting-no-surrender")
    strict = (await player.send("/chart")).file.content
    await player.send("/language en")
    english = (await player.send("/chart")).file.content
    assert len({usual, strict, english}) == 3
    assert usual.startswith(b"\x89PNG")


def row(message, label):
    return next(line for line in message.text.splitlines() if line.startswith(f"{label}: "))


async def test_the_chart_in_words_follows_the_tables_rules(player):
    words = await player.send("/chart text")
    assert words.file is None
    assert row(words, "16") == (
        "16: против 7–8 — «Ещё»; против 9–10 и туза — «Сдаться»; иначе «Хватит»."
    )
    await change_setting(player, "setting-no-surrender")
    await player.press("button-chart-text", await player.send("/chart"))
    assert says(player.from_bot[-1], "chart-text-title")
    assert text("action-surrender") not in player.from_bot[-1].text
    assert says(await player.send("/chart испанский словами"), "chart-doubled-soft")


async def test_a_groups_chart_in_words_opens_in_private_with_the_groups_game(stage):
    (member,) = stage.group(1)
    await member.send("/play spanish")
    ((link,),) = (await member.send("/chart text")).keyboard
    opened = await member.private.send(start_command(link["url"]))
    assert says(opened, "chart-text-title", game=text("game-spanish"))


async def test_the_picture_of_progress_counts_and_names_what_is_mastered_and_missed(player):
    await player.win()
    await player.win()
    await player.deal("5S 6C 6H KD KS")
    await player.press("action-stand")
    await player.press("button-mastery", await player.send("/learn"))
    picture = player.from_bot[-1]
    assert picture.file.content.startswith(b"\x89PNG")
    assert says(picture, "mastery-caption", mastered=1, missed=1)
    assert says(picture, "mastery-missed", kinds=text("kind-hard", points="11"))
