"""Which language a person and a group get."""

import shutil

import pytest

from bot.settings import SettingsError, load_settings
from bot.views import catalog as catalogs
from bot.views.screens.menu import language_screen


@pytest.mark.parametrize(
    ("default", "client", "word"),
    [
        ("ru", "en", "Баланс"),
        ("EN", "ru", "Balance"),
        ("auto", "ru", "Баланс"),
        ("auto", "en-GB", "Balance"),
        ("auto", "xx-yy", "Balance"),
        ("auto", "", "Баланс"),
    ],
)
async def test_the_default_language(stage, default, client, word):
    await stage.restart(default_language=default)
    player = stage.person(1, language=client)
    assert word in await player.ask("/balance")
    assert word in await player.ask("/play")
    await player.send("/language ru")
    assert "Баланс" in await player.ask("/play")


async def test_with_auto_a_group_keeps_its_first_language_and_toasts_follow_the_presser(stage):
    await stage.restart(default_language="auto")
    chat = stage.world.chat(-100, "supergroup")
    english, russian = stage.person(1, language="en").in_chat(chat), stage.person(2).in_chat(chat)
    stage.world.add_bot(english.user, chat)
    await stage.wait(5)
    assert "Shall we play" in english.from_bot[0].text
    assert "Place your bets" in await russian.ask("/play")
    assert await russian.press("+50") == "Ваша ставка: 50"
    assert await english.press("+50") == "Your bet: 50"


async def test_a_message_that_nobody_asked_for_follows_the_client_too(stage):
    await stage.restart(default_language="auto")
    player = stage.person(1, language="en")
    await player.send("/remind on")
    await stage.jump_to(stage.clock.time + 4 * 3600)
    await stage.wait(70)
    assert "daily bonus is waiting" in player.from_bot[-1].text


def test_an_unknown_default_language_is_named(monkeypatch):
    monkeypatch.setenv("DEFAULT_LANGUAGE", "xx")
    with pytest.raises(SettingsError, match=r"DEFAULT_LANGUAGE: should be ru, .*en.* or auto"):
        load_settings()


def test_a_dozen_half_translated_languages(tmp_path, monkeypatch):
    locales = shutil.copytree(catalogs.LOCALES, tmp_path / "locales")
    codes = [f"q{letter}" for letter in "abcdefghij"]
    for code in codes:
        (locales / f"{code}.ftl").write_text(f"language-name = Language {code}\n")
    monkeypatch.setattr(catalogs, "LOCALES", locales)
    monkeypatch.setattr(catalogs, "LANGUAGES", ["ru", "en", *codes])
    monkeypatch.setattr("bot.views.screens.menu.LANGUAGES", catalogs.LANGUAGES)
    t = catalogs.catalog("qa")
    assert (t("language-name"), t("action-hit")) == ("Language qa", "Hit")
    for group, buttons in ((False, 12), (True, 24)):
        *rows, _ = language_screen(t, None, group).keyboard
        assert (sum(map(len, rows)), max(map(len, rows))) == (buttons, 2 if group else 3)


async def test_language_for_a_person_and_for_a_group(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    menu = await member.send("/language english")
    assert "Делайте ставки" in member.sees
    assert await member.press("Сброс") == "Place a bet first."
    assert "Balance" in await member.private.ask("/balance")
    assert "admins" in await member.press("Группе: English", menu)

    await admin.press("Группе: English", menu)
    assert "Place your bets" in member.sees
    assert "Баланс" in await admin.private.ask("/balance")
    assert stage.world.commands[admin.chat.id][0]["description"] == "open the table"
