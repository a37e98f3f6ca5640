"""/forget erases what it says, and is no way out of a loss or a ban."""

import pytest

from tests.support.rankings import ranked
from tests.support.screens import forget
from tests.support.stage import deal
from tests.support.texts import faces, plain, says
from tests.support.tournaments import enter_daily, link_of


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
    await player.press("action-stand")
    question = await player.send("/forget")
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
    await stage.restart(admin_ids="2", backup_keep=3, support_contact="<help@example.org>")
    await player.send("/balance")
    await stage.person(2).send("/ban 1")
    screen = await player.send("/privacy")
    assert says(screen, "privacy")
    assert says(screen, "privacy-backups", days=3)
    assert says(screen, "help-support", contact="<help@example.org>")
    await player.press("button-forget", screen)
    assert says(screen, "forget-question")


async def test_in_a_group_privacy_leads_to_the_private_chat(stage):
    (member,) = stage.group(1)
    assert says(await member.private.ask(link_of(await member.send("/privacy"))), "privacy")


async def test_open_hands_are_named_and_one_press_plays_them_out(stage, player):
    await stage.restart(admin_ids="2")
    await player.deal("KS 9H QD 9C")
    entrant = await enter_daily(player)
    stage.stack("9S 8H 9D KC")
    await player.send("/bet 50")
    await player.press("button-deal", entrant.table)
    await player.send("/play")
    await stage.person(2).send("/ban 1")
    question = await player.send("/forget")
    assert says(question, "place-private")
    assert says(question, "place-tournament")
    assert faces("9S 9D — 18") in plain(question.text)
    await player.press("button-forget-play-out", question)
    assert says(question, "forget-done")
    assert player.wallet == 1100
    assert [entry.escrow for entry in stage.stored.entries()] == [0]
    assert stage.stored.results() == []


async def test_a_hand_that_was_dealt_after_the_question_is_named_first(stage, player):
    question = await player.send("/forget")
    await player.deal("KS 9H 2D")
    await player.press("button-forget-confirm", question)
    assert faces("KS 2D — 12") in plain(question.text)
    assert stage.stored.moves() == []
    assert stage.stored.player(player).name


@pytest.mark.parametrize("restarts", [False, True])
async def test_at_a_shared_table_one_press_erases_once_the_others_finish(stage, restarts):
    leaving, staying = stage.group(2)
    await deal([leaving, staying], "KS QS 9H KD QD 9C")
    question = await leaving.private.send("/forget")
    assert says(question, "place-group")
    await leaving.private.press("button-forget-play-out", question)
    assert says(question, "forget-waiting")
    assert stage.stored.moves() == ["stand"]
    if restarts:
        await stage.restart()
    await stage.wait(11)
    assert stage.stored.player(leaving).name
    await staying.press("action-stand")
    await stage.wait(11)
    assert stage.stored.player(leaving).name == ""
    assert [result.player_id for result in stage.stored.results()] == [staying.user.id]
    assert leaving.wallet == 1100


async def test_an_erased_player_is_left_out_of_the_evenings_summary(stage):
    leaving, staying = stage.group(2)
    await deal([leaving, staying], "AS AD 9H KS KD")
    await forget(leaving)
    await leaving.private.send("/balance")
    await stage.wait(130)
    assert stage.stored.table().closed
    summary = staying.from_bot[-1].text
    assert staying.user.name in summary
    assert leaving.user.name not in summary
