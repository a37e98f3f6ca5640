"""How much of a group's chat the bot takes, and how its admins keep people out."""

from handlers.commands import COMMANDS
from tests.support.keyboards import has_button
from tests.support.screens import change_setting
from tests.support.stage import deal, is_table
from tests.support.texts import says
from tests.support.tournaments import WIN

BOT = "@demo_blackjack_bot"


def lines_of(text):
    return sum(-(-len(line) // 36) or 1 for line in text.splitlines())


async def play_a_round(people, cards=WIN):
    await deal(people, cards)
    for person in people:
        await person.press("action-stand")


async def test_no_command_of_a_members_takes_more_than_twelve_lines(stage):
    *_, member = people = stage.group(5)
    await deal(people, "AS AS AS AS AS 9H KD KD KD KD KD")
    for name in COMMANDS:
        answer = await member.send(f"/{name}{BOT}")
        if answer and not is_table(answer):
            assert lines_of(answer.text) + len(answer.keyboard) <= 12, name
            assert answer.file is None or answer.file.kind == "document", name
    assert len(stage.world.menu(member.user, member.chat)) <= 7
    assert len(stage.world.menu(people[0].user, member.chat)) > 7


async def test_the_table_comes_down_when_the_bots_own_answers_cover_it(stage):
    await stage.stop()
    stage.world.privacy_mode = False
    await stage.start()
    player, spectator = stage.group(2)
    await player.send("/bet 100")
    rules = await spectator.send("/rules")
    assert has_button(rules, "button-in-private")
    assert player.from_bot[-1] is rules
    await spectator.send("/menu")
    await stage.wait(5)
    assert player.from_bot[-1] is player.table


async def test_the_table_comes_down_by_the_second_deal_when_a_quiet_group_wakes_up(stage):
    player, talker = stage.group(2)
    for _ in range(6):
        await play_a_round([player])
    for _ in range(11):
        last = talker.type("болтовня")
    await play_a_round([player])
    await deal([player], WIN)
    assert player.table.id > last.id


async def test_an_admin_bars_someone_who_only_presses_buttons_and_lets_them_back(stage):
    admin, troll = stage.group(2)
    await admin.send("/play")
    await troll.press("button-clear")
    screen = await admin.send("/settings")
    assert says(await troll.press("button-section-people", screen), "admins-only")
    await admin.press("button-section-people", screen)
    await admin.press(troll.user.name, screen)
    assert says(screen, "kicked", name=troll.user.name)
    assert says(await troll.press("+10"), "refusal-barred")

    await admin.press("button-section-barred", screen)
    await admin.press(troll.user.name, screen)
    await troll.press("+10")
    assert troll.wallet == 990


async def test_a_queued_bet_is_acknowledged_and_given_up_if_the_game_changes(stage):
    admin, queued = stage.group(2)
    await deal([admin], WIN)
    queued.type("/bet 500")
    await stage.wait(10)
    assert any(says(message, "toast-queued", place=1, bets="500") for message in queued.from_bot)
    await admin.press("game-short-vegas", await admin.send("/settings"))
    await admin.press("action-stand")
    assert says(queued.sees, "notice-new-terms", names=queued.user.name)
    assert queued.wallet == 1000


async def test_an_admins_choice_of_game_outlasts_a_members_play(stage):
    admin, member = stage.group(2)
    await member.send("/bet 100")
    await admin.press("game-short-vegas", await admin.send("/settings"))
    member.type("/play классика")
    await member.send("/leave")
    assert stage.stored.table().terms.game == "vegas"
    assert stage.stored.chat_settings()[admin.chat.id]["game"] == "vegas"


async def test_a_sixth_players_toasts_say_what_is_queued(stage):
    *seated, sixth = stage.group(6)
    for person in seated:
        person.type("/bet 10")
    await stage.wait(4)
    stage.group_pause = 1
    assert says(await sixth.press("button-all-in"), "toast-all-in")
    assert says(await sixth.press("button-all-in"), "toast-queued", bets="1 000")
    assert says(await sixth.press("+10"), "toast-queued", bets="1 000")


async def test_a_groups_short_rules_have_the_limits_unless_house_rules_need_the_room(stage):
    (admin,) = stage.group(1)
    assert says(await admin.send("/rules"), "rules-limits", min=10, max=5000)
    rules = ("setting-double-9-to-11", "setting-no-resplit", "setting-no-surrender", "setting-peek")
    await change_setting(admin, *rules)
    brief = await admin.send("/rules")
    assert says(brief, "setting-peek")
    assert lines_of(brief.text) + len(brief.keyboard) <= 12


async def test_one_members_share_of_a_merged_answer_keeps_to_twelve_lines(stage):
    player, asker = stage.group(2)
    await deal([player], WIN)
    for bet in ("abc", "-5", "1"):
        asker.type(f"/bet {bet}")
    await stage.wait(30)
    answers = [message.text for message in asker.from_bot if not is_table(message)]
    assert sum(answer.count(asker.user.name) for answer in answers) == 3
    assert max(map(lines_of, answers)) <= 12
