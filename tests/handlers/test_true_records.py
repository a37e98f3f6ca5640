"""What the bot says about the past is true, and agrees with itself."""

import json
import re

import pytest

from bot.casino.players import records
from bot.casino.session import Session
from storage import players, schema
from tests.support.stage import deal, plain


async def test_a_mistake_after_a_hint_costs_the_same_in_history_and_statistics(player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("Подсказка")
    await player.press("Хватит")
    history = await player.send("/history")
    await player.press("⚠", history)
    cost = re.search(r"Хватит \((\S+)\)", history.text)[1]
    assert f"Цена ошибок в фишках: {cost}" in await player.ask("/stats")


async def test_a_run_of_wins_goes_on_across_games_and_ends_at_a_loss(player):
    await player.win()
    await player.lose()
    for _ in range(3):
        await player.win()
    await player.send("/play vegas")
    await player.win()
    assert "Пять побед подряд · 4/5" in await player.ask("/achievements")
    await player.win()
    assert "Достижение: Пять побед подряд" in player.sees


async def test_achievements_show_their_progress_and_their_games(player):
    await player.win()
    await player.send("/bonus")
    anywhere, *special = (await player.ask("/achievements")).split("\n\n")[1:]
    assert "в одной игре · 1/100" in anywhere
    assert "дней подряд · 1/7" in anywhere
    assert special[0].startswith("Испанский\n▫ Победа с повторным удвоением")
    assert special[1].startswith("Испанский, Казино 21\n")
    assert "Супербонус" in special[1]
    await player.stage.jump_to(player.stage.clock.time + 2 * 24 * 3600)
    assert "дней подряд · 0/7" in await player.ask("/achievements")


async def test_verify_in_private_gives_the_latest_round_with_its_game_time_and_place(stage, player):
    await player.win()
    assert "раздача 1\n10.03 09:00 · личный стол" in await player.ask("/verify")
    (in_group,) = stage.group(1)
    await in_group.send("/play vegas")
    await in_group.win()
    assert re.match(
        r"🔎 Блэкджек Лас-Вегаса · раздача 1\n10.03 09:0\d · стол в группе",
        await player.ask("/verify"),
    )


@pytest.mark.parametrize("phrase", ["a@b", "t.me/x #1 <i> /play 1234567890"])
async def test_a_phrase_is_shown_exactly_as_it_is_hashed(player, phrase):
    assert f"фраза: {phrase}\n" in (await player.send(f"/seed {phrase}")).text
    await player.win()
    proof = await player.send("/verify")
    assert f"Фразы: {phrase}\n" in proof.text
    assert json.loads(proof.file.content)["phrases"] == [phrase]


async def test_five_of_the_longest_phrases_fit_a_caption(stage):
    people = stage.group(5)
    for person in people:
        await person.private.send("/seed " + "🂡" * 64)
    await deal(people, "AS AS AS AS AS 9H KS KS KS KS KS")
    assert (await people[0].private.send("/verify")).text.count("🂡") == 5 * 64


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_phrase_is_said_to_be_public_and_can_be_removed(stage, player, by_button):
    assert "увидит каждый" in await player.ask("/seed")
    screen = await player.send("/seed тайна")
    await (player.press("Убрать", screen) if by_button else player.send("/seed -"))
    assert player.from_bot[-1].text.startswith("Фраза убрана")
    await player.win()
    assert json.loads((await player.send("/verify")).file.content)["phrases"] == []


async def test_the_graph_runs_from_the_start_to_now(stage, player):
    await player.win()
    await player.send("/bonus")
    with schema.inspect(stage.path) as sql:
        session = Session(sql, stage.settings.policy, stage.clock.time)
        graph = records.balance_graph(session, players.find(sql, 1))
    assert [balance / 2 for _, balance in graph.points] == [1000, 1100, 1300]
    assert (await player.send("/graph")).file.content.startswith(b"\x89PNG")
    assert "Страница 1" in await player.ask("/history 2")


async def test_history_shows_the_cards_and_which_hand_it_was(player):
    await player.deal("KS 8S 6H QD 8D 3C KH 9C 9D 2D", "100 50")
    for move in ("Хватит", "Разделить", "Ещё", "Хватит"):
        await player.press(move)
    history = await player.send("/history")
    assert "№1 · К♠ Д♦ — 20 | 8♠ 3♣" in plain(history.text)
    await player.press("№1", history)
    moves = plain(history.text).partition("Ходы")[2]
    assert "бокс 1: К♠ Д♦ — 20 → Хватит" in moves
    assert "бокс 2: 8♠ 8♦ — 16 → Разделить" in moves
    assert re.search("бокс 2, рука 2: 8♦ .* → Хватит", moves)
