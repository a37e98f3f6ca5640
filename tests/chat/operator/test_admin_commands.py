"""The commands of the operator's admins."""

from decimal import Decimal

import pytest

from bot.casino.operator.overview import Status
from bot.views.catalog import LANGUAGES, catalog
from bot.views.screens.operator import fits_a_caption, status_text
from storage.ledger import Totals
from storage.usage import Accuracy, Share, Usage
from tests.support.screens import forget
from tests.support.stage import deal, moment
from tests.support.texts import chips, says, text, texts
from tests.support.tournaments import enter_daily


@pytest.fixture
async def admin(stage):
    await stage.restart(admin_ids="9, 10")
    return stage.person(9)


async def test_grants_and_takes_go_through_the_ledger(stage, admin, player):
    await player.deal("KS 9H 7D")
    assert says(await admin.ask("/grant 1 500"), "admin-adjusted", balance=chips(1400))
    assert says(await admin.ask("/take 1 1401"), "admin-too-much")
    assert says(await admin.ask("/take 1 1400"), "admin-adjusted", balance=chips(0))
    transfers = stage.stored.transfers(kind="admin")
    assert [transfer.wallet for transfer in transfers] == [500, -1400]
    assert [transfer.house for transfer in transfers] == [-500, 1400]
    status = await admin.ask("/status")
    assert says(status, "admin-status", players=2, wallets=chips(1000), escrow=chips(100), tables=1)


async def test_bad_arguments_and_other_people_change_nothing(admin, player):
    for command in ("/grant 1 500", "/status", "/ban 9", "/player 9", "/announce Привет"):
        assert says(await player.ask(command), "admin-only")
    for command in ("/grant", "/grant 1", "/player", "/ban всех", "/ban 1 2"):
        assert says(await admin.ask(command), "admin-usage")
    for amount in ("-5", "0", "37,3", "1,500", "<b>", str(10**17)):
        assert says(await admin.ask(f"/grant 1 {amount}"), "admin-not-an-amount", text=amount)
    assert says(await admin.ask("/grant 777 5"), "admin-unknown-player")
    assert says(await admin.ask("/ban 9"), "admin-not-yourself")
    assert player.wallet == 1000


async def test_a_banned_player_can_do_nothing_until_unbanned(admin, player):
    await player.deal("KS 9H QD 9C")
    await admin.send("/ban 1")
    assert says(await player.press("action-stand"), "banned")
    assert says(await player.ask("/bonus"), "banned")
    await admin.send("/unban 1")
    await player.press("action-stand")
    assert player.wallet == 1100


async def test_a_complaint_from_start_to_end(stage, player):
    admin = stage.person(9)
    await stage.restart(admin_ids="9", support_contact="@help_desk <24/7>")
    help_text = await player.ask("/help")
    assert says(help_text, "help-id", id=1)
    assert says(help_text, "help-support", contact="@help_desk <24/7>")
    assert "/player" not in help_text
    assert "/player" in await admin.ask("/help")
    assert "player" in [entry["command"] for entry in stage.world.menu(admin.user, admin.chat)]

    await player.send("/bet 100")
    await player.press("button-deal")
    await player.send("/leave", **{"from": player.user.to_json() | {"username": "Some_Player"}})
    dossier = await admin.send("/player @some_PLAYER")
    assert "ИгрокБ" in dossier.text
    assert says(dossier, "transfer-start")
    assert says(dossier, "transfer-settle")
    await admin.press(text("game-short-classic"), dossier)
    assert says(dossier, "dealer")
    await admin.press("button-verify", dossier)
    assert admin.from_bot[-1].file.name == "round-1.json"

    wallet = player.wallet
    await admin.send("/grant @some_player 500")
    assert "+500" in player.from_bot[-1].text
    assert player.wallet == wallet + 500
    await admin.send("/ban @some_player")
    assert says(player.from_bot[-1], "told-banned")
    await admin.send("/unban 1")
    await forget(player)
    assert {each.username for each in stage.stored.players()} == {None}


async def test_forget_erases_the_username_and_a_username_follows_its_owner(stage, admin):
    def signed(person):
        return {"from": person.user.to_json() | {"username": "wanted"}}

    first = stage.person(1)
    second = stage.person(2)
    await first.send("/balance", **signed(first))
    question = await second.send("/forget", **signed(second))
    assert "ИгрокВ" in await admin.ask("/player @wanted")
    second.tap("button-forget-confirm", question).update["callback_query"].update(signed(second))
    assert says(await admin.ask("/player @wanted"), "admin-unknown-player")


async def test_status_counts_today_and_thirty_days(stage, admin, player):
    await player.win()
    await deal(stage.group(2), "AS AD 9H KS KD")
    await stage.jump_to(moment("2027-04-08 10:00"))
    await player.win()
    status = await admin.send("/status")
    today, month = texts("admin-today", "admin-month")
    assert says(status, "admin-usage-of", period=today, players=2, newcomers=1, rounds=1, groups=0)
    assert says(status, "admin-usage-of", period=month, players=3, newcomers=3, rounds=3, groups=1)
    assert status.file.content.startswith(b"\x89PNG")
    await stage.jump_to(moment("2027-04-09 10:00"))
    status = await admin.send("/status")
    assert says(status, "admin-usage-of", period=month, players=2, newcomers=1, rounds=1, groups=0)


async def test_status_counts_each_newcomer_who_came_back_once(stage, admin):
    visits = {10: [1, 2, 3, 4], 11: [1], 12: [1, 5], 17: [2], 18: [3]}
    for day, people in visits.items():
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
        for number in people:
            await stage.person(number).send("/balance")
    day = text("admin-out-of", part=1, whole=5, percent="20%")
    week = text("admin-out-of", part=2, whole=4, percent="50%")
    assert says(await admin.send("/status"), "admin-returns", day=day, week=week)


@pytest.mark.parametrize(
    ("language", "amount", "paid"),
    [
        ("ru", "37,5", "37.5"),
        ("ru", "+37.5", "37.5"),
        ("ru", "1 500", "1500"),
        ("en", "1,500", "1500"),
        ("de", "1.500", "1500"),
    ],
)
async def test_an_amount_is_read_as_the_bot_prints_it(admin, player, language, amount, paid):
    await player.send("/balance")
    await admin.send(f"/language {language}")
    await admin.send(f"/grant 1 {amount}")
    assert player.wallet == 1000 + Decimal(paid)
    await admin.send(f"/take 1 {amount}")
    assert player.wallet == 1000


async def test_status_tells_who_used_what_and_whether_a_course_helps(stage, admin):
    pupil, other = stage.group(2)
    await deal([pupil, other], "KS 5S 9H QD 4D 9C")
    await pupil.press("action-stand")
    await other.press("action-stand")
    await enter_daily(other.private)
    await other.private.press("action-stand", await other.private.send("/puzzle"))
    stage.sql("INSERT INTO lessons_done VALUES (1, 'classic', 'last', 0, 1)")
    status = await admin.send("/status")
    assert says(status, "admin-features", lessons=0, puzzle=1, tournaments=1, groups=2)
    graduates = text("admin-accuracy-of", percent="100%", players=1)
    others = text("admin-accuracy-of", percent="0%", players=1)
    assert says(status, "admin-learning", graduates=graduates, others=others)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_large_bots_status_fits_a_caption(language):
    many = 10**7
    usage = Usage(many, many, many, many)
    share = Share(many - 10**4, many)
    status = Status(
        totals=Totals(many, 10**12 + 1, many),
        live_tables=many,
        rounds=many,
        days=[usage],
        month=usage,
        back_next_day=share,
        back_in_a_week=share,
        people=dict.fromkeys(["lessons", "puzzle", "tournaments", "groups"], many),
        graduates=Accuracy(many, share),
        others=Accuracy(many, share),
    )
    assert fits_a_caption(status_text(catalog(language), status, many))
