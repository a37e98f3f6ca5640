import pytest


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
    for command in ("/grant 1 500", "/status", "/ban 9"):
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
