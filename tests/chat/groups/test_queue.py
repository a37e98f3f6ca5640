"""Everyone gets a turn at a shared table."""

import re

import pytest

from tests.support.keyboards import button
from tests.support.stage import deal
from tests.support.texts import says, text

# Twenty for each of five boxes, against the dealer's 18.
FULL_TABLE = "KS KS KS KS KS 9H QD QD QD QD QD 9C"


def seated(person):
    return re.findall(r"(?m)^(Игрок\w)[ :].*[♠♥♦♣]", person.sees)


async def all_stand(stage, people):
    for person in people:
        person.tap("action-stand")
    await stage.wait(4)


async def test_a_sixth_player_waits_a_round_and_the_longest_seated_gives_way(stage):
    *regulars, sixth = stage.group(6)
    await deal(regulars, FULL_TABLE)
    await all_stand(stage, regulars)
    stage.stack(FULL_TABLE)
    for person in regulars:
        person.tap("button-repeat")
    asking = sixth.tap("+50")
    await stage.wait(9)
    assert asking.toast == text("toast-queued", place=1, bets=50)
    assert sixth.wallet == 1000
    assert says(sixth.sees, "queue", names="ИгрокЖ")

    before = sixth.table
    await all_stand(stage, regulars)
    assert sixth.table is not before
    assert [run.text for run in sixth.table.runs if run.url == "tg://user?id=6"] == ["ИгрокЖ"]
    assert says(sixth.sees, "notice-gave-way", names="ИгрокБ")
    assert sixth.wallet == 950
    stage.stack(FULL_TABLE)
    taps = [person.tap("button-repeat") for person in regulars]
    await stage.wait(9)
    assert says(taps[0].toast, "toast-queued")
    assert seated(sixth) == ["ИгрокЖ", "ИгрокВ", "ИгрокГ", "ИгрокД", "ИгрокЕ"]


@pytest.mark.parametrize("way", ["typed", "button", "late chip"])
async def test_a_bet_during_a_round_is_for_the_next(stage, way):
    player, late = stage.group(2)
    await player.send("/play")
    chip = button(player.table, "+10")
    await deal([player], "KS 9H QD 9C")
    if way == "typed":
        await late.send("/bet 10")
    else:
        await (late.press("button-queue") if way == "button" else late.press_data(chip))
    assert says(late.sees, "queue", names="ИгрокВ")
    await player.press("action-stand")
    assert "ИгрокВ · 10" in late.sees
    assert late.wallet == 990


@pytest.mark.parametrize("way", ["/leave", "button-queue"])
async def test_leaving_the_queue(stage, way):
    player, late = stage.group(2)
    await deal([player], "KS 9H QD 9C")
    await late.send("/bet 10")
    await (late.send(way) if way == "/leave" else late.press(way))
    await player.press("action-stand")
    assert "ИгрокВ" not in late.sees
    assert late.wallet == 1000


async def test_a_queued_bet_that_the_wallet_no_longer_covers_is_dropped(stage):
    player, late = stage.group(2)
    await deal([player], "KS 9H QD 9C")
    late.type("/bet 600")
    await late.private.lose("500")
    await player.press("action-stand")
    assert says(late.sees, "notice-dropped", names="ИгрокВ")
    assert late.wallet == 500


async def test_a_box_that_was_kept_for_nothing_goes_to_the_queue_at_the_deal(stage):
    *regulars, sixth = stage.group(6)
    await deal(regulars, FULL_TABLE)
    sixth.type("/bet 10")
    await all_stand(stage, regulars)
    stage.stack("KS KS 9H QD QD 9C")
    assert says(await regulars[0].press("button-repeat"), "toast-queued")
    await stage.wait(17)
    assert seated(sixth) == ["ИгрокЖ", "ИгрокБ"]
    assert says(sixth.sees, "notice-seated", names="ИгрокБ")


async def test_nobody_keeps_spare_boxes_from_others_or_stalls_them(stage):
    troll, *others = stage.group(6)
    await troll.send("/bet 10 10 10 10 10")
    for person in others:
        person.type("/bet 20")
    await stage.wait(5)
    assert troll.wallet == 990
    assert [person.wallet for person in others] == [980] * 4 + [1000]
    assert says(await troll.press("button-box"), "refusal-one-box")
    stage.stack(FULL_TABLE)
    troll.type("/leave")
    troll.type("/bet 10 10 10 10 10")
    await stage.wait(8)
    assert seated(troll) == [person.user.name for person in others]


async def test_two_time_outs_running_cost_the_place(stage):
    idle, active = people = stage.group(2)
    for lapses in (1, 2):
        await deal(people, "KS KS 9H QD QD 9C")
        await active.press("action-stand")
        await stage.wait(30)
        assert bool(says(idle.sees, "notice-lapsed")) == (lapses == 2)
    stage.stack("KS 9H QD 9C")
    active.tap("button-repeat")
    active.tap("button-deal")
    await stage.wait(3)
    assert seated(active) == ["ИгрокВ"]


async def test_changing_the_game_spoils_no_bet(stage):
    troll, player = stage.group(2)
    await player.send("/play")
    chip = button(player.table, "+10")
    for second in range(20):
        troll.type(f"/play {('vegas', 'classic')[second % 2]}")
        await stage.wait(1)
    assert any(says(message, "refusal-game-just-changed") for message in troll.from_bot)
    assert await player.press_data(chip) == text(
        "toast-bet-on", game=text("game-short-vegas"), bets=10
    )
    assert player.wallet == 990


async def test_nobody_can_rush_the_others_out_of_a_round(stage):
    hasty, slow, _ = people = stage.group()
    await deal(people, "KS KS KS 9H QD QD QD 9C")
    await all_stand(stage, people)
    stage.stack("KS KS 9H QD QD 9C")
    hasty.tap("button-repeat")
    hasty.tap("button-deal")
    await stage.wait(5)
    assert f"✅ {slow.user.name}:" in slow.sees
    slow.tap("button-repeat")
    slow.tap("button-deal")
    await stage.wait(8)
    assert seated(slow) == ["ИгрокБ", "ИгрокВ"]
    assert slow.offered("action-stand")


async def test_the_time_shown_for_the_deal_is_true_when_the_last_regular_bets(stage):
    first, second = people = stage.group(2)
    await deal(people, "AS AD 9H KS KD")
    await first.press("button-repeat")
    stage.stack("KS KD 9H 7D 7S")
    second.tap("button-repeat")
    while first.offered("button-deal"):
        (shown,) = [run.unix for run in first.table.runs if run.unix]
        await stage.wait(0.25)
    assert 0 <= stage.clock.time - shown <= 3
