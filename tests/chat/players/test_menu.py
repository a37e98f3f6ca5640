"""The menu, the commands that it lists, and the answers to anything else."""

import re

import pytest

from handlers.commands.declaration import offered
from tests.support.keyboards import buttons
from tests.support.stage import first_number
from tests.support.texts import chips, says, text


async def test_names_stay_text(stage):
    player = stage.person(7, "<b>Ё & {x}")
    await player.win()
    assert "<b>Ё & {x} · 100" in player.sees
    for command in ("/top", "/stats", "/history", "/achievements", "/forget"):
        assert "<b>Ё & {x}" in await player.ask(command)


async def test_balance_needs_no_start_and_counts_chips_in_play(player):
    assert first_number(await player.ask("/balance")) == 1000
    await player.deal("KS 9H 2D")
    assert (await player.ask("/balance")).splitlines() == [
        text("balance-title", balance=chips(900)),
        text("balance-in-play", chips=chips(100)),
    ]


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_every_screen_opens_from_the_menu_and_by_its_command(stage, player, language):
    await player.win()
    await player.send(f"/language {language}")
    commands = [entry["command"] for entry in stage.world.commands[None]]
    assert {"play", "puzzle", "balance", "bonus", "rules", "help"} <= set(commands)
    assert len(commands) <= 11
    assert len(buttons(await player.send("/menu"))) <= 10
    for command in commands:
        assert await player.send(f"/{command}"), command

    for label in buttons(await player.send("/menu")):
        menu = await player.send("/menu")
        before = (menu.text, player.chat.last_message_id)
        toast = await player.press(label, menu)
        assert toast or (menu.text, player.chat.last_message_id) != before, label


async def test_other_text_gets_directions(player):
    assert "/play" in await player.ask("как дела")
    assert "/play" in await player.ask("/nonsense")
    assert says(await player.ask("/play poker"), "unknown-game")


async def test_help_leads_to_every_command(player):
    await player.win()
    page = await player.send("/help")
    assert 8 <= len(re.findall(r"(?m)^/(\w+) —", page.text)) <= 10
    await player.press("button-all-commands", page)
    listed = set(re.findall(r"(?m)^/(\w+) —", page.text))
    by_button = set()
    for name in ("menu", "stats", "bonus", "history", "games", "learn"):
        by_button |= {
            data.split(":")[1] for data in buttons(await player.send(f"/{name}")).values()
        }
    # Telegram sends /start. The others have their buttons further in.
    deeper = {"start", "proof", "slot", "quiz", "why", "review"}
    assert set(offered(group=False)) - listed - by_button == deeper


async def test_the_rules_start_with_a_beginners_needs_and_have_the_rest_a_press_deeper(player):
    rules = await player.send("/rules spanish")
    assert says(rules, "rules-goal")
    assert not says(rules, "rules-edge")
    await player.press("button-details", rules)
    assert says(rules, "rules-title", game=text("game-spanish"))
    assert says(rules, "rules-edge")
