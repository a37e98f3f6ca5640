"""The day's puzzle: ten hands, the same for everyone, and one attempt."""

from urllib.parse import parse_qs, urlsplit

from tests.support.keyboards import has_button, start_command
from tests.support.quizzes import answer, attempts, move_for, solve_puzzle
from tests.support.screens import change_setting, forget
from tests.support.stage import moment
from tests.support.texts import says, text


def stored_marks(stage):
    return [attempt.marks for attempt in attempts(stage, "puzzle") if attempt.marks]


async def test_it_ends_with_ten_marks_and_pays_nothing(stage, player):
    screen = await solve_puzzle(player, "1101111110")
    assert screen.text.endswith("✅✅❌✅✅✅✅✅✅❌")
    assert says(screen, "drill-score", right=8, hands=10)
    assert says(screen, "puzzle-streak", days=1)
    assert says(screen, "puzzle-others", count=0)
    assert not has_button(screen, "action-hit")
    assert screen.keyboard[0][0]["text"] == text("button-next")
    assert [transfer.kind for transfer in stage.stored.transfers()] == ["start"]


async def test_everyone_gets_the_same_hands_whatever_their_table(stage, player):
    other = stage.person(2)
    await other.send("/play vegas")
    await change_setting(other, "setting-no-surrender")
    today = await player.ask("/puzzle")
    assert await other.ask("/puzzle") == today
    await stage.jump_to(moment("2027-03-11 00:01"))
    assert (await player.ask("/puzzle")).partition("\n")[2] != today.partition("\n")[2]


async def test_the_one_attempt_survives_a_restart_an_old_button_and_being_forgotten(stage, player):
    screen = await player.send("/puzzle")
    spare_copy = await player.send("/puzzle")
    await answer(player, screen, "01")
    await stage.restart()
    await player.press_data(spare_copy.keyboard[0][0]["callback_data"], spare_copy)
    assert says(spare_copy, "drill-number", number=3)
    await forget(player)
    assert stored_marks(stage) == ["01"]
    await solve_puzzle(player, "1" * 8)
    assert says(await player.ask("/puzzle"), "drill-score", right=9)


async def test_a_double_tap_answers_one_hand(stage, player):
    screen = await player.send("/puzzle")
    spot = player.spot(f"action-{move_for(player, '1')}", screen)
    for _ in range(2):
        player.tap_at(spot, screen)
        await stage.wait(0.2)
    assert [len(marks) for marks in stored_marks(stage)] == [1]


async def test_a_puzzle_that_midnight_interrupts_is_finished_and_counts_for_its_day(stage, player):
    await stage.jump_to(moment("2027-03-10 23:58"))
    screen = await solve_puzzle(player, "1" * 9)
    await stage.jump_to(moment("2027-03-11 00:01"))
    assert says(await player.send("/puzzle"), "drill-number", number=10)
    await answer(player, screen, "1")
    assert says(screen, "puzzle-title", date="10.03")
    assert says(screen, "puzzle-streak-late", days=1)
    assert says(await solve_puzzle(player), "puzzle-streak", days=2)
    assert [(each.score, each.streak) for each in attempts(stage)] == [(10, 1), (10, 2)]


async def test_yesterdays_puzzle_joins_the_streak_even_if_todays_is_solved_first(stage, player):
    yesterdays = await solve_puzzle(player, "1" * 9)
    await stage.jump_to(moment("2027-03-11 10:00"))
    await solve_puzzle(player)
    await player.press_data(yesterdays.keyboard[0][0]["callback_data"], yesterdays)
    assert sorted(each.streak for each in attempts(stage)) == [1, 2]


async def test_an_older_puzzles_button_answers_nothing_and_opens_todays(stage, player):
    screen = await solve_puzzle(player, "1")
    data = screen.keyboard[0][0]["callback_data"]
    await stage.jump_to(moment("2027-03-12 00:01"))
    assert says(await player.press_data(data, screen), "refusal-stale")
    assert says(screen, "puzzle-title", date="12.03")
    assert stored_marks(stage) == ["1"]


async def test_others_are_those_who_finished(stage, player):
    await solve_puzzle(stage.person(2))
    await solve_puzzle(stage.person(3), "1111100000")
    await solve_puzzle(stage.person(4), "00")
    assert says(await solve_puzzle(player), "puzzle-others", count=2, average="7,5", hands=10)


async def test_sharing_gives_the_marks_and_a_link_but_no_answer(stage, player):
    screen = await solve_puzzle(player, "0111111111")
    (url,) = [each["url"] for row in screen.keyboard for each in row if "url" in each]
    shared = parse_qs(urlsplit(url).query)
    assert shared["text"][0].splitlines() == [
        text("puzzle-boast", date="10.03"),
        text("drill-score", right=9, hands=10),
        "❌" + "✅" * 9,
    ]
    assert says(
        await stage.person(2).ask(start_command(shared["url"][0])), "drill-number", number=1
    )


async def test_a_streak_survives_one_missed_day_ends_after_two_and_says_so(stage, player):
    for day, streak in ((10, 1), (11, 2), (13, 3), (16, 1)):
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
        screen = await solve_puzzle(player, "1" * 9 + str(int(day == 11)))
        assert says(screen, "puzzle-streak", days=streak)
        assert attempts(stage)[-1].streak == streak
        assert bool(says(screen, "streak-forgiven")) == (day == 13)
        assert bool(says(screen, "streak-ended")) == (day == 16)
        assert bool(says(screen, "achievement-perfect-puzzles", count=1)) == (day == 11)
        assert bool(says(screen, "achievement-puzzle-streak", count=3)) == (day == 13)


async def test_being_forgotten_ends_the_streak_and_the_count_of_perfect_days(stage, player):
    await solve_puzzle(player)
    await forget(player)
    await stage.jump_to(moment("2027-03-11 10:00"))
    assert says(await solve_puzzle(player, "0" * 10), "puzzle-streak", days=1)
    assert stage.stored.player(player).achievements == ""
