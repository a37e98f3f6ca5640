"""The bot as a member of a busy group: easy to find, tidy, and ignoring nobody."""

import pytest

from bot.demo.markup import Run
from tests.support.conformance import links_in
from tests.support.stage import buttons, deal, is_table
from tests.support.telegram import KICKED

BOT = "@demo_blackjack_bot"


def below_the_table(person):
    return sum(message.id > person.table.id for message in person.chat.messages.values())


def posts(stage, chat):
    writes = stage.telegram.writes(chat)
    return [c for c in writes if c.method == "sendMessage" and "'t:" in str(c.parameters)]


async def chat_away(person, seconds, noisy=True):
    for _ in range(seconds // 2):
        if noisy:
            person.type("болтовня")
        await person.stage.wait(2)


async def test_a_group_is_greeted_once_each_time_that_the_bot_is_added(stage):
    (player,) = stage.group(1)
    stage.world.add_bot(player.user, player.chat)
    await stage.wait(5)
    (greeting,) = player.from_bot
    await player.press("Играть", greeting)
    assert "Делайте ставки" in player.sees

    stage.telegram.remove_bot(player.chat, KICKED)
    await stage.wait(1)
    player.chat.refusal = None
    stage.world.add_bot(player.user, player.chat)
    await stage.wait(5)
    assert [message.text for message in player.from_bot].count(greeting.text) == 2


async def six_rounds(stage, player, noisy):
    """Gives how many messages stood below the table at each deal."""
    distances = []
    await player.send("/play")
    for _ in range(6):
        stage.stack("KS 9H QD 9C")
        await chat_away(player, 14, noisy)
        player.tap("+10")
        while "Раздать" in player.labels:
            await chat_away(player, 2, noisy)
        distances.append(below_the_table(player))
        await chat_away(player, 8, noisy)
        player.tap("Хватит")
    await stage.wait(4)
    return distances


@pytest.mark.parametrize("kind", ["group", "supergroup"])
@pytest.mark.parametrize("privacy_mode", [True, False])
async def test_in_a_noisy_chat_every_deal_is_near_the_bottom(stage, kind, privacy_mode):
    stage.world.privacy_mode = privacy_mode
    await stage.restart()
    (player,) = stage.group(1, kind=kind)
    assert max(await six_rounds(stage, player, noisy=True)) <= 10
    assert [(is_table(message), message.silent) for message in player.from_bot] == [(True, True)]
    assert player.wallet == 1060


@pytest.mark.parametrize(("privacy_mode", "most"), [(True, 4), (False, 1)])
async def test_in_a_quiet_chat_the_table_stays(stage, privacy_mode, most):
    """With privacy mode on, moving it now and then is the only way to learn that."""
    stage.world.privacy_mode = privacy_mode
    await stage.restart()
    (player,) = stage.group(1)
    await six_rounds(stage, player, noisy=False)
    assert len(posts(stage, player.chat)) <= most


async def test_play_always_brings_the_table_or_points_to_it(stage):
    player, other = stage.group(2)
    await deal([player], "KS 9H QD 9C")
    stage.group_pause = 4
    moved = await other.send("/play")
    assert moved is player.table
    assert (await other.send("/play")).reply_to is moved
    del player.chat.messages[moved.id]
    await other.send("/play")
    await stage.wait(4)
    assert "▸ К♠ Д♦" in player.sees


async def test_a_bet_at_a_closed_table_brings_it_down(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    await admin.press("Закрыть стол", await admin.send("/settings"))
    assert await member.send("/bet 10") is member.table


async def test_a_table_opened_under_a_channels_post_stays_in_its_comments(stage):
    (player,) = stage.group(1)
    post = stage.world.post(player.chat, player.user, [Run("пост")])
    forwarded = post.to_json() | {"is_automatic_forward": True}
    player.type("/play", reply_to=post, reply_to_message=forwarded)
    await chat_away(player, 30)
    first = player.table
    await deal([player], "KS 9H QD 9C")
    assert (first.reply_to, player.table.reply_to, player.table is first) == (post, post, False)
    await player.send("/play", reply_to=post)
    assert player.table.reply_to is None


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
    assert "Лас-Вегаса" in await others[4].private.ask(f"/start {link.partition('start=')[2]}")


async def test_only_a_spammers_repeats_are_dropped(stage):
    (spammer,) = stage.group(1)
    for _ in range(20):
        spammer.type("/balance")
        await stage.wait(1)
    assert len(spammer.from_bot) == 3
    assert "+200" in await spammer.ask("/bonus")


async def test_settings_answer_in_five_seconds_with_a_bet_down(stage):
    admin, member = stage.group(2)
    menu = await admin.send("/settings")
    await admin.press("На ставки", menu)
    await admin.press("60 мин", menu)
    await member.send("/bet 10")
    stage.group_pause = 5
    for number in range(9):
        member.tap("+10")
        await admin.press("Сдаваться нельзя", menu)
        assert ("✅ Сдаваться нельзя" in buttons(menu)) == (number % 2 == 0)
    assert (member.wallet, "Раздать" in member.labels) == (900, True)


async def test_a_lock_keeps_the_game_that_the_admin_saw(stage):
    admin, member = stage.group(2)
    menu = await admin.send("/settings")
    await member.send("/play vegas")
    await admin.press("только админы", menu)
    await stage.wait(5)
    assert ("Классический" in member.sees, "Классический" in menu.text) == (True, True)


async def test_a_screen_belongs_to_whoever_opened_it(stage):
    admin, member = stage.group(2)
    settings = await admin.send("/settings")
    await member.press("Меню", settings)
    own = member.from_bot[-1]
    assert ("Настройки" in settings.text, "Меню" in own.text) == (True, True)
    await member.press("Баланс", own)
    assert ("Баланс" in own.text, member.from_bot[-1] is own) == (True, True)


async def test_personal_answers_are_deleted_even_across_a_restart_unless_admins_object(stage):
    (admin,) = stage.group(1)
    for command in ("/play", "/balance", "/help"):
        await admin.send(command)
    await stage.restart()
    await stage.wait(55)
    assert len(admin.from_bot) == 3
    await stage.wait(50)
    assert admin.from_bot == [admin.table]

    await admin.press("Удалять", await admin.send("/settings"))
    await admin.send("/balance")
    await stage.wait(130)
    assert len(admin.from_bot) == 3


async def test_another_bots_commands_get_no_refusal(stage):
    _, member = stage.group(2)
    for command in ("/ban", "/status", "/kick", "/grant 1 5"):
        assert await member.send(command) is None
    assert "владельцев" in await member.ask(f"/ban{BOT}")


@pytest.mark.parametrize("command", ["/chart", "/graph", "/verify"])
async def test_where_media_are_forbidden_a_link_leads_to_the_private_chat(stage, command):
    (player,) = stage.group(1)
    player.chat.media_allowed = False
    await deal([player], "AS 9H KD")
    player.type(command)
    await stage.wait(10)
    (link,) = [run.url for run in player.from_bot[-1].runs if run.url]
    assert (await player.private.send(f"/start {link.partition('start=')[2]}")).file


@pytest.mark.parametrize(("language", "word"), [(None, "стол"), ("en", "table")])
async def test_the_command_menu_fits_the_chat_and_the_person(stage, language, word):
    admin, member = stage.group(2)
    menus = [stage.world.menu(p.user, p.chat, language) for p in (admin.private, member, admin)]
    private, group, admins = ({entry["command"] for entry in menu} for menu in menus)
    assert all(word in menu[0]["description"] for menu in menus)
    assert ("train" in private - admins, "kick" in admins - group - private) == (True, True)
    for command in sorted(group - {"play", "bet"}):
        assert "только в личном" not in await member.ask(f"/{command}{BOT}")


async def test_names_are_text_and_namesakes_differ_wherever_they_are_shown(stage):
    chat = stage.group(1)[0].chat
    names = ["t.me/abc", "/leave", "#abc", "Аня", "Аня"]
    people = [stage.person(n, name).in_chat(chat) for n, name in enumerate(names, start=1)]
    await deal(people, "AS AS AS AS AS 9H KD KD KD KD KD")
    for text in (people[0].sees, await people[0].ask("/top"), await people[0].private.ask("/top")):
        assert links_in(text) == []
        assert (
            len({line.partition("Аня")[2][:5] for line in text.splitlines() if "Аня" in line}) == 2
        )
