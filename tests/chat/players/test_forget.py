"""/forget erases what it says, and is no way out of a loss or a ban."""

from tests.support.rankings import ranked
from tests.support.screens import forget
from tests.support.stage import deal
from tests.support.texts import says
from tests.support.tournaments import link_of


async def test_playing_again_brings_the_true_score_back(stage):
    (player,) = stage.group(1)
    await player.lose("500")
    await forget(player)
    for person in (player, player.private):
        assert says(await person.ask("/top net"), "top-empty")
        assert says(await person.ask("/top net ever"), "top-unranked")
    await deal([player], "KS 9H QD 9C")
    await player.press("action-stand")
    for person in (player, player.private):
        assert ranked(await person.ask("/top net")) == [(1, "ИгрокБ", "−400")]
        assert ranked(await person.ask("/top net ever")) == [(1, "ИгрокБ", "−400")]


async def test_a_shared_round_goes_with_the_last_of_its_players(stage):
    first, second, other = stage.group(3)
    await first.private.send("/seed первая")
    await second.private.send("/seed вторая")
    await deal([first, second], "AS AD 9H KS KD")
    await forget(first)
    assert "первая" in (await other.send("/verify")).file.content.decode()
    await forget(second)
    await stage.wait(6)
    assert not says(other.sees, "dealer")
    assert says(await other.ask("/verify"), "proof-none")
    await stage.restart()
    assert not any(text.encode() in stage.path.read_bytes() for text in ("первая", "вторая"))
    await other.win()
    assert other.wallet == 1100


async def test_forget_asks_first(player):
    assert says(await player.ask("/forget"), "forget-question")


async def test_a_banned_player_is_unranked_and_can_forget_but_stays_banned(stage, player):
    await stage.restart(admin_ids="2")
    admin = stage.person(2)
    await player.win()
    await player.deal("KS 9H QD 9C")
    await admin.send("/ban 1")
    assert "ИгрокБ" not in await admin.ask("/top net")
    await admin.send("/unban 1")
    assert ranked(await admin.ask("/top net")) == [(1, "ИгрокБ", "+100")]

    await admin.send("/ban 1")
    await player.send("/leave")
    for period in ("net", "net ever", "rich"):
        assert "ИгрокБ" not in await admin.ask(f"/top {period}")
    await forget(player)
    assert says(await player.ask("/play"), "banned")
    assert stage.stored.player(player).name == ""
    assert stage.stored.player(player).banned
    assert stage.stored.results() == []


async def test_forget_does_not_bring_the_next_rescue_closer(player):
    await player.send("/bonus")
    await player.lose("всё")
    await player.send("/rescue")
    await player.lose("всё")
    await forget(player)
    assert says(await player.ask("/rescue"), "rescue-wait")
    assert player.wallet == 0


async def test_forget_erases_a_player_and_pays_nothing_twice(stage):
    player = stage.person(3, "Забудьменя")
    friend = stage.person(4)
    chat = stage.group(1)[0].chat
    await deal([player.in_chat(chat), friend.in_chat(chat)], "AS AD 9H KS KD")
    await player.send("/seed тайнаяфраза")
    await player.send("/bonus")
    await player.deal("KS 9H 7D KC", bet="50")
    question = await player.send("/forget")
    assert says(await player.press("button-forget-confirm", question), "forget-in-play")
    await player.press("action-stand")
    assert says(await friend.press("button-forget-confirm", question), "not-yours")
    await player.press("button-forget-confirm", question)
    assert says(question, "forget-done")

    await stage.restart()
    assert not any(
        text.encode() in stage.path.read_bytes() for text in ("Забудьменя", "тайнаяфраза")
    )
    assert "Забудьменя" not in await friend.ask("/top net")
    assert (await friend.send("/verify")).file
    for command in ("/history", "/stats"):
        assert says(await player.ask(command), "no-rounds")
    assert says(await player.ask("/verify"), "proof-none")
    await player.send("/bonus")
    assert player.wallet == 1300


async def test_forget_says_beforehand_that_the_reminder_goes(stage, player):
    assert not says(await player.ask("/forget"), "forget-reminders")
    await player.send("/remind on")
    assert says(await player.ask("/forget"), "forget-reminders")
    await forget(player)
    assert not stage.stored.player(player).reminders


async def test_forget_gives_up_a_place_in_a_queue(stage):
    playing, queued = stage.group(2)
    await deal([playing], "KS 9H QD 9C")
    await queued.send("/bet 100")
    await forget(queued)
    await playing.press("action-stand")
    await stage.wait(30)
    assert [transfer.kind for transfer in stage.stored.transfers(player_id=2)] == ["start"]


async def test_privacy_says_what_is_kept_and_leads_to_erasing_even_for_the_banned(stage, player):
    await stage.restart(admin_ids="2", support_contact="<help@example.org>")
    await player.send("/balance")
    await stage.person(2).send("/ban 1")
    screen = await player.send("/privacy")
    assert says(screen, "privacy")
    assert says(screen, "help-support", contact="<help@example.org>")
    await player.press("button-forget", screen)
    assert says(screen, "forget-question")


async def test_in_a_group_privacy_leads_to_the_private_chat(stage):
    (member,) = stage.group(1)
    assert says(await member.private.ask(link_of(await member.send("/privacy"))), "privacy")
