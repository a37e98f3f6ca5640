"""The daily bonus, its streak, and the rescue."""

import pytest

from tests.support.keyboards import has_button
from tests.support.rankings import credit
from tests.support.stage import first_number, moment
from tests.support.texts import chips, says, text, texts, value_in

HOUR = 3600


async def test_one_bonus_however_many_claims_race(stage, player):
    chats = [stage.group(1, chat_id=-n)[0] for n in range(1, 6)]
    for person in [player, *chats] * 4:
        person.type("/bonus")
    await stage.wait(1)
    assert player.wallet == 1200


async def test_midnight_and_a_restart_keep_the_streak(stage, player):
    await stage.jump_to(moment("2027-03-10 23:59"))
    reply = await player.ask("/bonus")
    assert first_number(reply) == 1200
    assert says(reply, "duration", hours=0, minutes=1)
    await stage.restart()
    await stage.jump_to(moment("2027-03-11 00:01"))
    reply = await player.ask("/bonus")
    assert says(reply, "bonus-paid", balance=chips(1430), paid="+230")
    assert says(reply, "bonus-streak", days=2)
    assert says(await player.ask("/bonus"), "bonus-claimed")


async def test_the_streak_doubles_the_bonus_by_day_seven_and_survives_one_missed_day(stage, player):
    paid = []
    for day in (10, 11, 12, 13, 14, 15, 16, 17, 19, 22):
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
        reply = await player.ask("/bonus")
        paid.append(int(value_in(reply, "bonus-paid", "paid")))
        assert bool(says(reply, "achievement-unlocked")) == (day == 16)
        assert bool(says(reply, "streak-forgiven")) == (day == 19)
        assert bool(says(reply, "streak-ended", days=9)) == (day == 22)
    assert paid == [200, 230, 270, 300, 330, 370, 400, 400, 400, 200]


@pytest.mark.parametrize(("day", "hours"), [("2027-03-28", 22), ("2027-10-31", 24)])
async def test_days_of_23_and_25_hours(stage, player, day, hours):
    await stage.restart(timezone="Europe/Berlin")
    await stage.jump_to(moment(f"{day} 00:30", "Europe/Berlin"))
    wait = text("duration", hours=hours, minutes=30)
    assert says(await player.ask("/bonus"), "bonus-next", wait=wait)
    await stage.jump_to(moment(f"{day} 23:59", "Europe/Berlin"))
    assert says(await player.ask("/bonus"), "bonus-claimed")
    await stage.jump_to(stage.clock.time + 120)
    assert says(await player.ask("/bonus"), "bonus-streak", days=2)


async def test_the_table_offers_the_bonus_and_then_the_rescue(stage, player):
    await player.lose("всё")
    assert says(player.sees, "broke-bonus")
    await player.press("button-bonus")
    await player.lose("всё")
    await player.press("button-rescue")
    assert player.wallet == 100

    await player.lose("всё")
    assert player.labels == texts(
        "button-todays-puzzle",
        "button-todays-tournament",
        "button-wait",
        "button-edit",
        "button-menu",
    )
    assert says(player.sees, "broke-wait", when="10.03 13:00")
    assert says(await player.press("button-wait"), "rescue-wait", wait=text("duration", hours=4))
    await stage.jump_to(stage.clock.time + 4 * HOUR - 60)
    assert says(await player.ask("/rescue"), "duration", hours=0, minutes=1)
    await stage.jump_to(stage.clock.time + 60)
    assert first_number(await player.ask("/rescue")) == 100
    assert says(player.sees, "balance-line", balance=chips(100))


async def test_the_next_chips_may_be_tomorrows_bonus(stage, player):
    await stage.jump_to(moment("2027-03-10 23:00"))
    await player.send("/bonus")
    await player.lose("всё")
    await player.send("/rescue")
    await player.lose("всё")
    assert says(player.sees, "broke-wait", when="11.03 00:00")
    await stage.jump_to(moment("2027-03-11 00:01"))
    assert "+230" in await player.press("button-wait")


async def test_an_unclaimed_bonus_is_in_sight_until_it_is_claimed_anywhere(stage, player):
    assert has_button(await player.send("/start"), "button-bonus")
    await player.send("/play")
    assert player.offered("button-bonus")
    await player.win()
    assert player.offered("button-bonus")
    (in_group,) = stage.group(1)
    await in_group.send("/play")
    await in_group.press("button-bonus")
    assert not player.offered("button-bonus")
    assert "1 300" in player.sees
    assert not has_button(await player.send("/start"), "button-bonus")


async def test_the_bonus_screen_gives_the_place_this_week(stage, player):
    await (rival := stage.person(2)).win()
    credit(rival, 49, 49)
    await player.win()
    assert not says(await player.ask("/bonus"), "bonus-place")
    credit(player, 49, 44)
    assert says(await player.ask("/bonus"), "bonus-place", place=2, net="90%")


async def test_a_group_table_offers_them_too(stage):
    (player,) = stage.group(1)
    await player.private.lose("всё")
    await player.send("/play")
    assert says(await player.press("+10"), "advice-bonus")
    assert "+200" in await player.press("button-bonus")
    await player.private.lose("всё")
    assert says(await player.press("+10"), "advice-rescue")
    assert "+100" in await player.press("button-bonus")


async def test_chips_in_escrow_are_no_reason_for_a_rescue(stage):
    (player,) = stage.group(1)
    await player.send("/bet всё")
    assert says(await player.private.ask("/rescue"), "rescue-not-needed")
    await player.press("button-clear")
    assert player.wallet == 1000


async def test_the_table_its_button_and_the_rescue_all_name_the_sooner_wait(stage, player):
    await stage.jump_to(moment("2027-03-10 23:56:50"))
    for command in ("/bonus", "/rescue"):
        await player.send(command)
        await player.lose("всё")
    wait = text("duration", hours=0, minutes=3)
    assert says(player.sees, "broke-wait", when="11.03 00:00")
    assert says(await player.press("button-wait"), "rescue-wait", wait=wait)
    assert says(await player.ask("/rescue"), "rescue-wait", wait=wait)


async def test_a_bet_with_no_chips_names_what_can_be_claimed(player):
    await player.lose("всё")
    assert says(await player.ask("100"), "advice-bonus")
    await player.send("/bonus")
    await player.lose("всё")
    assert says(await player.ask("100"), "advice-rescue")
