"""Hints, and the review of finished rounds."""

import re

from tests.support.keyboards import buttons
from tests.support.stage import deal
from tests.support.texts import plain, says, text, value_in


async def test_a_hint_gives_the_best_move_with_its_reason_and_says_that_it_will_not_count(player):
    await player.send("/play vegas")
    await player.deal("5S 6C 6H KD")
    hint = player.tap("button-hint")
    await player.stage.settle()
    assert hint.alert
    reason = text("why-double-one-card", win="64%", lose="30%")
    assert plain(hint.toast) == text("toast-hint-reason", best=text("action-double"), reason=reason)


async def test_a_hint_keeps_to_what_the_player_can_afford_and_so_does_the_review(stage, player):
    await player.deal("5S 6C 6H KD KS KH", bet="всё")
    assert says(await player.press("button-hint"), "toast-hint-reason", best=text("action-hit"))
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
    assert says(await first.press("button-hint"), "toast-hint-reason", best=text("action-decline"))
    assert len(stage.telegram.writes(first.chat)) == writes


async def test_the_review_prices_a_mistake(player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("action-stand")
    assert re.match("−8[234]", value_in(await player.ask("/stats"), "stats-mistakes", "cost"))


async def test_a_round_is_reviewed_as_it_ends(stage, player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("action-stand")
    assert [result.mistakes for result in stage.stored.results()] == [1]
