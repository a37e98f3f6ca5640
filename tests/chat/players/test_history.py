"""/history and /stats are true, and agree with each other."""

import re

from bot.casino.players import records
from bot.casino.session import Session
from storage import players, schema
from tests.support.keyboards import button, buttons, has_button
from tests.support.texts import faces, plain, says, text, texts, value_in

PNG = b"\x89PNG"


async def test_stats_history_and_achievements(stage, player):
    await player.win("100")
    await player.deal("AS 9H KD")
    await player.deal("KS 9H 9D KC")
    await player.press("action-stand")
    await player.win("10")
    for _ in range(3):
        await player.lose("10")
    await player.send("/play spanish")
    await player.deal("6S 9H 7D 9C 8S")
    await player.press("action-hit")

    stats = await player.send("/stats")
    assert says(stats, "stats-game-brief", rounds=7, net="+230")
    await player.press("button-details", stats)
    assert says(
        stats,
        "stats-game",
        game=text("game-short-classic"),
        rounds=7,
        net="+230",
        wins=3,
        pushes=1,
        losses=3,
        blackjacks=1,
        bonuses=0,
        best="+150",
        streak=3,
    )
    assert says(stats, "stats-game", blackjacks=0, bonuses=1)
    await player.press("button-graph", stats)
    assert player.from_bot[-1].file.content.startswith(PNG)
    assert says(await player.ask("/achievements"), "achievements-title", earned=2, total=21)

    history = await player.send("/history")
    assert next(iter(buttons(history))).endswith("+150")
    assert "+150" not in history.text
    await player.press("button-older", history)
    assert not has_button(history, "button-older")
    opened = button(history, text("round-number", number=1))
    await player.press_data(opened, history)
    hand = faces("KS QD — 20")
    outcome = text("outcome-win", reason=text("reason-higher"), net="+100")
    move = text("move-own", move=f"{hand} → {text('action-stand')}")
    assert f"{hand} {outcome}\n\n{text('history-moves')}\n{move}" in plain(history.text)
    stranger = stage.person(5).in_chat(player.chat)
    toast = await stranger.press_data(opened, history)
    assert says(toast, "history-missing")
    assert says(history, "history-moves")


async def test_in_a_group_a_press_on_anothers_history_opens_ones_own(stage):
    owner, stranger = stage.group(2)
    await owner.private.win()
    history = await owner.send("/history")
    await stranger.press(text("round-number", number=1), history)
    assert says(stranger.from_bot[-1], "history-title", name="ИгрокВ")
    assert says(history, "history-title", name="ИгрокБ")


async def test_a_mistake_after_a_hint_costs_the_same_in_history_and_statistics(player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("button-hint")
    await player.press("action-stand")
    history = await player.send("/history")
    await player.press(text("round-number", number=1), history)
    cost = value_in(history, "move-mistake", "cost")
    assert value_in(await player.ask("/stats"), "stats-mistakes", "cost") == cost


async def test_the_graph_runs_from_the_start_to_now(stage, player):
    await player.win()
    await player.send("/bonus")
    with schema.inspect(stage.path) as sql:
        session = Session(sql, stage.settings.policy, stage.clock.time, stage.clock.time, ())
        graph = records.balance_graph(session, players.find(sql, 1))
    assert [balance / 2 for _, balance in graph.points] == [1000, 1100, 1300]
    assert (await player.send("/graph")).file.content.startswith(b"\x89PNG")
    assert says(await player.ask("/history 2"), "history-note", page=1)


async def test_history_shows_the_cards_and_which_hand_it_was(player):
    await player.deal("KS 8S 6H QD 8D 3C KH 9C 9D 2D", "100 50")
    for move in ("stand", "split", "hit", "stand"):
        await player.press(f"action-{move}")
    history = await player.send("/history")
    number = text("round-number", number=1)
    assert next(iter(buttons(history))).startswith(faces(f"{number} · KS QD…"))
    await player.press(number, history)
    moves = plain(history.text).partition(text("history-moves"))[2]
    first, second = (text("box-number", number=box) for box in (1, 2))
    stand, split = texts("action-stand", "action-split")
    assert faces(f"{first}: KS QD — 20 → {stand}") in moves
    assert f"{second}: 8♠ 8♦ — 16 → {split}" in moves
    assert re.search(f"{second}, {text('hand-number', number=2)}: 8♦ .* → {stand}", moves)
