"""Hints, the review of finished rounds, drills and the chart."""

import random
import re
from collections import Counter
from itertools import pairwise

from bot.casino.coach import quizzes
from bot.engine.cards import CARDS, POINTS
from tests.support.keyboards import button, buttons, has_button
from tests.support.screens import change_setting
from tests.support.stage import deal
from tests.support.texts import plain, says, text, value_in


async def test_a_hint_gives_the_best_move_and_each_moves_worth(player):
    await player.send("/play vegas")
    await player.deal("5S 6C 6H KD")
    hint = player.tap("button-hint")
    await player.stage.settle()
    assert hint.alert
    worth = [
        ("double", r"\+6[78]\S*"),
        ("hit", r"\+3[34]\S*"),
        ("stand", r"−1[45]\S*"),
        ("surrender", "−50"),
    ]
    lines = [
        text("toast-hint-value", action=text(f"action-{move}"), value="%s") for move, _ in worth
    ]
    wording = text("toast-hint", best=text("action-double"), values="\n".join(lines))
    assert re.fullmatch(re.escape(wording) % tuple(value for _, value in worth), plain(hint.toast))


async def test_a_hint_keeps_to_what_the_player_can_afford_and_so_does_the_review(stage, player):
    await player.deal("5S 6C 6H KD KS KH", bet="всё")
    assert says(await player.press("button-hint"), "toast-hint", best=text("action-hit"))
    await player.press("action-hit")
    assert [result.mistakes for result in stage.stored.results()] == [0]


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
                await player.press("button-hint"),
            )
        )
    assert seen[0] == seen[1] == seen[2]


async def test_a_hint_in_a_group_is_an_alert_and_costs_no_write(stage):
    first, _ = people = stage.group(2)
    await deal(people, "KS 5S AH 6D 6C")
    writes = len(stage.telegram.writes(first.chat))
    assert says(await first.press("button-hint"), "toast-hint", best=text("action-decline"))
    assert len(stage.telegram.writes(first.chat)) == writes


async def test_the_review_counts_own_decisions_and_prices_mistakes(stage, player):
    await player.win()
    await stage.wait(60)
    await player.deal("KS 9H QD 9C")
    await player.press("button-hint")
    await player.press("action-stand")
    await player.deal("KS 9H 2D KC", bet="50")
    await player.send("/leave")
    await player.deal("5S 6C 6H KD KS")
    await player.press("action-stand")

    stats = await player.ask("/stats")
    assert says(stats, "stats-accuracy", percent="33,3%", count=3)
    assert re.match("−8[234]", value_in(stats, "stats-mistakes", "cost"))
    history = await player.send("/history")
    assert ["⚠" in line for line in history.text.splitlines()[2:6]] == [True, False, False, False]
    await player.press(text("round-number", number=4), history)
    mistake = {"move": f"5♠ 6♥ — 11 → {text('action-stand')}", "better": text("action-double")}
    assert re.fullmatch(r"−8\S+", value_in(history, "move-mistake", "cost", **mistake))


async def test_a_round_is_reviewed_as_it_ends(stage, player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("action-stand")
    assert [result.mistakes for result in stage.stored.results()] == [1]


async def test_drills_lean_to_the_players_mistakes_and_use_no_chips(stage, player, monkeypatch):
    chance = random.Random(3)
    monkeypatch.setattr(quizzes.random, "Random", lambda: chance)
    for _ in range(2):
        await player.deal("5S 6C 6H KD KS")
        await player.press("action-stand")
    await stage.wait(3)
    wallet = player.wallet

    posed = []
    for _ in range(30):
        drill = await player.send("/train")
        posed.append(re.sub("[♠♥♦♣]", "", plain(drill.text).partition(text("dealer"))[2]))
    assert all(first != second for first, second in pairwise(posed))
    ((weakest, times),) = Counter(posed).most_common(1)
    assert weakest.startswith(" 6\n" + text("drill-hand", hand="5 6 — 11"))
    assert times >= 8

    while not re.sub("[♠♥♦♣]", "", plain(drill.text)).endswith(weakest):
        drill = await player.send("/train")
    earlier = button(drill, "action-hit")
    monkeypatch.setattr(quizzes.drills, "pick", lambda *_: [CARDS[c] for c in ("6S", "KH", "9D")])
    await player.press("action-double", drill)
    assert says(drill, "drill-right")
    assert [spot.weight for spot in stage.stored.rows("weak_spots")] == [3]
    assert says(await player.press_data(earlier, drill), "refusal-stale")
    await player.press("action-surrender", drill)
    assert says(drill, "drill-wrong")
    assert player.wallet == wallet
    assert says(await stage.group(1)[0].ask("/train"), "private-only")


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


async def test_a_drill_is_graded_by_the_game_that_it_was_asked_in(stage, player, monkeypatch):
    cards = [CARDS[name] for name in ("AS", "KH", "6D")]
    monkeypatch.setattr(quizzes.drills, "pick", lambda *_: cards)
    drill = await player.send("/train")
    await player.send("/play spanish")
    await player.press("action-stand", drill)
    assert says(drill, "game-classic")
    assert [spot.game for spot in stage.stored.rows("weak_spots")] == ["classic"]


async def test_a_drill_in_another_game_leaves_the_table_alone(player):
    drill = await player.send("/train vegas")
    await player.press("action-stand", drill)
    assert says(drill, "game-vegas")
    assert says(await player.ask("/play"), "game-classic")


async def test_a_drill_is_ten_different_hands_and_a_score_that_survives_a_restart(stage, player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("action-stand")
    drill = await player.send("/train")
    right = 0
    asked = set()
    for number in range(1, 11):
        assert says(drill, "drill-number", number=number, hands=10)
        dealer, *hand = (
            POINTS[CARDS[name]] for name in stage.stored.player(player).drill.split()[0].split(",")
        )
        asked.add((dealer, *sorted(hand)))
        if number == 5:
            await stage.restart()
        last = button(drill, "action-stand")
        await player.press_data(last, drill)
        right += bool(says(drill, "drill-right"))
    assert len(asked) == 10
    assert says(drill, "drill-score", right=right, hands=10)
    assert drill.text.count("🟩") == right
    assert not has_button(drill, "action-stand")
    assert says(await player.press_data(last, drill), "refusal-stale")
    await player.press("button-train-again", drill)
    assert says(drill, "drill-number", number=1)
