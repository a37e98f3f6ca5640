"""The daily bonus, its streak, and the rescue."""

import pytest

from tests.support.stage import buttons, first_number, moment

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
    assert (first_number(reply), "через 1 мин" in reply) == (1200, True)
    await stage.restart()
    await stage.jump_to(moment("2027-03-11 00:01"))
    assert "1 430 фишек (+230)\n\nСерия: 2 дня" in await player.ask("/bonus")
    assert "уже у вас" in await player.ask("/bonus")


async def test_the_streak_doubles_the_bonus_by_day_seven_and_a_missed_day_ends_it(stage, player):
    paid = []
    for day in (10, 11, 12, 13, 14, 15, 16, 17, 19):
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
        reply = await player.ask("/bonus")
        paid.append(first_number(reply.partition("(")[2]))
        assert ("Достижение" in reply) == (day == 16)
    assert paid == [200, 230, 270, 300, 330, 370, 400, 400, 200]


@pytest.mark.parametrize(
    ("day", "wait"), [("2027-03-28", "22 ч 30 мин"), ("2027-10-31", "24 ч 30 мин")]
)
async def test_days_of_23_and_25_hours(stage, player, day, wait):
    await stage.restart(timezone="Europe/Berlin")
    await stage.jump_to(moment(f"{day} 00:30", "Europe/Berlin"))
    assert wait in await player.ask("/bonus")
    await stage.jump_to(moment(f"{day} 23:59", "Europe/Berlin"))
    assert "уже у вас" in await player.ask("/bonus")
    await stage.jump_to(stage.clock.time + 120)
    assert "Серия: 2 дня" in await player.ask("/bonus")


async def test_the_table_offers_the_bonus_and_then_the_rescue(stage, player):
    await player.lose("всё")
    assert "вас ждёт бонус" in player.sees
    await player.press("Бонус")
    await player.lose("всё")
    await player.press("Взять фишки")
    assert player.wallet == 100

    await player.lose("всё")
    assert player.labels == ["⏳ Новые фишки", "Другая ставка", "☰ Меню"]
    assert "Новые фишки: 10.03 13:00" in player.sees
    assert "через 4 ч" in await player.press("Новые фишки")
    await stage.jump_to(stage.clock.time + 4 * HOUR - 60)
    assert "через 1 мин" in await player.ask("/rescue")
    await stage.jump_to(stage.clock.time + 60)
    assert first_number(await player.ask("/rescue")) == 100
    assert "Баланс: 100 фишек" in player.sees


async def test_the_next_chips_may_be_tomorrows_bonus(stage, player):
    await stage.jump_to(moment("2027-03-10 23:00"))
    await player.send("/bonus")
    await player.lose("всё")
    await player.send("/rescue")
    await player.lose("всё")
    assert "Новые фишки: 11.03 00:00" in player.sees
    await stage.jump_to(moment("2027-03-11 00:01"))
    assert "+230" in await player.press("Новые фишки")


async def test_an_unclaimed_bonus_is_in_sight_until_it_is_claimed_anywhere(stage, player):
    assert "🎁 Бонус" in buttons(await player.send("/start"))
    await player.send("/play")
    assert "🎁 Бонус" in player.labels
    await player.win()
    assert "🎁 Бонус" in player.labels
    (in_group,) = stage.group(1)
    await in_group.send("/play")
    await in_group.press("Бонус")
    assert "🎁 Бонус" not in player.labels
    assert "1 300" in player.sees
    assert "🎁 Бонус" not in buttons(await player.send("/start"))


async def test_the_bonus_screen_gives_the_place_this_week(stage, player):
    await stage.person(2).win("500")
    assert "Сыграйте раздачу" in await player.ask("/bonus")
    await player.win()
    assert "место за неделю: 2 · +100" in await player.ask("/bonus")


async def test_a_group_table_offers_them_too(stage):
    (player,) = stage.group(1)
    await player.private.lose("всё")
    await player.send("/play")
    assert "Возьмите бонус" in await player.press("+10")
    assert "+200" in await player.press("Бонус")
    await player.private.lose("всё")
    assert "Казино выручит" in await player.press("+10")
    assert "+100" in await player.press("Бонус")


async def test_chips_in_escrow_are_no_reason_for_a_rescue(stage):
    (player,) = stage.group(1)
    await player.send("/bet всё")
    assert "У вас хватает" in await player.private.ask("/rescue")
    await player.press("Сброс")
    assert player.wallet == 1000
