"""Titles: what each takes, where it shows, and that it is never taken away."""

import pytest

from tests.support.screens import forget, leaders
from tests.support.texts import says, text
from tests.support.tournaments import WIN, enter_daily


async def with_record(player, right_moves, recent_moves):
    await player.send("/balance")
    player.stage.sql(
        "UPDATE players SET right_moves = ?, recent_moves = ?", right_moves, recent_moves
    )


@pytest.mark.parametrize(
    ("right_moves", "recent_mistakes", "title"),
    [
        (23, 0, 0),
        (24, 30, 1),
        (24, 31, 0),
        (149, 20, 2),
        (9999, 3, 5),
        (9999, 2, 6),
    ],
)
async def test_a_title_takes_right_moves_and_recent_accuracy(
    stage, player, right_moves, recent_mistakes, title
):
    await with_record(player, right_moves, ("0" * recent_mistakes).rjust(100, "1"))
    await player.win()
    assert stage.stored.player(player).title == title
    assert bool(says(player.sees, "title-reached", title=text(f"title-{title}"))) == bool(title)
    assert {transfer.kind for transfer in stage.stored.transfers()} == {"start", "stake", "settle"}


async def test_a_title_shows_beside_the_name_with_what_the_next_takes(player):
    await with_record(player, 24, "0" * 5 + "1" * 24)
    await player.win()
    title = text("title-1")
    assert leaders(await player.ask("/top net")) == [(1, "ИгрокБ", "+100", title)]
    stats = await player.ask("/stats")
    assert says(stats, "stats-title", name="ИгрокБ", title=title)
    following = {"title": text("title-2"), "right": 25, "needed": 150, "percent": 83, "wanted": 80}
    assert says(stats, "stats-next-title", **following)


async def test_the_last_title_has_no_next(player):
    await with_record(player, 10_000, "1" * 100)
    await player.win()
    assert not says(await player.ask("/stats"), "stats-next-title")


async def test_a_title_is_told_once_and_outlives_bad_play(stage, player):
    await with_record(player, 24, "1" * 24)
    await player.win()
    await with_record(player, 25, "0" * 100)
    await player.win()
    assert not says(player.sees, "title-reached")
    assert stage.stored.player(player).title == 1


async def test_a_title_can_be_reached_in_a_tournament(player):
    await with_record(player, 24, "1" * 24)
    entrant = await enter_daily(player)
    await entrant.play(WIN)
    assert says(entrant.sees, "title-reached", title=text("title-1"))


async def test_neither_a_hint_nor_leaving_earns_a_title(stage, player):
    await with_record(player, 24, "1" * 24)
    await player.deal(WIN)
    await player.press("button-hint")
    await player.press("action-stand")
    await player.deal(WIN)
    await player.send("/leave")
    assert stage.stored.player(player).title == 0


async def test_forgetting_recent_mistakes_costs_the_right_moves_too(stage, player):
    await with_record(player, 5000, "0" * 100)
    await forget(player)
    await player.win()
    assert stage.stored.player(player).title == 0
    assert stage.stored.player(player).right_moves == 1
