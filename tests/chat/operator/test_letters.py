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
