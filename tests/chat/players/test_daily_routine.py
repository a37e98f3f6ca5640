"""One button leads through the day."""

from bot.strategy.drills import HANDS
from tests.support.keyboards import buttons, has_button
from tests.support.texts import says, texts
from tests.support.tournaments import WIN, Entrant


async def go_on(person, message):
    await person.press("button-next", message)
    return person.from_bot[-1]


async def answer_all(person, quiz):
    for _ in range(2 * HANDS):
        if has_button(quiz, "button-next"):
            return
        moves = texts("action-stand", "action-insure")
        await person.press(next(move for move in moves if move in buttons(quiz)), quiz)
    raise AssertionError("the quiz does not end")


async def test_from_the_bonus_to_the_end_of_the_day(stage, player):
    bonus = await player.send("/bonus")
    await player.press("button-remind-on", bonus)
    puzzle = await go_on(player, bonus)
    assert says(puzzle, "puzzle-title")
    await answer_all(player, puzzle)

    review = await go_on(player, puzzle)
    assert says(review, "review-title")
    await answer_all(player, review)

    await go_on(player, review)
    entrant = Entrant(player)
    await entrant.play(WIN, rounds=10)
    assert stage.stored.entries()[0].played == 10
    assert says(await go_on(player, entrant.table), "day-done")


async def test_it_begins_with_the_bonus(player):
    assert says(await player.ask("дальше"), "bonus-paid")
    assert player.wallet == 1200


async def test_the_welcome_leads_to_the_lessons_and_says_what_is_due(player):
    assert has_button(await player.send("/start"), "button-learn")
    await player.deal("5S 6H 6D KC KH")
    await player.press("action-stand")
    assert says(await player.ask("/start"), "welcome-review", count=1)
