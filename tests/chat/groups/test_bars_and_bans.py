"""A ban, a bar, a mute and leaving hold at tables, in queues, in tournaments and in rankings."""

import pytest

from tests.support.stage import deal, moment
from tests.support.texts import says
from tests.support.tournaments import WIN, end, enter, enter_daily, standings, start

BOT = "@demo_blackjack_bot"


@pytest.fixture
async def operator(stage):
    await stage.restart(admin_ids="9, 10")
    return stage.person(9)


async def keep_out(stage, way, admin, person):
    if way == "ban":
        await stage.person(9).send(f"/ban {person.user.id}")
    elif way == "bar":
        await admin.send(f"/kick{BOT}", reply_to=person.type("спам"))
    elif way == "mute":
        stage.telegram.set_member(person, "restricted", can_send_messages=False)
    else:
        stage.telegram.set_member(person, "kicked")
    await stage.wait(12)


async def finish(stage, entrant, bet):
    stage.sql("UPDATE tournaments SET game = 'classic', rounds = 1")
    await entrant.play(WIN, bet)


async def test_a_banned_leader_is_unranked_and_unpaid(stage, operator):
    people = [stage.person(number) for number in range(1, 5)]
    for person, bet in zip(people, (100, 50, 20, 10), strict=True):
        await finish(stage, await enter_daily(person), bet)
    await operator.send("/ban 1")
    await stage.jump_to(moment("2027-03-11 00:05"))
    await stage.wait(40)
    assert people[0].wallet == 1000
    assert [player.trophies for player in stage.stored.players()[:2]] == [0, 1]


async def test_someone_who_hides_from_the_ranking_has_no_name_in_the_daily_standings(stage):
    shy = stage.person(1)
    other = stage.person(2)
    await finish(stage, await enter_daily(shy), 100)
    await shy.send("/top hide")
    entrant = await enter_daily(other)
    await entrant.press("button-standings")
    assert shy.user.name not in other.from_bot[-1].text
    assert says(other.from_bot[-1], "nameless")


@pytest.mark.parametrize("way", ["ban", "bar", "mute", "remove"])
async def test_someone_kept_out_leaves_the_queue(stage, operator, way):
    admin, queued = stage.group(2)
    await deal([admin], WIN)
    await queued.send("/bet 500")
    assert stage.stored.table().place_of(queued.user.id)
    await keep_out(stage, way, admin, queued)
    await stage.wait(90)
    assert stage.stored.transfers(player_id=queued.user.id, kind="stake") == []


@pytest.mark.parametrize("way", ["bar", "mute", "remove"])
async def test_a_starter_who_is_kept_out_is_out_of_the_tournament(stage, way):
    admin, starter = people = stage.group(2)
    link = await start(starter)
    behind, leading = await enter(link, people)
    await behind.play(WIN, 10)
    await leading.play(WIN, 100)
    await keep_out(stage, way, admin, starter)
    assert starter.user.name not in standings(admin).text
    assert says(await starter.press("button-end", standings(admin)), "tournament-barred")
    assert says(await leading.send(link), "tournament-barred")
    await leading.press("button-repeat")
    assert [entry.played for entry in stage.stored.entries(escrow=0)] == [1, 1]

    await end(admin)
    assert says(behind.letters[0], "tournament-own", place=1)
    assert leading.letters == []


async def test_a_mute_that_has_run_out_costs_no_place(stage):
    admin, muted = stage.group(2)
    (entrant,) = await enter(await start(admin), [muted])
    await entrant.play(WIN)
    until = int(stage.clock.time) + 40
    stage.telegram.set_member(muted, "restricted", can_send_messages=False, until_date=until)
    await stage.wait(45)
    await end(admin)
    assert says(entrant.letters[0], "tournament-own", place=1)


async def test_a_bar_hides_a_player_from_the_groups_ranking_until_it_is_lifted(stage):
    admin, barred = people = stage.group(2)
    await deal(people, "AS AD 9H KS KD")
    await keep_out(stage, "bar", admin, barred)
    await barred.send("/top")
    assert barred.user.name not in await admin.ask("/top богатые")
    await admin.send(f"/unkick{BOT}", reply_to=barred.type("простите"))
    assert barred.user.name in await admin.ask("/top самые богатые")


async def test_someone_who_came_back_unnoticed_plays_once_they_write(stage):
    admin, returned = stage.group(2)
    await admin.send("/play")
    await keep_out(stage, "remove", admin, returned)
    assert says(await returned.press("+10"), "refusal-left")
    await returned.send("/bet 10")
    assert returned.wallet == 990


async def test_a_bar_holds_at_an_inline_table_in_the_group(stage):
    admin, barred = stage.group(2)
    await admin.press("button-bonus", await admin.send("/balance"))
    search = stage.world.search(barred.user, "")
    await stage.wait(1)
    inline = stage.world.send_result(barred.user, barred.chat, search.results[0])
    await admin.press("button-start-playing", inline)
    await barred.press("+100", inline)
    assert barred.wallet == 900

    await keep_out(stage, "bar", admin, barred)
    assert says(await barred.press("+100", inline), "refusal-barred")
    assert barred.wallet == 1000


async def test_an_operators_admin_cannot_be_banned(stage, operator):
    other = stage.person(10)
    await other.send("/balance")
    assert says(await operator.send("/ban 10"), "admin-not-yourself")
    assert not stage.stored.player(other).banned


async def test_a_bare_kick_gets_an_admin_a_hint_and_a_member_nothing(stage):
    admin, member = stage.group(2)
    assert await member.send("/kick", reply_to=admin.type("привет")) is None
    hint = await admin.send("/kick", reply_to=member.type("спам"))
    assert says(hint, "kick-with-my-name", command=f"/kick{BOT}")
    assert stage.stored.rows("restraints") == []
