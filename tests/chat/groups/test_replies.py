"""The bot's answers in a busy group: tidy, and ignoring nobody."""

import pytest

from tests.support.conformance import links_in
from tests.support.keyboards import is_table, start_command
from tests.support.screens import change_setting
from tests.support.stage import deal
from tests.support.texts import says, text

BOT = "@demo_blackjack_bot"


async def test_commands_that_come_together_are_answered_in_one_message(stage):
    player, *others = stage.group(7)
    await deal([player], "KS 9H QD 9C")
    commands = ["/top", "/top", "/balance", "/bonus", "/rules vegas", "/chart"]
    for person, command in zip(others, commands, strict=True):
        person.type(command)
    await stage.wait(15)
    answers = [message for message in player.from_bot if not is_table(message)]
    assert len(answers) <= 3
    for person in others:
        assert any(person.user.name in message.text for message in answers)

    (link,) = [run.url for m in answers for run in m.runs if run.url and "rules" in run.url]
    assert says(await others[4].private.ask(start_command(link)), "game-vegas")


async def test_only_a_spammers_repeats_are_dropped(stage):
    (spammer,) = stage.group(1)
    for _ in range(20):
        spammer.type("/balance")
        await stage.wait(1)
    assert len(spammer.from_bot) == 3
    assert "+200" in await spammer.ask("/bonus")


async def test_a_screen_belongs_to_whoever_opened_it(stage):
    opener, member = stage.group(2)
    balance = await opener.send("/balance")
    await member.press("button-menu", balance)
    own = member.from_bot[-1]
    assert says(balance, "balance-title")
    assert says(own, "menu-title")
    await member.press("button-bonus", own)
    assert "+200" in own.text
    assert member.from_bot[-1] is own


async def test_personal_answers_are_deleted_even_across_a_restart_unless_admins_object(stage):
    (admin,) = stage.group(1)
    for command in ("/play", "/balance", "/help"):
        await admin.send(command)
    await stage.restart()
    await stage.wait(55)
    assert len(admin.from_bot) == 3
    await stage.wait(50)
    assert admin.from_bot == [admin.table]

    await change_setting(admin, "setting-tidy")
    await admin.send("/balance")
    await stage.wait(130)
    assert len(admin.from_bot) == 3


async def test_another_bots_commands_get_no_refusal(stage):
    _, member = stage.group(2)
    for command in ("/ban", "/status", "/kick", "/grant 1 5"):
        assert await member.send(command) is None
    assert says(await member.ask(f"/ban{BOT}"), "admin-only")


@pytest.mark.parametrize("command", ["/chart", "/graph", "/verify"])
async def test_where_media_are_forbidden_a_link_leads_to_the_private_chat(stage, command):
    (player,) = stage.group(1)
    player.chat.media_allowed = False
    await deal([player], "AS 9H KD")
    player.type(command)
    await stage.wait(10)
    answer = player.from_bot[-1]
    urls = [run.url for run in answer.runs] + [b.get("url") for row in answer.keyboard for b in row]
    (link,) = filter(None, urls)
    assert (await player.private.send(start_command(link))).file


@pytest.mark.parametrize("language", [None, "en"])
async def test_the_command_menu_fits_the_chat_and_the_person(stage, language):
    admin, member = stage.group(2)
    menus = [stage.world.menu(p.user, p.chat, language) for p in (admin.private, member, admin)]
    private, group, admins = ({entry["command"] for entry in menu} for menu in menus)
    assert {menu[0]["description"] for menu in menus} == {text("command-play", language or "ru")}
    assert "learn" in private - admins
    assert "kick" in admins - group - private
    for command in sorted(group - {"play", "bet"}):
        assert not says(await member.ask(f"/{command}{BOT}"), "private-only")


async def test_names_are_text_and_namesakes_differ_wherever_they_are_shown(stage):
    chat = stage.group(1)[0].chat
    names = ["t.me/abc", "/leave", "#abc", "Аня", "Аня"]
    people = [stage.person(n, name).in_chat(chat) for n, name in enumerate(names, start=1)]
    await deal(people, "AS AS AS AS AS 9H KD KD KD KD KD")
    here = people[0]
    private = people[0].private
    for shown in (here.sees, await here.ask("/top богатые"), await private.ask("/top богатые")):
        assert links_in(shown) == []
        assert (
            len({line.partition("Аня")[2][:5] for line in shown.splitlines() if "Аня" in line}) == 2
        )


async def test_what_is_not_a_players_command_is_ignored(stage):
    (player,) = stage.group(1)
    assert await player.send("/play@OtherBot") is None
    assert await player.send("/weather") is None
    assert await player.send("/bet 100", forward_origin={"type": "hidden_user"}) is None
    assert await player.send("/bet 100", is_automatic_forward=True) is None
    message = stage.world.post(player.chat, player.user, [])
    stage.telegram.edit(message, "/bet 100")
    stage.world.push(message={"unexpected": True})
    await stage.wait(2)
    assert player.from_bot == []
    assert stage.stored.players() == []


async def test_anonymous_senders_get_no_wallet(stage):
    (player,) = stage.group(1)
    anonymous = {"sender_chat": player.chat.to_json()}
    assert says(await player.ask("/bonus", **anonymous), "anonymous")
    for command in ("/play spanish", "/start", "/rules", "/settings", "/verify", "/language en"):
        assert await player.send(command, **anonymous)
    assert stage.stored.players() == []
    assert await player.press("+10") == text("toast-bet", "en", bets=10)


async def test_a_reply_to_a_deleted_command_still_arrives(stage):
    (player,) = stage.group(1)
    player.type("/balance")
    player.chat.messages.clear()
    await stage.wait(1)
    assert says(player.from_bot[-1], "balance-title")
