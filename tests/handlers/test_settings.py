from bot.engine.table.state import Verb
from bot.views.parsing import button_data
from tests.support.stage import buttons, deal, is_table


async def test_only_admins_change_a_groups_settings_and_rights_are_checked_at_each_press(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    menu = await member.send("/settings")
    assert "только администраторы" in await member.press("Вегас", menu)
    assert await admin.press("Вегас", menu) == "Сохранено."
    assert "Лас-Вегаса" in member.sees
    admin.chat.admins.clear()
    assert "только администраторы" in await admin.press("Классика", menu)
    assert "Лас-Вегаса" in member.sees


async def test_limits_stay_within_the_operators(stage, player):
    await stage.restart(min_bet=20, max_bet=300)
    menu = await player.send("/settings")
    await player.press("до 300", menu)
    assert list(buttons(menu)) == ["20", "25", "50", "100", "250", "✓ 300", "‹ Назад"]
    await player.press("100", menu)
    assert "от 20 до 100" in await player.ask("/bet 101")
    await stage.restart(min_bet=20, max_bet=50)
    assert "от 20 до 50" in await player.ask("/bet 51")


async def test_changes_wait_for_bets_already_placed(stage):
    admin, member = stage.group(2)
    stage.group_pause = 4
    menu = await admin.send("/settings")
    stage.stack("KS 9H 6D")
    await member.send("/bet 10")
    admin.tap("Сдаваться нельзя", menu)
    admin.tap("Испанский", menu)
    await stage.wait(1)
    await member.press("Раздать")
    assert "Классический" in member.sees
    await member.press("Сдаться")
    assert member.wallet == 995

    await stage.wait(20)
    await deal([member], "KS 9H 6D 9C")
    assert "Испанский" in member.sees
    assert "Сдаться" not in member.labels


async def test_house_rules_reach_the_table_and_the_rules(player):
    menu = await player.send("/settings")
    for word in ("только на 9–11", "Без повторного", "с проверкой"):
        await player.press(word, menu)
    rules = await player.ask("/rules")
    assert all(
        text in rules for text in ("9, 10 или 11", "до 2 рук", "сразу проверяет", "только повысить")
    )
    await player.deal("8S 9H 8D KC 8C")
    assert "Удвоить" not in player.labels
    assert "9♥ ▪" in player.sees
    await player.press("Разделить")
    assert "Разделить" not in player.labels


async def test_timers(stage):
    (admin,) = stage.group(1)
    menu = await admin.send("/settings")
    await admin.press("На ставки", menu)
    await admin.press("10", menu)
    stage.stack("KS 9H 6D")
    await admin.send("/bet 10")
    await stage.wait(6)
    assert "Хватит" in admin.labels


async def test_anyone_picks_the_game_unless_there_are_bets_or_a_lock(stage):
    admin, member = stage.group(2)
    await member.send("/play spanish")
    await member.press("+10")
    assert "Ставки уже сделаны" in await admin.ask("/play vegas")
    await member.send("/leave")
    await stage.wait(15)
    await admin.press("только админы", await admin.send("/settings"))
    await stage.wait(15)
    assert "выбирают администраторы" in await member.ask("/play vegas")
    assert "Испанский" in member.sees


async def test_closing_stands_the_hands_and_settles(stage):
    admin, member = stage.group(2)
    await deal([member], "KS 9H QD 9C")
    table = member.table
    await admin.press("Закрыть стол", await admin.send("/settings"))
    assert ("Стол закрыт" in table.text, is_table(table), member.wallet) == (True, False, 1100)
    assert is_table(await member.send("/play"))


async def test_the_bot_can_be_kept_to_one_topic(stage):
    admin, member = stage.group(2, forum=True, topic=5)
    elsewhere = member.in_chat(member.chat, 6)
    await elsewhere.send("/bet 100")
    await admin.press("одной теме", await admin.send("/settings"))
    assert member.wallet == 1000
    assert await elsewhere.send("/play") is None
    assert await member.send("/play")

    admin = admin.in_chat(admin.chat, 6)
    await stage.wait(15)
    await admin.press("одной теме", await admin.send("/settings"))
    assert await elsewhere.send("/play")


async def test_admins_can_turn_hints_off_from_the_next_round(stage):
    (admin,) = stage.group(1)
    await deal([admin], "KS 9H QD 9C")
    await admin.press("Подсказки", await admin.send("/settings"))
    assert "Лучший ход" in await admin.press("Подсказка")
    await admin.press("Хватит")
    await deal([admin], "KS 9H QD 9C")
    table_id, press = button_data.parse(buttons(admin.table)["Ещё"])
    hint = button_data.table_data(table_id, press.revision, Verb.HINT)
    assert "💡 Подсказка" not in admin.labels
    assert "выключены" in await admin.press_data(hint)


async def test_language_for_a_person_and_for_a_group(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    menu = await member.send("/language english")
    assert "Делайте ставки" in member.sees
    assert await member.press("Сброс") == "Place a bet first."
    assert "Balance" in await member.private.ask("/balance")
    assert "admins" in await member.press("Группе: English", menu)

    await admin.press("Группе: English", menu)
    assert "Place your bets" in member.sees
    assert "Баланс" in await admin.private.ask("/balance")
    assert stage.world.commands[admin.chat.id][0]["description"] == "open the table"
