"""/top: who is ranked, where, and for which period."""

import pytest

from bot.views.parsing.button_data import menu_data
from tests.support.rankings import credit, ranked
from tests.support.stage import deal, moment
from tests.support.texts import says, text


async def test_rankings_by_net_winnings_here_and_everywhere(stage):
    first, second = people = stage.group(2)
    await deal(people, "AS KD 9H KS 2D 9C")
    await second.press("action-stand")
    await second.private.win("500")
    await first.private.send("/bonus")

    top = await first.send("/top net")
    assert ranked(top) == [(1, "ИгрокБ", "+150"), (2, "ИгрокВ", "−100")]
    await first.press("top-all", top)
    assert ranked(top) == [(1, "ИгрокВ", "+400"), (2, "ИгрокБ", "+150")]
    await second.private.press("button-top-hide", await second.private.send("/top"))
    assert "ИгрокВ" not in await first.private.ask("/top net")
    assert says(await second.private.ask("/top net"), "top-unlisted")
    assert "ИгрокВ" in await first.ask("/top net")


async def test_your_own_place_shows_below_the_ranked(stage):
    for number in range(1, 13):
        await stage.person(number).win(str(200 - number))
    top = await stage.person(12).ask("/top net")
    assert [place for place, *_ in ranked(top)] == list(range(1, 11))
    assert says(top, "top-own", place=12, net="+188")
    assert says(await stage.person(99).ask("/top net"), "top-unranked")


async def test_the_week_turns_on_monday_in_the_zone_after_a_clock_change(stage, player):
    await stage.restart(timezone="Europe/Berlin")
    await stage.jump_to(moment("2027-03-28 23:59", "Europe/Berlin"))
    await player.win("100")
    assert "+100" in await player.ask("/top net")
    await stage.jump_to(moment("2027-03-29 00:01", "Europe/Berlin"))
    await player.win("30")
    top = await player.send("/top net")
    assert "+30" in top.text
    await player.press("top-ever", top)
    assert "+130" in top.text
    for day in (5, 12):
        await stage.jump_to(moment(f"2027-04-{day:02} 10:00"))
        await player.win("10")
    await stage.wait(10)
    scores = sorted(stage.stored.rows("scores"), key=lambda score: score.week)
    assert [score.net for score in scores] == [150, 30, 10, 10]


@pytest.mark.parametrize(
    ("typed", "measure", "period"),
    [
        ("", "skill", "week"),
        ("skill", "skill", "week"),
        ("за всё время", "skill", "ever"),
        ("по выигрышу", "net", "week"),
        ("net all last", "net", "last"),
        ("Богатые!", "rich", None),
    ],
)
async def test_rankings_by_name(player, typed, measure, period):
    answer = await player.ask(f"/top {typed}")
    named = {"period": text(f"top-{period}")} if period else {}
    assert says(answer, f"top-title-{measure}", **named)
    assert not says(answer, "text-unread")


async def test_someone_who_left_is_out_of_the_groups_ranking_until_they_return(stage):
    leaver, other = people = stage.group(2)
    await deal(people, "AS AD 9H KS KD")
    stage.telegram.set_member(leaver, "left")
    assert "ИгрокБ" not in await other.ask("/top net")
    assert "ИгрокБ" in await other.ask("/top net all")
    stage.telegram.service_message(other.chat, new_chat_members=[leaver.user.to_json()])
    assert "ИгрокБ" in await other.ask("/top net")


@pytest.mark.parametrize("in_group", [True, False])
async def test_last_week_and_the_richest(stage, in_group):
    first, second = people = stage.group(2)
    await deal(people, "AS KD 9H KS 2D 9C")
    await second.press("action-stand")
    await second.private.win("900")
    await stage.jump_to(moment("2027-03-15 10:00"))
    assert says(await first.ask("/play"), "notice-top-winner", names="ИгрокБ")
    person = first if in_group else first.private
    top = await person.send("/top net")
    await person.press("top-last", top)
    assert ranked(top)[0] == ((1, "ИгрокБ", "+150") if in_group else (1, "ИгрокВ", "+800"))
    await person.press("top-rich", top)
    assert ranked(top) == [(1, "ИгрокВ", "1 800"), (2, "ИгрокБ", "1 150")]


async def test_someone_who_is_not_listed_has_no_place_and_last_week_gives_no_advice(stage, player):
    await stage.person(2).lose()
    assert not says(await player.ask("/top rich"), "top-own")
    for measure in ("net", "skill"):
        last_week = await player.ask(f"/top {measure} last")
        assert not says(last_week, "top-unranked")
        assert not says(last_week, "top-needs")


async def test_a_loss_gets_no_medal(player):
    await player.lose("225")
    top = await player.ask("/top net")
    assert ranked(top) == [(1, "ИгрокБ", "−225")]
    assert "🥇" not in top


async def test_the_richest_are_those_seen_in_the_last_thirty_days(stage, player):
    await stage.person(2).win("500")
    await player.win()
    await stage.jump_to(moment("2027-04-09 10:00"))
    assert says(await player.ask("/top rich"), "top-own", place=2)
    await stage.jump_to(moment("2027-04-10 10:00"))
    assert ranked(await player.ask("/top rich")) == [(1, "ИгрокБ", "1 100")]


async def test_a_released_button_still_means_winnings(player):
    await player.win()
    top = await player.send("/top")
    await player.press_data(menu_data("top", "all", "ever"), top)
    assert ranked(top) == [(1, "ИгрокБ", "+100")]


async def test_a_groups_ranking_lists_those_who_have_no_place_yet(stage):
    first, second, third, fourth = people = stage.group(4)
    await deal(people, "AS KD KH KC 9H KS QD QH QC 9C")
    for person in (second, third, fourth):
        await person.press("action-stand")
    credit(third, 49, 49)
    top = await first.send("/top")
    assert ranked(top) == [(1, "ИгрокГ", "100%")]
    for name, count in (("ИгрокВ", 1), ("ИгрокД", 1), ("ИгрокБ", 0)):
        assert says(top, "top-unplaced", name=name, count=count)
    assert not says(await first.private.ask("/top"), "top-unplaced")


async def test_a_groups_ranking_turns_to_all_time_while_the_week_is_empty(stage):
    (player,) = stage.group(1)
    await player.win()
    await stage.jump_to(moment("2027-03-15 10:00"))
    top = await player.ask("/top")
    assert says(top, "top-title-skill", period=text("top-ever"))
    assert says(top, "top-unplaced", name="ИгрокБ", count=1)
    assert says(await player.ask("/top week"), "top-empty")


@pytest.mark.parametrize(
    ("decisions", "measure", "name"), [(1, "net", "ИгрокБ"), (50, "skill", "ИгрокВ")]
)
async def test_last_weeks_ranking_names_the_tables_best_and_says_by_what(
    stage, decisions, measure, name
):
    lucky, careful = people = stage.group(2)
    await deal(people, "AS KD 9H KS 2D 9C")
    await careful.press("action-stand")
    credit(careful, decisions, decisions)
    await stage.jump_to(moment("2027-03-15 10:00"))
    table = await lucky.ask("/play")
    assert name in table.partition("👑")[2].partition("\n\n")[0]
    for words in ("прошлая", "net last"):
        assert says(await lucky.ask(f"/top {words}"), f"top-best-{measure}", names=name)


async def test_statistics_in_reply_give_a_title_and_accuracy_unless_they_are_hidden(stage):
    asker, asked, stranger = stage.group(3)
    await asked.private.win()
    message = asked.type("привет")
    answer = await asker.ask("/stats", reply_to=message)
    assert says(answer, "stats-title", name="ИгрокВ", title=text("title-0"))
    assert says(answer, "stats-accuracy", percent="100%", count=1)

    await asked.private.send("/top hide")
    answer = await asker.ask("/stats", reply_to=message)
    assert says(answer, "stats-hidden", name="ИгрокВ")
    assert "%" not in answer
    assert says(await asked.ask("/stats", reply_to=message), "stats-accuracy")
    answer = await asker.ask("/stats", reply_to=stranger.type("привет"))
    assert says(answer, "stats-never-played", name="ИгрокГ")
    assert stage.stored.rows("players", id=stranger.user.id) == []
