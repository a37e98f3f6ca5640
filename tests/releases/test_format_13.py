"""A database that release b1efb94 left in mid-play opens and carries on.

`tests/data/make_format_13.py` made it, and says who is doing what.
"""

from decimal import Decimal

import pytest

from tests.releases.announcement import who_got_the_announcement
from tests.releases.left_behind import (
    GROUP,
    TURN_SECONDS,
    not_redrawn,
    notes_on,
    put_back,
    stand,
)
from tests.support.keyboards import has_button
from tests.support.stage import moment
from tests.support.texts import faces, plain, says
from tests.support.tournaments import WIN, Entrant

LEFT = notes_on("format-13")
PLAYERS = (*range(1, 11), *range(100, 140))
ADMIN = 1
MEMBER = 2
MUTED = 3
BARRED = 4
ALONE = 5
COMPETITOR = 6
PUZZLER = 7
FINISHER = 8
PUPIL = 10
IN_THE_GROUP = 2
DAILY = 3
# Until then, the newest message in a private chat may be the announcement.
ANNOUNCING_SECONDS = 10


@pytest.fixture
def old_messages(stopped_stage, monkeypatch):
    messages = put_back(stopped_stage, monkeypatch, "format-13", PLAYERS)
    group = stopped_stage.world.chats[GROUP]
    group.bot_may_pin = True
    group.pinned = [messages["group table"].id]
    return messages


def in_the_group(stage, number):
    return stage.person(number).in_chat(stage.world.chats[GROUP])


def asks(screen, question):
    """Whether the screen poses this hand against this card."""
    shown = plain(screen.text)
    return faces(" ".join(question["hand"])) in shown and faces(question["up"]) in shown


async def answer_rightly(person, screen, questions):
    for question in questions:
        assert asks(screen, question), screen.text
        await person.press(f"action-{question['best']}", screen)


async def test_old_buttons_finish_each_hand_and_pay_what_the_release_paid(old_messages, stage):
    assert stage.path.with_name("bot.db.format-13.backup").exists()
    assert stage.problems() == []
    stale = not_redrawn(old_messages, LEFT)
    await stand(stage, ALONE, stale["private table"])
    await stand(stage, ADMIN, stale["tournament table"])
    await stand(stage, ADMIN, stale["group table"])
    await stand(stage, MEMBER, stale["group table"])

    paid = LEFT["half_chips_after_standing"]
    for number, halves in paid["wallets"]:
        assert stage.person(number).wallet == Decimal(halves) / 2
    (entry,) = stage.stored.entries(tournament_id=IN_THE_GROUP)
    assert entry.stack == Decimal(paid["stack"]) / 2
    assert entry.played == 1
    assert {player.escrow for player in stage.stored.players()} == {0}
    for name in ("private table", "group table", "tournament table"):
        assert not has_button(old_messages[name], "action-stand")


async def test_a_typed_word_plays_the_hand_that_was_left(old_messages, stage):
    await stage.person(ALONE).send("хватит")
    wallets = dict(LEFT["half_chips_after_standing"]["wallets"])
    assert stage.person(ALONE).wallet == Decimal(wallets[ALONE]) / 2


async def test_hands_that_nobody_comes_back_to_are_played_out(old_messages, stage):
    await stage.wait(TURN_SECONDS + 10)
    assert stage.stored.player(stage.person(ADMIN)).escrow == 0
    assert stage.stored.player(stage.person(MEMBER)).escrow == 0


async def test_a_half_done_puzzle_keeps_its_hands_marks_and_streak(old_messages, stage):
    screen = old_messages["puzzle"]
    await answer_rightly(stage.person(PUZZLER), screen, LEFT["puzzle"][4:])
    assert says(screen, "drill-score", right=9, hands=10)
    assert says(screen, "puzzle-streak", days=3)
    assert says(screen, "puzzle-others", count=1, average="8")


async def test_the_days_puzzle_is_the_same_for_someone_who_begins_it_now(old_messages, stage):
    await stage.wait(ANNOUNCING_SECONDS)
    person = stage.person(11)
    screen = await person.send("/puzzle")
    await answer_rightly(person, screen, LEFT["puzzle"])
    assert says(screen, "drill-score", right=10, hands=10)


async def test_a_finished_puzzle_stays_finished(old_messages, stage):
    await stage.wait(ANNOUNCING_SECONDS)
    screen = await stage.person(FINISHER).send("/puzzle")
    assert says(screen, "drill-score", right=8, hands=10)
    assert says(screen, "puzzle-streak", days=1)
    assert not has_button(screen, "action-stand")


async def test_a_drill_goes_on_from_its_old_button_with_its_marks(old_messages, stage):
    pupil = stage.person(PUPIL)
    screen = old_messages["drill"]
    await answer_rightly(pupil, screen, [LEFT["drill"]])
    assert says(screen, "drill-right")
    assert says(screen, "drill-number", number=5)
    right = 3
    for _ in range(6):
        move = "action-stand" if has_button(screen, "action-stand") else "action-decline"
        await pupil.press(move, screen)
        right += bool(says(screen, "drill-right"))
    assert says(screen, "drill-score", right=right, hands=10)


async def test_weak_spots_are_still_known(old_messages, stage):
    assert says(await stage.person(ALONE).ask("/stats"), "stats-costly")


async def test_the_pinned_table_stays_the_one_pinned_message(old_messages, stage):
    table = old_messages["group table"]
    await stand(stage, ADMIN, table)
    await stand(stage, MEMBER, table)
    member = in_the_group(stage, MEMBER)
    for _ in range(10):
        member.type("болтовня")
    await member.send("/bet 10")
    await stage.wait(10)
    assert member.table is table
    assert member.chat.pinned == [table.id]


async def test_a_mute_holds_until_its_end_and_a_bar_after_that(old_messages, stage):
    table = old_messages["group table"]
    await stand(stage, ADMIN, table)
    await stand(stage, MEMBER, table)

    async def gets_a_seat(number):
        person = in_the_group(stage, number)
        await person.press("+100")
        return any(each.group and each.next_bets(number) for each in stage.stored.tables())

    assert not await gets_a_seat(MUTED)
    assert not await gets_a_seat(BARRED)
    await stage.jump_to(LEFT["muted_until"] + 1)
    await stage.wait(10)
    await in_the_group(stage, ADMIN).send("/play")
    assert await gets_a_seat(MUTED)
    assert not await gets_a_seat(BARRED)


async def test_the_daily_tournament_keeps_its_twenty_rounds(old_messages, stage):
    stage.stack(WIN)
    await stage.person(COMPETITOR).press("button-repeat", old_messages["daily table"])
    (entry,) = stage.stored.entries(tournament_id=DAILY)
    assert entry.escrow == 100
    assert entry.played == 1
    assert stage.stored.tournaments()[DAILY - 1].rounds == 20


async def test_open_tournaments_close_on_time(old_messages, stage):
    await stage.jump_to(moment("2027-03-13 00:05"))
    await stage.wait(90)
    tournaments = stage.stored.tournaments()
    assert [tournaments[number - 1].state for number in (IN_THE_GROUP, DAILY)] == ["over", "over"]
    assert {entry.escrow for entry in stage.stored.entries()} == {0}
    assert len(Entrant(stage.person(COMPETITOR)).letters) == 1


async def test_each_queued_letter_arrives_once(old_messages, stage):
    progress = old_messages["announcement"]
    await stage.wait(10)
    await stage.restart()
    await stage.wait(60)
    got_it = who_got_the_announcement(stage, PLAYERS, progress)
    assert got_it == [number for number in PLAYERS if number not in LEFT["announced_to"]]
    assert says(progress, "announce-sent", tried=len(PLAYERS))
    assert len(Entrant(stage.person(MEMBER)).letters) == 1
