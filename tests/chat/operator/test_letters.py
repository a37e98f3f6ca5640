"""Announcements, invitations and results share one stored queue and one pace."""

import pytest

from storage import backups, schema
from tests.support.stage import moment
from tests.support.telegram import BAD_GATEWAY, DROPPED
from tests.support.texts import says
from tests.support.tournaments import WIN, Entrant, end, enter, enter_daily, start

NEWS = "Турнир в субботу"


@pytest.fixture
async def admin(stage):
    await stage.restart(admin_ids="9")
    return stage.person(9)


async def audience(stage, size):
    people = [stage.person(number) for number in range(100, 100 + size)]
    for person in people:
        person.type("/balance")
    await stage.wait(1)
    return people


async def announce(admin):
    draft = await admin.send(f"/announce {NEWS}")
    await admin.press("button-announce-send", draft)
    return draft


def copies(person):
    return sum(NEWS in message.text for message in person.from_bot)


def most_in_a_second(stage, since):
    sent = [c.at for c in stage.telegram.calls if c.method == "sendMessage" and c.at > since]
    return max(sum(first <= at <= first + 1 for at in sent) for first in sent)


async def test_a_chat_that_always_fails_delays_only_itself_and_is_given_up(stage, admin):
    broken, *others = await audience(stage, 30)
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=100, chat=broken.chat)
    draft = await announce(admin)
    await stage.wait(6)
    assert [copies(person) for person in others] == [1] * 29
    assert says(draft, "announce-sent", delivered=30, tried=31)
    assert [letter.chat_id for letter in stage.stored.rows("letters")] == [broken.user.id]

    await stage.jump_to(stage.clock.time + 25 * 3600)
    await stage.wait(3)
    assert stage.stored.rows("letters") == []
    assert copies(broken) == 0


async def test_invitations_go_ahead_of_an_announcement(stage, admin):
    *_, last = await audience(stage, 400)
    host, follower = stage.group(2)
    setup = await host.send("/tournament")
    await follower.press("button-follow", setup)
    await announce(admin)
    await host.press("button-begin", setup)
    assert any(says(message, "tournament-invitation") for message in follower.private.from_bot)
    assert copies(last) == 0


@pytest.mark.parametrize("restart", [False, True])
async def test_an_announcement_waits_out_reset_connections(stage, admin, restart):
    people = await audience(stage, 80)
    began = stage.clock.time
    await announce(admin)
    stage.telegram.fail("sendMessage", DROPPED, times=10_000)
    await stage.wait(30)
    assert len(stage.stored.rows("letters")) < 50
    if restart:
        await stage.restart(admin_ids="9")
    stage.telegram.forget_planned_faults()
    await stage.wait(20)
    assert [copies(person) for person in people] == [1] * 80
    assert most_in_a_second(stage, began) <= 20


@pytest.mark.parametrize("restart", [False, True])
async def test_results_outlast_an_outage_and_keep_their_pace(stage, restart):
    (host,) = stage.group(1)
    link = await start(host)
    people = await audience(stage, 90)
    for person in people:
        person.type(link)
    await stage.wait(2)
    began = stage.clock.time
    await host.press("button-end", host.from_bot[-1])
    host.tap("button-end-confirm", host.from_bot[-1])
    await stage.wait(3)
    stage.telegram.go_down()
    await stage.wait(32)
    if restart:
        await stage.restart()
    stage.telegram.down = False
    await stage.wait(25)
    for person in people:
        assert len(Entrant(person).letters) == 1
    assert most_in_a_second(stage, began) <= 20


async def test_a_restored_announcement_waits_for_the_operators_word(stage, admin, tmp_path):
    *_, last = await audience(stage, 60)
    await announce(admin)
    schema.backup(stage.path, tmp_path / "copy.db")
    await stage.wait(10)
    await stage.stop()
    backups.restore(tmp_path / "copy.db", stage.path)
    await stage.start(admin_ids="9")
    await stage.wait(20)
    assert copies(last) == 1
    assert says(admin.from_bot[-1], "announce-paused")

    await admin.press("button-continue", admin.from_bot[-1])
    await stage.wait(10)
    assert copies(last) == 2


async def test_results_after_a_restore_say_that_they_were_recounted(stage, player, tmp_path):
    entrant = await enter_daily(player)
    await entrant.play(WIN)
    schema.backup(stage.path, tmp_path / "midday.db")
    await stage.jump_to(moment("2027-03-11 00:05"))
    await stage.wait(70)
    await stage.stop()
    backups.restore(tmp_path / "midday.db", stage.path)
    await stage.start()
    await stage.wait(40)
    first, second = entrant.letters
    assert not says(first, "tournament-recounted")
    assert says(second, "tournament-recounted")


async def test_a_stopped_announcement_leaves_no_letter_behind(stage, admin):
    broken, *_ = await audience(stage, 200)
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=100, chat=broken.chat)
    await admin.press("button-cancel", await announce(admin))
    await stage.wait(2)
    assert stage.stored.rows("letters") == []


async def test_a_hand_that_the_close_played_out_ends_with_the_final_place(stage):
    host, _ = people = stage.group(2)
    waiting, ahead = await enter(await start(host), people)
    await waiting.deal(WIN, "10")
    await ahead.deal(WIN, "100")
    await end(host)
    assert says(waiting.sees, "contest-closed")
    assert says(waiting.sees, "contest-behind", place=2, gap=90)
    assert not waiting.offered("button-repeat")


async def test_fresh_letters_take_turns_with_those_that_keep_failing(stage, admin):
    people = await audience(stage, 60)
    for person in people[:25]:
        stage.telegram.fail("sendMessage", BAD_GATEWAY, times=100, chat=person.chat)
    await announce(admin)
    await stage.wait(40)
    assert [copies(person) for person in people] == [0] * 25 + [1] * 35
    assert len(stage.stored.rows("letters")) == 25


async def test_a_flood_wait_for_the_whole_bot_pauses_the_mailing(stage, admin):
    people = await audience(stage, 80)
    await announce(admin)
    stage.telegram.limit_broadcasts(20)
    await stage.wait(19)
    assert len([call for call in stage.telegram.calls if call.status == 429]) == 1
    await stage.wait(8)
    assert [copies(person) for person in people] == [1] * 80


async def test_a_grant_is_told_at_once(stage, admin, player):
    await player.send("/balance")
    await stage.wait(100)
    admin.type("/grant 1 50")
    await stage.wait(0.6)
    assert says(player.from_bot[-1], "told-adjusted")


async def test_an_operators_letters_outlast_a_stop_and_keep_their_order(stage, admin, player):
    await player.send("/balance")
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=100, chat=player.chat)
    for command in ("/grant 1 50", "/ban 1", "/unban 1"):
        await admin.send(command)
        await stage.wait(20)
    # They are stored while the bot runs, so a kill would leave the same.
    assert len(stage.stored.rows("letters", chat_id=1)) == 3
    stage.telegram.forget_planned_faults()
    await stage.restart()
    await stage.wait(30)
    keys = ("told-adjusted", "told-banned", "told-unbanned")
    assert all(says(*pair) for pair in zip(player.from_bot[1:], keys, strict=True))


async def test_a_waiting_announcement_is_dropped_for_someone_who_turns_news_off(stage, admin):
    (person,) = await audience(stage, 1)
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=100, chat=person.chat)
    await announce(admin)
    await person.send("/news off")
    stage.telegram.forget_planned_faults()
    await stage.wait(10)
    assert copies(person) == 0
    assert stage.stored.rows("letters") == []


async def test_an_invitation_is_dropped_once_its_tournament_has_ended(stage):
    host, follower = stage.group(2)
    setup = await host.send("/tournament")
    await follower.press("button-follow", setup)
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=100, chat=follower.private.chat)
    await host.press("button-begin", setup)
    assert len(stage.stored.rows("letters")) == 1
    await end(host)
    stage.telegram.forget_planned_faults()
    await stage.wait(20)
    assert follower.private.from_bot == []
    assert stage.stored.rows("letters") == []


async def test_results_at_midnight_are_silent_and_a_letter_by_day_rings(stage, admin, player):
    entrant = await enter_daily(player)
    await entrant.play(WIN)
    await admin.send("/grant 1 50")
    assert not player.from_bot[-1].silent
    await stage.jump_to(moment("2027-03-10 23:59"))
    await stage.wait(70)
    assert len(entrant.letters) == 1
    assert player.from_bot[-1].silent
