"""The day's puzzle: ten hands, the same for everyone, and one attempt."""

from urllib.parse import parse_qs, urlsplit

from bot.engine.cards import NAMES
from bot.engine.round import lone_hand
from bot.engine.rules import GAMES
from bot.strategy import drills
from bot.strategy.values import action_values
from tests.support.keyboards import button, has_button, start_command
from tests.support.screens import change_setting, forget
from tests.support.stage import moment
from tests.support.texts import faces, says, text


async def answer(person, screen, marks):
    """Gives the best move for each 1 and the worst for each 0."""
    stage = person.stage
    day = stage.settings.policy.day(stage.clock.time)
    (rules,) = [
        GAMES[game] for game in GAMES if says(screen, "puzzle-title", game=text(f"game-{game}"))
    ]
    for mark in marks:
        done = stage.stored.rows("puzzles", player_id=person.user.id, day=day)
        up, *hand = drills.puzzle(rules, day)[len(done[0].marks) if done else 0]
        assert says(screen, "drill-hand", hand=faces(" ".join(NAMES[card] for card in hand)) + "∗")
        values = action_values(lone_hand(rules, tuple(hand), up), 0)
        move = (max if mark == "1" else min)(values, key=values.get)
        await person.press(f"action-{move}", screen)
        assert says(screen, "drill-right" if mark == "1" else "drill-wrong")
        assert says(screen, "drill-odds")
    return screen


async def solve(person, marks="1" * 10):
    return await answer(person, await person.send("/puzzle"), marks)


def stored_marks(stage):
    return [attempt.marks for attempt in stage.stored.rows("puzzles")]


async def test_it_ends_with_ten_squares_and_pays_nothing(stage, player):
    screen = await solve(player, "1101111110")
    assert screen.text.endswith("🟩🟩🟥🟩🟩🟩🟩🟩🟩🟥")
    assert says(screen, "drill-score", right=8, hands=10)
    assert says(screen, "puzzle-streak", days=1)
    assert says(screen, "puzzle-others", count=0)
    assert not has_button(screen, "action-hit")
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
    await player.press("action-stand", spare_copy)
    assert says(spare_copy, "drill-number", number=3)
    await forget(player)
    assert stored_marks(stage) == ["01"]
    await solve(player, "1" * 8)
    assert says(await player.ask("/puzzle"), "drill-score", right=9)


async def test_a_double_tap_answers_one_hand(stage, player):
    screen = await player.send("/puzzle")
    spot = player.spot("action-hit", screen)
    for _ in range(2):
        player.tap_at(spot, screen)
        await stage.wait(0.2)
    assert [len(marks) for marks in stored_marks(stage)] == [1]


async def test_yesterdays_button_answers_nothing_today(stage, player):
    screen = await player.send("/puzzle")
    data = button(screen, "action-stand")
    await stage.jump_to(moment("2027-03-11 00:01"))
    await player.press_data(data, screen)
    assert says(screen, "puzzle-title", date="11.03")
    assert stored_marks(stage) == []


async def test_others_are_those_who_finished(stage, player):
    await solve(stage.person(2))
    await solve(stage.person(3), "1111100000")
    await solve(stage.person(4), "00")
    assert says(await solve(player), "puzzle-others", count=2, average="7,5", hands=10)


async def test_sharing_gives_the_squares_and_a_link_but_no_answer(stage, player):
    screen = await solve(player, "0111111111")
    (url,) = [each["url"] for row in screen.keyboard for each in row if "url" in each]
    shared = parse_qs(urlsplit(url).query)
    assert shared["text"][0].splitlines() == [
        text("puzzle-boast", date="10.03"),
        text("drill-score", right=9, hands=10),
        "🟥" + "🟩" * 9,
    ]
    assert says(
        await stage.person(2).ask(start_command(shared["url"][0])), "drill-number", number=1
    )


async def test_a_streak_earns_an_achievement_and_ends_with_a_missed_day(stage, player):
    for day, streak in ((10, 1), (11, 2), (12, 3), (14, 1)):
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
        screen = await solve(player, "1" * 9 + str(int(day == 11)))
        assert says(screen, "puzzle-streak", days=streak)
        assert bool(says(screen, "achievement-perfect-puzzles", count=1)) == (day == 11)
        assert bool(says(screen, "achievement-puzzle-streak", count=3)) == (day == 12)


async def test_being_forgotten_ends_the_streak_and_the_count_of_perfect_days(stage, player):
    await solve(player)
    await forget(player)
    await stage.jump_to(moment("2027-03-11 10:00"))
    assert says(await solve(player, "0" * 10), "puzzle-streak", days=1)
    assert stage.stored.player(player).achievements == ""


async def test_a_returning_player_is_shown_what_still_waits(stage, player):
    await player.win()
    welcome = await player.send("/start")
    assert says(welcome, "welcome-back", name="ИгрокБ", title=text("title-0"))
    assert not says(welcome, "welcome")
    assert not has_button(welcome, "button-first-hand")
    assert all(says(welcome, f"welcome-{name}") for name in ("bonus", "puzzle", "tournament"))
    await player.press("button-todays-puzzle", welcome)
    await answer(player, player.from_bot[-1], "1" * 10)
    await player.press("button-todays-tournament", welcome)
    await player.press("button-enter-daily", player.from_bot[-1])
    stage.sql("UPDATE tournaments SET rounds = 1")
    await player.send("/bet 10")
    stage.stack("AS 9H KD 5C")
    await player.send("раздать")
    await player.send("/bonus")

    welcome = await player.send("/start")
    assert not any(says(welcome, f"welcome-{name}") for name in ("bonus", "puzzle", "tournament"))
    assert not has_button(welcome, "button-todays-puzzle")
    await stage.jump_to(moment("2027-03-11 10:00"))
    assert has_button(await player.send("/start"), "button-todays-tournament")


async def test_it_is_offered_with_the_tournament_wherever_a_day_begins(stage, player):
    offers = [await player.send("/bonus")]
    await player.send("/remind on")
    await player.lose("всё")
    offers += [await player.send("/rescue")]
    await player.press("button-enter-daily", await player.send("/tournament"))
    seen = len(player.from_bot)
    await stage.jump_to(moment("2027-03-11 12:00"))
    await stage.wait(40)
    letters = [message for message in player.from_bot[seen:] if not says(message, "contest-title")]
    assert len(letters) == 2
    for message in (*offers, *letters):
        assert has_button(message, "button-todays-puzzle")
        assert has_button(message, "button-todays-tournament")


async def test_it_is_not_played_in_a_group(stage):
    assert says(await stage.group(1)[0].ask("/puzzle"), "private-only")
