"""Which language a person and a group get."""

import shutil

import pytest

from bot.settings import SettingsError, load_settings
from bot.views import catalog as catalogs
from bot.views.screens.menu import language_screen
from tests.support.texts import says, text


@pytest.mark.parametrize(
    ("default", "client", "language"),
    [
        ("ru", "en", "ru"),
        ("EN", "ru", "en"),
        ("auto", "ru", "ru"),
        ("auto", "en-GB", "en"),
        ("auto", "xx-yy", "en"),
        ("auto", "be", "ru"),
        ("auto", "", "ru"),
    ],
)
async def test_the_default_language(stage, default, client, language):
    await stage.restart(default_language=default)
    player = stage.person(1, language=client)
    assert says(await player.ask("/balance"), "balance-title", language)
    assert says(await player.ask("/play"), "balance-line", language)
    await player.send("/language ru")
    assert says(await player.ask("/play"), "balance-line")


async def test_with_auto_a_group_keeps_its_first_language_and_toasts_follow_the_presser(stage):
    await stage.restart(default_language="auto")
    chat = stage.world.chat(-100, "supergroup")
    english = stage.person(1, language="en").in_chat(chat)
    russian = stage.person(2).in_chat(chat)
    stage.world.add_bot(english.user, chat)
    await stage.wait(5)
    assert says(english.from_bot[0], "greeting", "en")
    assert says(await russian.ask("/play"), "group-bet-prompt", "en")
    assert await russian.press("+50") == text("toast-bet", bets=50)
    assert await english.press("+50") == text("toast-bet", "en", bets=50)


async def test_a_message_that_nobody_asked_for_follows_the_client_too(stage):
    await stage.restart(default_language="auto")
    player = stage.person(1, language="en")
    await player.send("/remind on")
    await stage.jump_to(stage.clock.time + 4 * 3600)
    await stage.wait(70)
    assert says(player.from_bot[-1], "reminder", "en")


def test_an_unknown_default_language_is_named(monkeypatch):
    monkeypatch.setenv("DEFAULT_LANGUAGE", "xx")
    with pytest.raises(SettingsError, match=r"DEFAULT_LANGUAGE: should be ru, .*en.* or auto"):
        load_settings()


def test_a_dozen_half_translated_languages(tmp_path, monkeypatch):
    locales = shutil.copytree(catalogs.LOCALES, tmp_path / "locales")
    codes = [f"q{letter}" for letter in "abcdefghij"]
    for code in codes:
        (locales / code).mkdir()
        (locales / code / "basics.ftl").write_text(f"language-name = Language {code}\n")
    monkeypatch.setattr(catalogs, "LOCALES", locales)
    monkeypatch.setattr(catalogs, "LANGUAGES", ["ru", "en", *codes])
    monkeypatch.setattr("bot.views.screens.menu.LANGUAGES", catalogs.LANGUAGES)
    t = catalogs.catalog("qa")
    assert t("language-name") == "Language qa"
    assert t("action-hit") == text("action-hit", "en")
    for group in (False, True):
        *rows, _ = language_screen(t, None, group=group).keyboard
        assert [len(row) for row in rows] == [3] * 4


async def test_language_for_a_person_and_for_a_group(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    assert says(await member.send("/language english"), "language-yours", "en")
    menu = await member.send("/language")
    english = text("language-name", "en")
    assert says(member.sees, "group-bet-prompt")
    assert await member.press("button-clear") == text("refusal-no-bet", "en")
    assert says(await member.private.ask("/balance"), "balance-title", "en")
    assert says(await member.press(english, menu), "admins-only", "en")

    await admin.press(english, menu)
    assert says(member.sees, "group-bet-prompt", "en")
    assert says(await admin.private.ask("/balance"), "balance-title")
    assert stage.world.commands[admin.chat.id][0]["description"] == text("command-play", "en")
