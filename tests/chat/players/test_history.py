"""/history and /stats are true, and agree with each other."""

import re

import pytest

from bot.casino.players import records
from bot.casino.session import Session
from storage import players, schema
from tests.support.stage import buttons, plain

PNG = b"\x89PNG"


@pytest.mark.parametrize("in_group", [False, True])
async def test_stats_history_and_achievements(stage, player, in_group):
    await player.win("100")
    await player.deal("AS 9H KD")
    await player.deal("KS 9H 9D KC")
    await player.press("Хватит")
    await player.win("10")
    for _ in range(3):
        await player.lose("10")
    await player.send("/play spanish")
    await player.deal("6S 9H 7D 9C 8S")
    await player.press("Ещё")
    if in_group:
        (player,) = stage.group(1)

    stats = await player.send("/stats")
    assert (
        "Классический блэкджек\nРаздач: 7 · итог: +230\nПобед: 3 · ничьих: 1 · поражений: 3\n"
        "Блэкджеков: 1 · бонусов: 0\nЛучший выигрыш: +150\nЛучшая серия побед: 3"
    ) in stats.text
    assert "Блэкджеков: 0 · бонусов: 1" in stats.text
    await player.press("График", stats)
    assert player.from_bot[-1].file.content.startswith(PNG)
    assert "2 из 14" in await player.ask("/achievements")

    history = await player.send("/history")
    assert next(iter(buttons(history))).endswith("Испанский · +150")
    await player.press("Раньше", history)
    assert "Раньше ›" not in buttons(history)
    opened = next(data for label, data in buttons(history).items() if "+100" in label)
    await player.press_data(opened, history)
    assert "К♠ Д♦ — 20\n✅ Выигрыш по очкам: +100\n\nХоды\n✓ К♠ Д♦ — 20 → Хватит" in plain(
        history.text
    )
    stranger = stage.person(5).in_chat(player.chat)
    toast = await stranger.press_data(opened, history)
    assert "История · ИгрокЕ" in stranger.from_bot[-1].text if in_group else "нет такой" in toast
    assert "Ходы" in history.text


async def test_a_mistake_after_a_hint_costs_the_same_in_history_and_statistics(player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("Подсказка")
    await player.press("Хватит")
    history = await player.send("/history")
    await player.press("⚠", history)
    cost = re.search(r"Хватит \((\S+)\)", history.text)[1]
    assert f"Цена ошибок в фишках: {cost}" in await player.ask("/stats")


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
