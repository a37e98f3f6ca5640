"""Accuracy: what counts as a decision, how it is ranked, and what cannot improve it."""

import pytest

from tests.support.keyboards import has_button
from tests.support.quizzes import answer
from tests.support.rankings import counted, credit, ranked
from tests.support.screens import change_setting, forget, leaders
from tests.support.stage import deal, moment
from tests.support.texts import says, text
from tests.support.tournaments import WIN, end, enter, enter_daily, start

# Eleven against a six, where standing is far worse than doubling.
ELEVEN = "5S 6C 6H KD KS KH"


async def blunder(person, bet="100"):
    await person.deal(ELEVEN, bet)
    await person.press("action-stand")


async def test_the_bet_and_the_result_play_no_part(player):
    await blunder(player, "500")
    assert player.wallet == 1500
    assert counted(player) == (1, 0)
    await player.lose("10")
    assert counted(player) == (2, 1)


async def test_insurance_is_a_decision(player):
    await player.deal("KS AH QD 9C")
    await player.press("action-insure")
    await player.press("action-stand")
    assert counted(player) == (2, 1)


async def test_the_best_move_that_the_player_can_afford_is_right(player):
    await player.deal(ELEVEN, "всё")
    await player.press("action-hit")
    assert counted(player) == (1, 1)


async def test_a_hinted_move_is_never_right_even_after_a_restart(stage, player):
    await player.deal(WIN)
    await player.press("button-hint")
    await stage.restart()
    await player.press("action-stand")
    assert counted(player) == (1, 0)
    assert stage.stored.player(player).right_moves == 0


async def test_a_hint_spoils_only_the_move_that_it_was_taken_for(player):
    await player.deal("2S 9H 3D KC 5D 9C")
    await player.press("button-hint")
    for move in ("hit", "hit", "stand"):
        await player.press(f"action-{move}")
    assert counted(player) == (3, 2)


@pytest.mark.parametrize("leaves", [False, True])
async def test_right_moves_made_for_an_absent_player_count_neither_way(stage, leaves):
    (player,) = stage.group(1)
    await deal([player], "2S 9H 3D 2C KD 9C")
    await player.press("action-hit")
    await (player.send("/leave") if leaves else stage.wait(40))
    assert stage.stored.moves() == ["hit", "hit", "stand"]
    assert counted(player) == (1, 1)


async def test_leaving_does_not_take_back_a_mistake(player):
    await player.deal("KS 6H 3D 2C KD KH")
    await player.press("action-hit")
    await player.send("/leave")
    assert counted(player) == (1, 0)


async def test_drills_and_the_puzzle_are_not_counted(stage, player):
    for command in ("/train", "/puzzle"):
        await answer(player, await player.send(command), "01")
    assert stage.stored.rows("scores") == []
    assert stage.stored.player(player).recent_moves == ""


async def test_a_result_names_a_mistake_unless_hints_are_off(player):
    await blunder(player)
    better = text("action-double")
    assert says(player.sees, "why-mistake", better=text("why-move", move=better))
    await player.win()
    assert not says(player.sees, "why-mistake")
    await change_setting(player, "setting-hints")
    await blunder(player)
    assert not says(player.sees, "why-mistake")
    assert counted(player) == (3, 1)


async def test_a_tournaments_mistake_counts_for_accuracy_only(stage, player):
    entrant = await enter_daily(player)
    await blunder(entrant)
    assert not says(entrant.sees, "why-mistake")
    stats = await player.ask("/stats")
    assert says(stats, "stats-accuracy", percent="0%", count=1)
    assert says(stats, "stats-tournaments", played=1, finished=0)
    assert not says(stats, "no-rounds")
    assert says(await player.ask("/top net"), "top-empty")

    await player.send("/play")
    stage.stack(WIN)
    for word in ("100", "раздать", "хватит"):
        await player.send(word)
    assert player.wallet == 1100
    assert not says(await player.ask("/stats"), "stats-mistakes")


async def test_a_groups_board_has_its_table_and_its_tournament_but_no_private_round(stage):
    (member,) = people = stage.group(1)
    await member.private.win()
    await member.win()
    (entrant,) = await enter(await start(member), people)
    await blunder(entrant)
    assert counted(member, member.chat.id) == (2, 1)
    assert counted(member) == (3, 2)


async def test_fifty_decisions_are_needed_to_be_listed(player):
    assert says(await player.ask("/top"), "top-needs", count=50)
    credit(player, 49, 48)
    top = await player.ask("/top")
    assert says(top, "top-empty")
    assert says(top, "top-needs", count=1)
    await player.win()
    top = await player.ask("/top skill")
    assert leaders(top) == [(1, "ИгрокБ", "98%", text("title-0"))]
    assert says(top, "top-own", place=1, net="98%")


async def test_on_a_tie_more_decisions_come_first_and_equals_share_a_place(stage):
    records = {1: (50, 45), 2: (100, 90), 3: (50, 45), 4: (3000, 2999), 5: (60, 30)}
    for number, record in records.items():
        await stage.person(number).send("/balance")
        credit(stage.person(number), *record)
    top = await stage.person(3).ask("/top")
    assert ranked(top)[:2] == [(1, "ИгрокД", "99,9%"), (2, "ИгрокВ", "90%")]
    assert [place for place, *_ in ranked(top)] == [1, 2, 3, 3, 5]
    assert says(top, "top-own", place=3)


async def test_each_period_has_its_own_accuracy(stage, player):
    await player.send("/balance")
    credit(player, 50, 25)
    await stage.jump_to(moment("2027-03-15 10:00"))
    credit(player, 50, 50)
    top = await player.send("/top")
    assert ranked(top) == [(1, "ИгрокБ", "100%")]
    await player.press("top-last", top)
    assert ranked(top) == [(1, "ИгрокБ", "50%")]
    await player.press("top-ever", top)
    assert ranked(top) == [(1, "ИгрокБ", "75%")]
    await player.win()
    stats = await player.ask("/stats")
    assert says(stats, "stats-accuracy", count=101)
    assert says(stats, "stats-week", monday="15.03", percent="100%", count=51)
    assert says(stats, "stats-week", monday="08.03", percent="50%", count=50)


async def test_last_weeks_best_is_the_most_accurate_if_anyone_qualified(stage):
    lucky, careful = people = stage.group(2)
    await deal(people, "AS KD 9H KS 2D 9C")
    await careful.press("action-stand")
    credit(careful, 49, 40)
    await stage.jump_to(moment("2027-03-15 10:00"))
    assert says(await lucky.ask("/play"), "notice-champion", names="ИгрокВ")


async def test_being_forgotten_wipes_no_mistake_from_a_ranking(player):
    await player.win()
    credit(player, 98, 48)
    await forget(player)
    assert says(await player.ask("/top"), "top-empty")
    await player.win()
    assert ranked(await player.ask("/top")) == [(1, "ИгрокБ", "50%")]


async def test_a_spare_account_changes_nobody_elses_accuracy(stage):
    main, spare = people = stage.group(2)
    await deal(people, "5S 5D 6C 6H 6D KD KS KH")
    await spare.press("button-hint")
    await spare.press("action-stand")
    await main.press("action-double")
    assert counted(spare) == (1, 0)
    assert counted(main) == (1, 1)


async def test_statistics_lead_to_drills_for_the_three_costliest_kinds_of_hand(stage, player):
    hands = ("5S 6C 6H", "8S 6C 8H", "AS 6C 7H", "KS 2C 2H")
    for cards in hands:
        await player.deal(f"{cards} KD KS", "10")
        await player.press("action-stand")
    stats = await player.send("/stats")
    kinds = [text("kind-hard", points="11"), text("kind-pair", points="8")]
    kinds.append(text("kind-soft", points="18"))
    assert says(stats, "stats-costly", kinds=", ".join(kinds))
    assert not has_button(stats, "button-drill", kind=text("kind-hard", points="12"))
    await player.press("button-drill", stats, kind=kinds[1])
    for _ in range(10):
        assert says(stats, "drill-hand", hand="8∗ 8∗ — 16")
        await player.press("action-split", stats)
    assert says(stats, "drill-score")


async def test_a_kind_of_hand_is_named_once_and_has_a_drill_for_each_game(player):
    for game in ("classic", "vegas"):
        await player.send(f"/play {game}")
        await blunder(player)
    stats = await player.send("/stats")
    kind = text("kind-hard", points="11")
    assert says(stats, "stats-costly", kinds=kind)
    await player.press("button-drill", stats, kind=kind, game=text("game-short-vegas"))
    assert says(stats, "drill-title", game=text("game-short-vegas"))


async def test_a_hint_followed_by_leaving_is_one_wrong_decision(player):
    await player.deal(WIN)
    await player.press("button-hint")
    await player.send("/leave")
    assert counted(player) == (1, 0)


async def walk_away(person, way):
    await (person.send("/leave") if way == "leave" else person.stage.wait(40))


@pytest.mark.parametrize("way", ["leave", "time out"])
async def test_a_box_that_is_misplayed_in_its_players_absence_is_one_wrong_decision(stage, way):
    (player,) = stage.group(1)
    # Eleven should double against a nine, and thirteen should then draw.
    await deal([player], "5S 9H 6D 2C KD")
    await walk_away(player, way)
    assert stage.stored.moves() == ["hit", "stand"]
    assert counted(player) == (1, 0)
    assert stage.stored.player(player).recent_moves == "0"


async def test_each_box_that_is_left_counts_by_itself(player):
    await player.deal("KS KH KD 9H 3S QH 4D KC", "10 10 10")
    await player.send("/leave")
    assert counted(player) == (2, 0)


async def test_leaving_is_not_blamed_for_a_double_that_the_player_could_not_afford(player):
    await player.deal("5S 6C 6H KD KS KH", "всё")
    await player.send("/leave")
    assert counted(player) == (0, 0)


async def test_ending_ones_own_tournament_does_not_hide_a_hard_hand(stage):
    (host,) = people = stage.group(1)
    (entrant,) = await enter(await start(host), people)
    await entrant.deal("KS 9H 3D KC")
    await end(host)
    assert counted(host) == (1, 0)
    assert [(entry.decisions, entry.correct) for entry in stage.stored.entries()] == [(1, 0)]


async def test_statistics_show_hinted_moves_apart(stage, player):
    await player.win()
    assert not says(await player.ask("/stats"), "stats-hinted")
    await player.deal(WIN)
    await player.press("button-hint")
    await player.press("action-stand")
    stats = await player.ask("/stats")
    assert says(stats, "stats-accuracy", percent="50%", count=2)
    assert says(stats, "stats-hinted", count=1)
    assert [(row.decisions, row.hinted) for row in stage.stored.rows("stats")] == [(1, 1)]


async def test_old_rounds_that_are_reviewed_during_play_count_in_the_order_of_play(stage, player):
    for _ in range(2):
        await blunder(player, "10")
    await player.win()
    await stage.stop()
    # The two blunders are from before an upgrade, and the win was played while they waited.
    stage.sql("UPDATE results SET counted = 0 WHERE round_id < 3")
    stage.sql("UPDATE players SET recent_moves = '1'")
    await stage.start()
    await stage.wait(3)
    assert stage.stored.player(player).recent_moves == "001"


async def test_mistakes_in_practice_are_not_among_the_costliest(player):
    await player.win()
    puzzle = await player.send("/puzzle")
    for _ in range(4):
        await player.press("action-stand", puzzle)
    stats = await player.ask("/stats")
    assert says(stats, "stats-accuracy", percent="100%", count=1)
    assert not says(stats, "stats-costly")
