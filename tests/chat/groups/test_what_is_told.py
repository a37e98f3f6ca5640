"""What a group's table and links say stays true."""

import pytest

from bot.engine.rules import HouseRule, rules_for
from handlers.pictures import PictureRenderer
from tests.chat.groups.test_footprint import play_a_round
from tests.chat.groups.test_inline_table import inline_table
from tests.chat.groups.test_opening_hours import choose
from tests.chat.groups.test_summary import fall_idle, summed_up
from tests.support.keyboards import has_button, start_command
from tests.support.quizzes import latest_attempt
from tests.support.screens import change_setting, forget
from tests.support.stage import deal, moment
from tests.support.texts import says


@pytest.fixture
def charts(stage, monkeypatch):
    """The arguments of each picture that is drawn."""
    drawn = []

    async def note(_renderer, _picture, arguments):
        drawn.append(arguments)
        return b"a picture"

    monkeypatch.setattr(PictureRenderer, "_ask", note)
    return drawn


async def test_a_groups_rules_lead_to_that_groups_rules_and_chart(stage, charts):
    admin, member = stage.group(2)
    await choose(admin, ("min_bet", 100), ("max_bet", 250), ("no-surrender", "on"))
    (link,) = (await member.send("/rules")).keyboard[0]
    rules = await member.private.send(start_command(link["url"]))
    assert says(rules, "rules-limits", min=100, max=250)
    assert not says(rules, "rules-button-surrender")

    await member.private.press("button-details", rules)
    assert says(rules, "rules-no-surrender")
    await member.private.press("button-chart", rules)
    assert rules_for("classic", (HouseRule.NO_SURRENDER,)) in charts[0]


async def test_another_games_rules_say_what_differs_first_and_lead_to_its_chart(player, charts):
    await player.send("/play")
    rules = await player.send("/rules испанский")
    opening = "\n".join(rules.text.splitlines()[:6])
    for difference in ("no-tens", "redouble", "bonuses"):
        assert says(opening, f"difference-{difference}")
    await player.press("button-details", rules)
    await player.press("button-chart", rules)
    assert rules_for("spanish", ()) in charts[0]


async def test_a_closed_tables_answer_stays_ten_minutes_and_an_admin_is_always_answered(stage):
    admin, first, second = stage.group()
    await admin.press("setting-close", await admin.send("/settings"))
    answer = await first.send("/play")
    await stage.wait(100)
    assert await second.send("/play") is None
    assert answer in first.from_bot
    assert has_button(await admin.send("/play"), "button-settings")

    await stage.jump_to(stage.clock.time + 500)
    await stage.wait(10)
    assert answer not in first.from_bot


async def test_a_close_says_whose_bets_it_gave_back(stage):
    admin, member = stage.group(2)
    await member.send("/bet 100")
    table = member.table
    await admin.press("setting-close", await admin.send("/settings"))
    assert says(table, "notice-closed", names=member.user.name)
    assert member.wallet == 1000


async def test_a_close_in_mid_round_says_that_the_queue_is_emptied(stage):
    admin, seated, waiting = stage.group()
    await deal([seated], "KS 9H QD 9C")
    await waiting.send("/bet 100")
    await admin.press("setting-close", await admin.send("/settings"))
    table = seated.table
    assert says(table, "notice-closed", names=waiting.user.name)
    await seated.press("action-stand")
    assert any(says(message, "notice-closed") for message in seated.from_bot)


async def test_a_bar_says_that_it_gave_a_bet_back(stage):
    admin, member = stage.group(2)
    await member.send("/bet 100")
    await choose(admin, ("bar", member.user.id))
    assert says(admin.table, "notice-removed", names=member.user.name)
    assert member.wallet == 1000


async def test_a_player_barred_in_mid_round_hears_why_their_move_is_refused(stage):
    admin, member = people = stage.group(2)
    await deal(people, "KS KH 9H QD QH 9C")
    await choose(admin, ("bar", member.user.id))
    assert says(await member.press("action-hit"), "refusal-barred")


async def test_a_table_that_stays_leaves_its_summary_and_the_next_opens_clean(stage):
    (admin,) = stage.group(1)
    admin.chat.bot_may_pin = True
    await change_setting(admin, "setting-pinned")
    await play_a_round([admin])
    summary = admin.table
    await fall_idle(stage)
    assert await admin.press("button-start-playing", summary) == ""
    await stage.wait(10)
    assert says(summary, "evening-title")
    assert summary in admin.from_bot
    assert admin.chat.pinned == [admin.table.id]
    assert not says(admin.table, "dealer")


async def test_the_table_follows_the_playing_hours_by_itself(stage):
    (admin,) = stage.group(1)
    await choose(admin, ("always", "off"))
    await stage.jump_to(moment("2027-03-10 22:00"))
    table = await admin.send("/play")
    await stage.jump_to(moment("2027-03-10 23:00"))
    await stage.wait(10)
    assert stage.stored.table().closed
    assert says(table, "refusal-after-hours", time="18:00")

    await stage.jump_to(moment("2027-03-11 18:00"))
    await stage.wait(10)
    assert not says(table, "refusal-after-hours")
    assert stage.stored.table().due is None
    await admin.press("button-start-playing", table)
    assert not stage.stored.table().closed


async def test_a_group_that_turns_its_topics_off_plays_on(stage):
    (admin,) = stage.group(1, forum=True, topic=5)
    await change_setting(admin, "setting-only_topic")
    stage.telegram.turn_topics_off(admin.chat)
    admin = admin.in_chat(admin.chat)
    await play_a_round([admin])
    assert admin.wallet == 1100


async def test_the_summary_names_the_costliest_mistake_and_the_best_hard_call(stage):
    careful, careless = people = stage.group(2)
    await play_a_round(people, "KS 5H 3H 3D 6D 9C KC")
    await fall_idle(stage)
    (summary,) = careful.from_bot
    assert says(summary, "evening-hardest", name=careful.user.name)
    assert says(summary, "evening-worst", name=careless.user.name)
    await careful.press("button-why", summary)
    assert says(careful.from_bot[-1], "action-double")


async def test_a_group_with_hints_off_is_told_of_no_decision(stage):
    (admin, _) = people = stage.group(2)
    await change_setting(admin, "setting-hints")
    await play_a_round(people, "KS 5H 3H 3D 6D 9C KC")
    await fall_idle(stage)
    (summary,) = admin.from_bot
    assert says(summary, "evening-title")
    assert not says(summary, "evening-hardest")
    assert not says(summary, "evening-worst")
    assert not has_button(summary, "button-why")


async def test_an_erased_player_who_comes_back_is_left_out_of_the_summary(stage):
    stays, erased = people = stage.group(2)
    await play_a_round(people, "KS 5H 3H 3D 6D 9C KC")
    await forget(erased)
    await erased.private.send("/balance")
    await fall_idle(stage)
    (summary,) = stays.from_bot
    assert says(summary, "evening-title")
    assert erased.user.name not in summary.text
    assert [tally.player for tally in stage.stored.table().evening.tallies] == [stays.user.id]


async def test_a_table_that_reopens_still_repeats_the_last_bet(stage):
    player, summary = await summed_up(stage)
    await player.press("button-start-playing", summary)
    assert not says(player.table, "dealer")
    await player.press("button-repeat")
    assert stage.stored.table().seats[0].bets == (100,)


async def test_an_idle_inline_table_is_deleted_after_a_month_and_its_message_still_works(stage):
    (guest,) = await inline_table(stage, people=1)
    await stage.jump_to(stage.clock.time + 31 * 24 * 60 * 60)
    await stage.wait(15)
    assert stage.stored.tables() == []
    assert says(await guest.press("+100"), "toast-table-open")
    await guest.press("+100")
    assert guest.wallet == 900


async def test_the_answer_that_the_table_is_closed_goes_when_an_admin_opens_it(stage):
    admin, member = stage.group(2)
    settings = await admin.send("/settings")
    await admin.press("setting-close", settings)
    answer = await member.send("/play")
    await admin.press("setting-open", settings)
    await stage.wait(15)
    assert answer not in member.from_bot


async def test_the_answer_that_names_the_opening_hour_goes_at_that_hour(stage):
    admin, member = stage.group(2)
    await choose(admin, ("always", "off"))
    await stage.jump_to(moment("2027-03-10 17:59"))
    answer = await member.send("/play")
    assert says(answer, "refusal-after-hours")
    await stage.wait(75)
    assert answer not in member.from_bot


async def test_a_hand_that_an_admins_choice_of_topic_cuts_short_counts_no_mistake(stage):
    admin, member = stage.group(2, forum=True, topic=5)
    await deal([member], "KS 9H 3D 9C")
    await change_setting(admin.in_chat(admin.chat, 7), "setting-only_topic")
    assert member.wallet == 900
    assert stage.stored.player(member).recent_moves == ""


async def test_a_groups_first_spanish_table_says_what_differs(stage):
    (member,) = stage.group(1)
    table = await member.send("/play испанский")
    assert says(table, "tip-spanish")
    assert says(table, "tip-redouble")


async def test_a_groups_link_to_a_drill_carries_its_house_rules(stage):
    (admin,) = stage.group(1)
    await choose(admin, ("no-surrender", "on"))
    (link,) = (await admin.send("/train")).keyboard[0]
    await admin.private.send(start_command(link["url"]))
    assert not any(question.rules.surrender for question in latest_attempt(admin).questions)


async def test_friends_who_ask_for_the_days_card_together_get_it_whole(stage):
    friends = stage.group(4)
    for friend in friends:
        friend.type("/puzzle")
    await stage.wait(15)
    cards = friends[0].from_bot
    assert 1 <= len(cards) <= 2
    assert all(has_button(card, "button-solve-puzzle") for card in cards)
