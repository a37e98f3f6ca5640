"""/puzzle in a group: how its members have done today."""

from bot.views.screen import Screen, height
from tests.support.keyboards import start_command
from tests.support.quizzes import solve_puzzle
from tests.support.screens import forget
from tests.support.texts import says


async def members_who_solved(stage, count):
    """Everyone's attempt is a copy of the first member's, which is played out."""
    members = stage.group(count)
    for member in members:
        member.type("/balance")
    await stage.wait(20)
    await solve_puzzle(members[0].private, "1111111110")
    stage.sql(
        "INSERT INTO attempts SELECT NULL, quiz_id, players.id, answers, 0, score, attempts.streak"
        " FROM attempts, players WHERE players.id > 1"
    )
    return members


async def test_an_empty_card_has_a_link_that_opens_the_puzzle(stage):
    (member,) = stage.group(1)
    card = await member.send("/puzzle")
    assert says(card, "day-card-empty")
    assert stage.stored.rows("attempts") == []
    ((link,),) = card.keyboard
    assert says(await member.private.send(start_command(link["url"])), "drill-number", number=1)


async def test_it_has_each_members_marks_streak_and_place_but_no_stranger_or_hand(stage):
    first, _ = await members_who_solved(stage, 2)
    await solve_puzzle(stage.person(7, "Чужой"))
    await first.private.press("button-enter-daily", await first.private.send("/tournament"))
    await first.private.win("10")
    card = await first.send("/puzzle")
    assert card.text.splitlines()[1:] == [
        "ИгрокБ · 🏆 1-е место",
        "✅✅✅✅✅✅✅✅✅❌ 🔥1",
        "ИгрокВ",
        "✅✅✅✅✅✅✅✅✅❌ 🔥1",
    ]


async def test_it_leaves_out_the_hidden_the_barred_the_banned_and_the_forgotten(stage):
    first, hidden, barred, banned, forgotten = await members_who_solved(stage, 5)
    await hidden.private.send("/top hide")
    stage.sql("INSERT INTO restraints VALUES (-100, ?, 'barred', NULL)", barred.user.id)
    stage.sql("UPDATE players SET banned = 1 WHERE id = ?", banned.user.id)
    await forget(forgotten.private)
    card = await forgotten.send("/puzzle")
    assert card.text.splitlines()[1:] == [first.user.name, "✅✅✅✅✅✅✅✅✅❌ 🔥1"]


async def test_a_large_group_gets_a_line_each_within_twelve(stage):
    members = await members_who_solved(stage, 11)
    await stage.wait(60)
    card = await members[0].send("/puzzle")
    assert card.text.count("❌") == 9
    assert says(card, "day-card-more")
    assert height(Screen(card.text, card.keyboard)) == 12


async def test_practice_in_a_group_gives_a_link_to_that_groups_game(stage):
    (member,) = stage.group(1)
    await member.send("/play spanish")
    for command, title in (("/train", "drill-title"), ("/learn", "learn-title")):
        ((link,),) = (await member.send(command)).keyboard
        opened = await member.private.send(start_command(link["url"]))
        assert says(opened, title)
        assert says(opened, "game-short-spanish")
