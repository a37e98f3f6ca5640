"""The order, the trophy and the daily prizes, as docs/rules.md gives them."""

import pytest

from tests.support.keyboards import buttons
from tests.support.screens import forget
from tests.support.stage import moment
from tests.support.texts import says, text
from tests.support.tournaments import LOSS, WIN, end, enter, enter_daily, start


def shorten(stage, rounds):
    stage.sql("UPDATE tournaments SET game = 'classic', rounds = ? WHERE state = 'open'", rounds)


async def after_midnight(stage):
    await stage.jump_to(moment("2027-03-11 00:05"))
    await stage.wait(36)


@pytest.mark.parametrize(
    ("bets", "prizes", "trophies"),
    [
        ([10], [100], 0),
        ([20, 10], [100, 100], 0),
        ([30, 20, 10], [1100, 100, 100], 1),
        ([30, 30, 10], [600, 600, 100], 0),
        ([60, 50, 50, 30, 20, 10], [1100, 400, 400, 100, 100, 100], 1),
        ([90, 80, 70, 60, 50, 40, 30, 20, 10], [1100, 700, 500, *[100] * 6], 1),
    ],
)
async def test_prizes_grow_with_the_number_of_finishers(stage, bets, prizes, trophies):
    people = [stage.person(number) for number in range(1, len(bets) + 1)]
    for person, bet in zip(people, bets, strict=True):
        entrant = await enter_daily(person)
        shorten(stage, 1)
        await entrant.play(WIN, bet)
    await enter_daily(idle := stage.person(20))
    await after_midnight(stage)
    assert [person.wallet - 1000 for person in people] == prizes
    assert idle.wallet == 1000
    assert sum(player.trophies for player in stage.stored.players()) == trophies


async def test_a_finisher_ranks_above_a_larger_stack_that_has_not_finished(stage):
    host, _ = people = stage.group(2)
    link = await start(host)
    shorten(stage, 2)
    finisher, unfinished = await enter(link, people)
    assert says(await finisher.send("/bet 101"), "bet-usage", max=100)
    await finisher.play(LOSS, rounds=2)
    await unfinished.play(WIN)
    assert says(unfinished.sees, "contest-place", place=2)
    await end(host)
    assert says(finisher.letters[0], "tournament-own", place=1, result="800")
    assert says(unfinished.letters[0], "tournament-own", place=2, result="1 100")


async def test_a_player_gets_one_trophy_a_day_even_after_being_forgotten(stage):
    host, *_ = people = stage.group(3)

    async def win_one():
        link = await start(host)
        shorten(stage, 1)
        for entrant, bet in zip(await enter(link, people), (30, 20, 10), strict=True):
            await entrant.play(WIN, bet)
        return await end(host)

    assert says(await win_one(), "tournament-trophy")
    await host.private.press("button-forget-confirm", await host.private.send("/forget"))
    assert not says(await win_one(), "tournament-trophy")
    await after_midnight(stage)
    assert says(await win_one(), "tournament-trophy")
    assert stage.stored.player(host).trophies == 1


async def test_yesterdays_tournament_is_listed_once_under_its_own_date(stage, player):
    await enter_daily(player)
    await after_midnight(stage)
    listing = await player.send("/tournament")
    (label,) = [label for label in buttons(listing) if "10.03" in label]
    assert text("tournament-daily") in label
    assert "11.03" not in "".join(buttons(listing))


async def test_finishing_and_a_trophy_are_achievements(stage):
    host, *_ = people = stage.group(3)
    link = await start(host)
    shorten(stage, 1)
    for entrant, bet in zip(await enter(link, people), (30, 20, 10), strict=True):
        await entrant.play(WIN, bet)
        assert says(entrant.sees, "achievement-finisher", count=1)
    await end(host)
    earned = [player.achievements for player in stage.stored.players()]
    assert earned == ["finisher trophies", "finisher", "finisher"]
    assert says(await host.private.ask("/stats"), "stats-title", name="ИгрокБ 🏆")


async def test_spare_accounts_that_do_not_finish_bring_no_trophy_or_prize(stage, player):
    for person, rounds in ((player, 2), (stage.person(2), 2), (stage.person(3), 1)):
        entrant = await enter_daily(person)
        shorten(stage, 2)
        await entrant.play(WIN if person is player else LOSS, rounds=rounds)
    await after_midnight(stage)
    assert [entry.prize for entry in stage.stored.entries()] == [100, 100, 0]
    assert stage.stored.player(player).trophies == 0


async def test_no_hint_is_given_and_leaving_takes_back_no_hand(stage, player):
    entrant = await enter_daily(player)
    await entrant.deal(LOSS)
    assert says(await entrant.ask("подсказка"), "refusal-hints-off")
    await entrant.send("/leave")
    assert [entry.stack for entry in stage.stored.entries()] == [900]
    assert [entry.played for entry in stage.stored.entries()] == [1]


async def test_being_forgotten_brings_no_second_prize(stage, player):
    entrant = await enter_daily(player)
    shorten(stage, 1)
    await entrant.play(LOSS)
    await forget(player)
    await player.send(f"/tournament {stage.stored.tournaments()[0].token}")
    assert says(player.from_bot[-1], "tournament-own", result="900")
    await after_midnight(stage)
    assert player.wallet == 1100
