"""Taking a course through the chat."""

import pytest

from bot.strategy.courses import COURSES
from bot.strategy.lessons import rule_for
from storage import practice_usage, schema
from tests.support.keyboards import has_button
from tests.support.quizzes import answer, latest_attempt, open_question
from tests.support.screens import forget
from tests.support.texts import says, text


async def press_the_first_button(player):
    screen = player.from_bot[-1]
    await player.press_data(screen.keyboard[0][0]["callback_data"], screen)


def graduates(stage):
    with schema.inspect(stage.path) as sql:
        return [player_id for (player_id,) in sql.execute(practice_usage.GRADUATES)]


@pytest.mark.parametrize(("game", "most_presses"), [("classic", 70), ("spanish", 80)])
async def test_a_course_is_its_first_buttons_and_the_rules_so_far(
    stage, player, game, most_presses
):
    await player.send(f"/learn {game}")
    course = COURSES[game]
    presses = 0
    for had, lesson in enumerate(course, start=1):
        assert graduates(stage) == []
        await press_the_first_button(player)
        assert says(player.from_bot[-1], f"lesson-about-{lesson.name}")
        await press_the_first_button(player)
        presses += 2
        while latest_attempt(player).score is None:
            move = rule_for(course[:had], open_question(player)).move
            await player.press(f"action-{move}", player.from_bot[-1])
            presses += 1
        assert latest_attempt(player).marks == "11111"
    assert presses <= most_presses
    assert says(player.from_bot[-1], "course-done")
    assert graduates(stage) == [1]
    with schema.inspect(stage.path) as sql:
        assert practice_usage.people_since(sql, "lesson", 0) == 1
        assert practice_usage.people_since(sql, "puzzle", 0) == 0
    await forget(player)
    assert [stage.stored.rows(name) for name in ("quizzes", "spots", "lessons_done")] == [
        [],
        [],
        [],
    ]


async def test_a_lesson_can_be_skipped_and_skipping_all_is_no_course(stage, player):
    screen = await player.send("/learn")
    await player.press("button-lesson", screen)
    for lesson in COURSES["classic"]:
        assert says(screen, f"lesson-title-{lesson.name}")
        await player.press("button-skip-lesson", screen)
    assert says(screen, "lessons-title")
    assert [done.skipped for done in stage.stored.rows("lessons_done")] == [1] * 8
    assert graduates(stage) == []
    assert says(await player.send("/learn"), "learn-finished")


async def test_the_rules_can_be_looked_up_in_the_middle_of_a_lesson(player):
    screen = await player.send("уроки")
    await player.press(text("lesson-title-pairs"), screen)
    await player.press("button-try-lesson", screen)
    await answer(player, screen, "10")
    assert has_button(screen, "button-why")
    await player.press("button-crib", screen)
    assert says(player.from_bot[-1], "thumb-split-aces")
    await press_the_first_button(player)
    assert says(player.from_bot[-1], "drill-number", number=3, hands=5)
