"""Hints, the review of finished rounds, drills and the chart."""

import random
import re
from collections import Counter

from bot.casino.players import coaching
from bot.engine.cards import CARDS
from tests.support.stage import buttons, deal, plain


async def test_a_hint_gives_the_best_move_and_each_moves_worth(player):
    await player.send("/play vegas")
    await player.deal("5S 6C 6H KD")
    hint = player.tap("Подсказка")
    await player.stage.settle()
    assert hint.alert
    assert re.fullmatch(
        r"💡 Лучший ход: Удвоить.\n\nВ среднем, в фишках:\n"
        r"Удвоить \+6[78]\S*\nЕщё \+3[34]\S*\nХватит −1[45]\S*\nСдаться −50",
        plain(hint.toast),
    )


async def test_a_hint_keeps_to_what_the_player_can_afford_and_so_does_the_review(stage, player):
    await player.deal("5S 6C 6H KD KS KH", bet="всё")
    assert "Лучший ход: Ещё" in await player.press("Подсказка")
    await player.press("Ещё")
    assert "⚠" not in str(buttons(await player.send("/history")))


async def test_hidden_cards_change_no_hint_text_or_button(stage):
    seen = []
    for number, hidden in enumerate(("2D 5S 5S", "9C KS KS", "AS 2H 2H"), start=1):
        player = stage.person(number, "Игрок")
        await player.send("/play spanish")
        await player.deal(f"9S 7H 7D {hidden}")
        actions = [data.split(":")[2:5] for data in buttons(player.table).values()]
        seen.append(
            (
                player.sees.partition("\n")[2],
                player.labels,
                actions,
                await player.press("Подсказка"),
            )
        )
    assert seen[0] == seen[1] == seen[2]


async def test_a_hint_in_a_group_is_an_alert_and_costs_no_write(stage):
    first, _ = people = stage.group(2)
    await deal(people, "KS 5S AH 6D 6C")
    writes = len(stage.telegram.writes(first.chat))
    assert "Лучший ход: Без страховки" in await first.press("Подсказка")
    assert len(stage.telegram.writes(first.chat)) == writes


async def test_the_review_counts_unhinted_decisions_and_prices_mistakes(stage, player):
    await player.win()
    await stage.wait(60)
    await player.deal("KS 9H QD 9C")
    await player.press("Подсказка")
    await player.press("Хватит")
    await player.deal("KS 9H 2D KC", bet="50")
    await player.send("/leave")
    await player.deal("5S 6C 6H KD KS")
    await player.press("Хватит")

    stats = await player.ask("/stats")
    assert "Верных ходов без подсказки: 50%" in stats
    assert re.search(r"Цена ошибок в фишках: −8[234]", stats)
    history = await player.send("/history")
    assert ["⚠" in label for label in buttons(history)] == [True, False, False, False, False]
    await player.press("⚠", history)
    assert re.search(r"11 → Хватит \(−8\S+\), лучше: Удвоить", history.text)


async def test_rounds_are_reviewed_in_the_background(stage, player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("Хватит")
    await stage.wait(3)
    assert stage.sql("SELECT mistakes FROM results") == [(1,)]


async def test_drills_lean_to_the_players_mistakes_and_use_no_chips(stage, player, monkeypatch):
    chance = random.Random(3)
    monkeypatch.setattr(coaching.random, "Random", lambda: chance)
    for _ in range(2):
        await player.deal("5S 6C 6H KD KS")
        await player.press("Хватит")
    await stage.wait(3)
    wallet = player.wallet

    posed = Counter()
    for _ in range(30):
        drill = await player.send("/train")
        posed[re.sub("[♠♥♦♣]", "", plain(drill.text).partition("Дилер")[2])] += 1
    ((weakest, times),) = posed.most_common(1)
    assert weakest.startswith(": 6\nУ вас: 5 6 — 11")
    assert 12 <= times < 30

    while "— 11" not in drill.text:
        drill = await player.send("/train")
    earlier = buttons(drill)["Ещё"]
    await player.press("Удвоить", drill)
    assert "✅ Верно" in drill.text
    assert stage.sql("SELECT weight FROM weak_spots") == [(3,)]
    assert "устарела" in await player.press_data(earlier, drill)
    await player.press("Сдаться", drill)
    assert "лучший ход" in drill.text
    assert player.wallet == wallet
    assert "только в личном" in await stage.group(1)[0].ask("/train")


async def test_the_chart_follows_the_tables_rules_and_language_and_is_cached(stage, player):
    usual = (await player.send("/chart")).file
    assert (await stage.group(1)[0].send("/chart")).file.id == usual.id
    usual = usual.content

    await player.press("Сдаваться нельзя", await player.send("/settings"))
    strict = (await player.send("/chart")).file.content
    await player.send("/language en")
    english = (await player.send("/chart")).file.content
    assert len({usual, strict, english}) == 3
    assert usual.startswith(b"\x89PNG")


async def test_a_drill_is_graded_by_the_game_that_it_was_asked_in(stage, player, monkeypatch):
    cards = [CARDS[name] for name in ("AS", "KH", "6D")]
    monkeypatch.setattr(coaching.drills, "pick", lambda *_: cards)
    drill = await player.send("/train")
    await player.send("/play spanish")
    await player.press("Хватит", drill)
    assert "Классический" in drill.text
    assert stage.sql("SELECT game FROM weak_spots") == [("classic",)]


async def test_a_drill_in_another_game_leaves_the_table_alone(player):
    drill = await player.send("/train vegas")
    await player.press("Хватит", drill)
    assert "Лас-Вегаса" in drill.text
    assert "Классический" in await player.ask("/play")
