"""/top: who is ranked, where, and for which period."""

import pytest

from tests.support.stage import deal, moment, plain


async def test_rankings_by_net_winnings_here_and_everywhere(stage):
    first, second = people = stage.group(2)
    await deal(people, "AS KD 9H KS 2D 9C")
    await second.press("Хватит")
    await second.private.win("500")
    await first.private.send("/bonus")

    top = await first.send("/top")
    assert "🥇 ИгрокБ · +150\n🥈 ИгрокВ · −100" in top.text
    await first.press("Все игроки", top)
    assert "🥇 ИгрокВ · +400\n🥈 ИгрокБ · +150" in top.text
    await second.press("Скрыть меня", top)
    assert "ИгрокВ" not in await first.private.ask("/top")
    assert "ваше место: 1 · +400" in await second.private.ask("/top")
    assert "ИгрокВ" in await first.ask("/top")


async def test_your_own_place_shows_below_the_leaders(stage):
    for number in range(1, 13):
        await stage.person(number).win(str(200 - number))
    text = await stage.person(12).ask("/top")
    assert ("10. " in text, "11. " in text, "ваше место: 12 · +188" in text) == (True, False, True)
    assert "сыграйте раздачу" in await stage.person(99).ask("/top")


async def test_the_week_turns_on_monday_in_the_zone_after_a_clock_change(stage, player):
    await stage.restart(timezone="Europe/Berlin")
    await stage.jump_to(moment("2027-03-28 23:59", "Europe/Berlin"))
    await player.win("100")
    assert "+100" in await player.ask("/top")
    await stage.jump_to(moment("2027-03-29 00:01", "Europe/Berlin"))
    await player.win("30")
    top = await player.send("/top")
    assert "+30" in top.text
    await player.press("За всё время", top)
    assert "+130" in top.text
    for day in (5, 12):
        await stage.jump_to(moment(f"2027-04-{day:02} 10:00"))
        await player.win("10")
    await stage.wait(10)
    assert stage.sql("SELECT net / 2 FROM scores ORDER BY week") == [(150,), (30,), (10,), (10,)]


@pytest.mark.parametrize(
    ("text", "title"),
    [("за всё время", "за всё время"), ("Богатые!", "самые богатые"), ("all last", "прошлая")],
)
async def test_rankings_by_name(player, text, title):
    answer = await player.ask(f"/top {text}")
    assert title in answer.partition("\n")[0]
    assert "пропустил" not in answer


async def test_someone_who_left_is_out_of_the_groups_ranking_until_they_return(stage):
    leaver, other = people = stage.group(2)
    await deal(people, "AS AD 9H KS KD")
    stage.telegram.set_member(leaver, "left")
    assert "ИгрокБ" not in await other.ask("/top")
    assert "ИгрокБ" in await other.ask("/top all")
    stage.telegram.service_message(other.chat, new_chat_members=[leaver.user.to_json()])
    assert "ИгрокБ" in await other.ask("/top")


@pytest.mark.parametrize("in_group", [True, False])
async def test_last_week_and_the_richest(stage, in_group):
    first, second = people = stage.group(2)
    await deal(people, "AS KD 9H KS 2D 9C")
    await second.press("Хватит")
    await second.private.win("900")
    await stage.jump_to(moment("2027-03-15 10:00"))
    assert "прошлой недели: ИгрокБ" in await first.ask("/play")
    person = first if in_group else first.private
    top = await person.send("/top")
    await person.press("Прошлая неделя", top)
    assert ("🥇 ИгрокБ · +150" if in_group else "🥇 ИгрокВ · +800") in top.text
    await person.press("Самые богатые", top)
    assert "🥇 ИгрокВ · 1 800\n🥈 ИгрокБ · 1 150" in plain(top.text)
