"""Who is ranked and who may play follows what holds now, whatever news the bot has missed."""

import pytest

from storage import schema
from tests.support.rankings import counted, credit, ranked
from tests.support.stage import deal, moment
from tests.support.texts import says, value_in
from tests.support.tournaments import WIN, end, enter, standings, start

MUTED = {"status": "restricted", "can_send_messages": False}
# The first player wins 150, and the second must decide on twelve against a nine.
BLACKJACK_AND_TWELVE = "AS KD 9H KS 2D 9C"
DAY = 24 * 60 * 60


def mute(person, seconds):
    stage = person.stage
    stage.telegram.set_member(person, **MUTED, until_date=int(stage.clock.time) + seconds)


def announce_arrival(person):
    person.stage.telegram.service_message(person.chat, new_chat_members=[person.user.to_json()])


def everything_stored(stage):
    with schema.inspect(stage.path) as sql:
        return "\n".join(sql.iterdump())


async def test_a_leader_who_was_muted_for_a_minute_is_ranked_and_crowned(stage):
    leader, other = people = stage.group(2)
    await stage.jump_to(moment("2027-03-14 20:00"))
    await deal(people, "AS KD 9H KS QD 9C")
    await other.press("action-stand")
    mute(leader, 60)
    assert ranked(await other.ask("/top net")) == [(1, "ИгрокВ", "+100")]
    await stage.wait(60)
    top = await other.ask("/top net")
    assert ranked(top) == [(1, "ИгрокБ", "+150"), (2, "ИгрокВ", "+100")]
    assert says(top, "top-own", place="2")

    await stage.jump_to(moment("2027-03-15 10:00"))
    table = await other.ask("/play")
    assert "ИгрокБ" in value_in(table, "notice-top-winner", "names")
    assert {row.unlisted for row in stage.stored.rows("scores")} == {0}


async def test_a_ban_in_mid_hand_costs_no_mark_and_no_place_once_it_is_lifted(stage):
    await stage.restart(admin_ids="9")
    other, banned = people = stage.group(2)
    await deal(people, BLACKJACK_AND_TWELVE)
    await stage.person(9).send("/ban 2")
    assert "ИгрокВ" not in await other.ask("/top net")
    await stage.person(9).send("/unban 2")
    assert ranked(await other.ask("/top net"))[1] == (2, "ИгрокВ", "−100")
    assert counted(banned) == (0, 0)


@pytest.mark.parametrize(("status", "marks"), [("left", (1, 0)), ("kicked", (0, 0))])
async def test_leaving_the_group_in_mid_hand_counts_unless_they_were_put_out(stage, status, marks):
    _, leaver = people = stage.group(2)
    await deal(people, BLACKJACK_AND_TWELVE)
    stage.telegram.set_member(leaver, status)
    await stage.wait(5)
    assert leaver.wallet == 900
    assert counted(leaver) == marks


async def test_the_standings_take_a_muted_entrant_back_when_the_mute_runs_out(stage):
    admin, muted = stage.group(2)
    (entrant,) = await enter(await start(admin), [muted])
    await entrant.play(WIN)
    mute(muted, 40)
    await stage.wait(15)
    assert muted.user.name not in standings(admin).text
    await stage.wait(40)
    assert muted.user.name in standings(admin).text
    assert stage.stored.rows("restraints") == []


@pytest.mark.parametrize("muted_at_the_close", [False, True])
async def test_a_closed_tournament_keeps_its_results(stage, muted_at_the_close):
    admin, leader = people = stage.group(2)
    behind, leading = await enter(await start(admin), people)
    await behind.play(WIN, 10)
    await leading.play(WIN, 100)
    if muted_at_the_close:
        mute(leader, 60)
    await end(admin)
    if not muted_at_the_close:
        mute(leader, 600)
    await stage.wait(70)
    letter = behind.from_bot[-1]
    await behind.press("button-standings", letter)
    assert says(letter, "tournament-own", place=1 if muted_at_the_close else 2)
    assert [entry.excluded for entry in stage.stored.entries()] == [False, muted_at_the_close]


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize("words", ["/bet 10", "всем привет"])
async def test_someone_who_writes_is_no_longer_muted(stage, words, has_played):
    admin, member = stage.group(2)
    admin.chat.bot_is_admin = True
    await (member if has_played else admin).send("/play")
    stage.telegram.set_member(member, **MUTED)
    assert says(await member.press("+10"), "refusal-muted")
    await member.send(words)
    assert stage.stored.rows("restraints") == []
    await member.press("+10")
    assert member.wallet < 1000


@pytest.mark.parametrize("news", [MUTED, {"status": "kicked"}])
async def test_a_message_from_before_a_mute_or_a_removal_lifts_nothing(stage, news):
    admin, member = stage.group(2)
    await admin.send("/play")
    member.type("/bet@demo_blackjack_bot 10")
    (message,) = stage.world.updates
    stage.world.drop(message)
    stage.telegram.set_member(member, **news)
    await stage.wait(1)
    stage.telegram.repeat(message)
    await stage.wait(5)
    # This one has a newer id, but its date tells.
    await member.send("/bet@demo_blackjack_bot 10", date=int(stage.clock.time) - 20)
    assert member.wallet == 1000
    assert len(stage.stored.rows("restraints")) == 1


async def test_writing_lifts_no_bar(stage):
    admin, member = stage.group(2)
    await admin.send("/kick@demo_blackjack_bot", reply_to=member.type("спам"))
    assert says(await member.ask("/bet 10"), "refusal-barred")


@pytest.mark.parametrize("has_played", [False, True])
async def test_a_mute_holds_through_leaving_and_rejoining(stage, has_played):
    admin, member = stage.group(2)
    await (member if has_played else admin).send("/play")
    stage.telegram.set_member(member, **MUTED)
    stage.telegram.set_member(member, **MUTED, is_member=False)
    stage.telegram.set_member(member, **MUTED, is_member=True)
    announce_arrival(member)
    assert says(await member.press("+10"), "refusal-muted")
    assert member.wallet == 1000


async def test_a_mute_that_is_overtaken_by_the_arrival_holds(stage):
    admin, member = stage.group(2)
    await admin.send("/play")
    stage.telegram.set_member(member, **MUTED)
    (muting,) = stage.world.updates
    stage.world.drop(muting)
    announce_arrival(member)
    await stage.wait(1)
    stage.telegram.repeat(muting)
    assert says(await member.press("+10"), "refusal-muted")


async def test_strangers_who_come_and_go_are_not_kept(stage):
    (admin,) = stage.group(1)
    await admin.send("/play")
    strangers = [stage.person(7_654_321_000 + number).in_chat(admin.chat) for number in range(3)]
    for stranger in strangers:
        announce_arrival(stranger)
    stage.telegram.set_member(strangers[0], **MUTED)
    for stranger in strangers:
        stage.telegram.set_member(stranger, "left")
    await stage.wait(5)
    assert "76543210" not in everything_stored(stage)

    await stage.jump_to(stage.clock.time + 3 * DAY)
    await stage.wait(70)
    assert stage.stored.rows("restraints") == []
    assert stage.stored.rows("member_news") == []


async def test_a_player_who_left_stays_out_however_long_ago_it_was(stage):
    admin, leaver = stage.group(2)
    await leaver.send("/balance")
    credit(leaver, 50, 50)
    stage.telegram.set_member(leaver, "left")
    await stage.wait(1)
    await stage.jump_to(stage.clock.time + 30 * DAY)
    await admin.send("/play")
    assert says(await leaver.press("+10"), "refusal-left")
    assert "ИгрокВ" not in await admin.ask("/top ever")
