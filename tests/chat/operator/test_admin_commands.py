"""The commands of the operator's admins."""

import pytest

from tests.support.stage import deal, moment


@pytest.fixture
async def admin(stage):
    await stage.restart(admin_ids="9, 10")
    return stage.person(9)


async def test_grants_and_takes_go_through_the_ledger(stage, admin, player):
    await player.deal("KS 9H 7D")
    assert "1 400" in await admin.ask("/grant 1 500")
    assert "нельзя" in await admin.ask("/take 1 1401")
    assert "баланс 0" in await admin.ask("/take 1 1400")
    assert stage.sql("SELECT wallet, house FROM transfers WHERE kind = 'admin'") == [
        (1000, -1000),
        (-2800, 2800),
    ]
    assert (
        "Игроков: 2\nВ кошельках: 1 000 фишек\nВ игре: 100 фишек\nАктивных столов: 1"
        in await admin.ask("/status")
    )


async def test_bad_arguments_and_other_people_change_nothing(admin, player):
    for command in ("/grant 1 500", "/status", "/ban 9", "/player 9", "/announce Привет"):
        assert "только для владельцев" in await player.ask(command)
    for command in ("/grant", "/grant 1 -5", "/take 1 0", f"/grant 1 {10**17}", "/ban всех"):
        assert "Нужен номер" in await admin.ask(command)
    assert "нет" in await admin.ask("/grant 777 5")
    assert "нельзя" in await admin.ask("/ban 9")
    assert player.wallet == 1000


async def test_a_banned_player_can_do_nothing_until_unbanned(admin, player):
    await player.deal("KS 9H QD 9C")
    await admin.send("/ban 1")
    assert "закрыт" in await player.press("Хватит")
    assert "закрыт" in await player.ask("/bonus")
    await admin.send("/unban 1")
    await player.press("Хватит")
    assert player.wallet == 1100


async def test_a_complaint_from_start_to_end(stage, player):
    admin = stage.person(9)
    await stage.restart(admin_ids="9", support_contact="@help_desk <24/7>")
    assert "Ваш номер: 1\nВопросы и жалобы: @help_desk <24/7>" in await player.ask("/help")
    assert "/player" not in player.from_bot[-1].text
    assert "/player" in await admin.ask("/help")
    assert "player" in [entry["command"] for entry in stage.world.menu(admin.user, admin.chat)]

    await player.send("/bet 100")
    await player.press("Раздать")
    await player.send("/leave", **{"from": player.user.to_json() | {"username": "Some_Player"}})
    dossier = await admin.send("/player @some_PLAYER")
    assert all(word in dossier.text for word in ("ИгрокБ", "стартовые", "расчёт"))
    await admin.press("Классика", dossier)
    assert "Дилер" in dossier.text
    await admin.press("Проверить", dossier)
    assert admin.from_bot[-1].file.name == "round-1.json"

    wallet = player.wallet
    await admin.send("/grant @some_player 500")
    assert ("+500" in player.from_bot[-1].text, player.wallet) == (True, wallet + 500)
    await admin.send("/ban @some_player")
    assert "закрыл вам доступ" in player.from_bot[-1].text
    await admin.send("/unban 1")
    await player.press("Да, удалить", await player.send("/forget"))
    assert stage.sql("SELECT count(username) FROM players") == [(0,)]


async def test_forget_erases_the_username_and_a_username_follows_its_owner(stage, admin):
    def signed(person):
        return {"from": person.user.to_json() | {"username": "wanted"}}

    first, second = stage.person(1), stage.person(2)
    await first.send("/balance", **signed(first))
    question = await second.send("/forget", **signed(second))
    assert "ИгрокВ" in await admin.ask("/player @wanted")
    second.tap("Да, удалить", question).update["callback_query"].update(signed(second))
    assert "нет" in await admin.ask("/player @wanted")


async def test_status_counts_today_and_the_week(stage, admin, player):
    await player.win()
    await deal(stage.group(2), "AS AD 9H KS KD")
    await stage.jump_to(moment("2027-03-11 10:00"))
    await player.win()
    status = await admin.send("/status")
    assert "Сегодня\nАктивных игроков: 2, новых: 1\nРаздач: 1, групп: 0" in status.text
    assert "дней\nАктивных игроков: 3, новых: 3\nРаздач: 3, групп: 1" in status.text
    assert status.file.content.startswith(b"\x89PNG")
