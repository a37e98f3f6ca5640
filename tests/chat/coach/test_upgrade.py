"""What version 1 stored of practice, through migration 15."""

import sqlite3
from contextlib import closing

from bot.engine.cards import NAMES
from bot.engine.rules import GAMES, HouseRule
from bot.strategy.old_puzzle import old_puzzle
from bot.strategy.situation import from_stored
from bot.views.parsing.button_data import menu_data
from storage import schema
from tests.support.quizzes import attempts, latest_attempt
from tests.support.texts import says

TODAY = 740_050
# Version 1's hands for that day, each with the dealer's card first.
TODAYS_PUZZLE = (
    "7D,7H,QH 7S,2C,KS 10C,4C,4H AH,6D,10H KD,AD,8H 6D,3C,6S 6H,3H,JH AH,2C,KH 4S,AD,2C JD,6S,7S"
)


async def upgrade(stage, *statements):
    with closing(sqlite3.connect(stage.path)) as sql:
        for migration in schema.MIGRATIONS[:14]:
            sql.executescript(migration.read_text(encoding="utf-8"))
        sql.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        sql.execute("PRAGMA user_version = 14")
        sql.execute("INSERT INTO players (id, name, active_day) VALUES (1, 'A', ?)", (TODAY,))
        sql.executescript(";".join(statements))
    await stage.start()
    assert stage.settings.policy.day(stage.clock.time) == TODAY
    return stage.person(1)


def names(situation):
    return ",".join(NAMES[card] for card in (situation.up, *situation.cards))


async def test_a_puzzle_that_was_only_looked_at_keeps_its_hands_and_buttons(stopped_stage):
    player = await upgrade(stopped_stage)
    screen = await player.send("/menu")
    await player.press_data(menu_data("puzzle", f"{TODAY}-0", "hit"), screen)
    assert says(screen, "drill-number", number=2)
    assert " ".join(map(names, latest_attempt(player).questions)) == TODAYS_PUZZLE
    await stopped_stage.jump_to(stopped_stage.clock.time + 2 * 24 * 60 * 60)
    await player.send("/puzzle")
    assert latest_attempt(player).questions != old_puzzle(GAMES["classic"], TODAY + 2)


async def test_a_drill_under_way_keeps_its_question_rules_theme_and_marks(stopped_stage):
    player = await upgrade(
        stopped_stage,
        "UPDATE players SET drill = '10H,AS,7C spanish-casino no-resplit no-surrender',"
        " drill_kind = 'soft-18', drill_marks = '101'",
    )
    screen = await player.send("/train")
    assert says(screen, "drill-number", number=4)
    (attempt,) = attempts(stopped_stage, "drill")
    question = attempt.questions[3]
    assert names(question) == "10H,AS,7C"
    assert question.game == "spanish-casino"
    assert question.house_rules == (HouseRule.NO_RESPLIT, HouseRule.NO_SURRENDER)
    assert [each.kind for each in attempt.questions] == ["soft-18"] * 10
    assert says(
        await player.press_data(menu_data("train", "2S,2S,3S", "hit"), screen), "refusal-stale"
    )
    await player.press_data(menu_data("train", "10H,AS,7C", "hit"), screen)
    assert latest_attempt(player).marks == "1011"


async def test_every_weak_spot_is_due_under_the_name_that_its_situation_has(stopped_stage):
    old = ["10-6-10", "10-7-9", "1-1-1", "9-1-7", "4-6-8", "7-7-7", "10-2-4-10", "2-1-1-2-3-4-5"]
    rows = [f"(1, '{game}', '{spot}', 2, 0.5)" for game in GAMES for spot in old]
    player = await upgrade(stopped_stage, f"INSERT INTO weak_spots VALUES {', '.join(rows)}")
    spots = stopped_stage.stored.rows("spots")
    for spot in spots:
        situation = from_stored(spot.missed)
        assert (situation.game, situation.spot) == (spot.game, spot.spot)
        assert all(card in situation.rules.deck for card in situation.cards)
    # The two 16s against a ten are one spot now.
    assert says(await player.send("/learn"), "learn-due", count=len(rows) - len(GAMES))
    assert not says(await player.send("/stats"), "stats-costly")
