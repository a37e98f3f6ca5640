"""Time runs only while a player can see the table and be heard."""

import asyncio
import time

import pytest

from bot.clock import Clock
from tests.support.program import free_port, until
from tests.support.stage import START, deal, moment
from tests.support.telegram import BAD_GATEWAY, flood_wait
from tests.support.texts import faces, says

RESTRICTED = (400, "Bad Request: CHAT_RESTRICTED")


def rounds(stage):
    return len(stage.stored.rounds())


async def assert_a_full_turn(stage, player):
    """From the next redraw, the hand waits 30 seconds and no more than 32."""
    before = player.table.keyboard
    while player.table.keyboard == before:
        await stage.wait(0.25)
    await stage.wait(29.7)
    assert rounds(stage) == 0
    await stage.wait(2)
    assert rounds(stage) == 1


async def test_a_press_made_in_time_counts_after_an_outage(stage):
    player, other = people = stage.group(2)
    await deal(people, "KS KD 9H 2D QS 9C 9D")
    stage.telegram.go_down()
    await stage.wait(3)
    player.tap("action-hit")
    await stage.wait(60)
    stage.telegram.down = False
    await stage.wait(31)
    assert rounds(stage) == 0
    await stage.wait(12)
    assert faces("ИгрокБ: KS 2D 9C — 21") in player.sees
    assert "ИгрокВ ⏱" in other.sees


async def test_a_restart_reads_the_whole_backlog_before_any_deadline(stage):
    player, other = people = stage.group(2)
    await deal(people, "KS KD 9H 2D QS 9C 9D")
    await stage.stop()
    for number in range(500):
        stage.person(100 + number % 50).type("/leave")
    player.tap("action-hit")
    stage.clock.set(stage.clock.time + 100)
    await stage.start()
    await stage.wait(2)
    assert faces("KS 2D 9C — 21") in player.sees
    await stage.wait(28)
    assert rounds(stage) == 0
    await stage.wait(6)
    assert player.wallet == 1100
    assert other.wallet == 1100


async def test_a_poll_that_hangs_in_silence_passes_no_deadline(stage):
    (player,) = stage.group(1)
    await deal([player], "KS 9H QD 9C")
    stage.telegram.round_trip = 100
    await stage.wait(2)
    stage.telegram.round_trip = 0
    await stage.wait(45)
    assert rounds(stage) == 0
    await assert_a_full_turn(stage, player)


async def test_a_webhook_that_is_cut_off_passes_no_deadline(stopped_stage):
    stage = stopped_stage
    port = free_port()
    url = f"http://127.0.0.1:{port}/hook"
    await stage.start(webhook_url=url, webhook_secret="secret", webhook_port=port)

    async def live(seconds):
        for _ in range(seconds * 2):
            await stage.wait(0.5)
            await asyncio.sleep(0.002)

    (player,) = stage.group(1)
    stage.stack("KS 9H 2D 9C 9D")
    player.type("/bet 100")
    await until(lambda: not stage.world.updates)
    await live(25)
    stage.telegram.webhook["url"] = f"{url}/moved"
    player.tap("action-hit")
    await live(45)
    assert rounds(stage) == 0
    assert len(stage.world.updates) == 1
    stage.telegram.webhook["url"] = url
    # Telegram doubles its pause, so the next try comes 62 seconds after the press.
    await live(25)
    assert player.wallet == 1100


@pytest.mark.parametrize("delay", [25, 500])
async def test_a_turn_runs_from_when_its_buttons_were_shown(stage, delay):
    (player,) = stage.group(1)
    stage.stack("KS 9H QD 9C")
    await player.send("/bet 10")
    stage.telegram.fail("editMessageText", flood_wait(delay))
    stage.telegram.fail("sendMessage", flood_wait(delay))
    player.tap("button-deal")
    await stage.wait(1)
    stage.telegram.forget_planned_faults()
    await assert_a_full_turn(stage, player)


@pytest.mark.parametrize("obstacle", ["restricted", "flood wait"])
@pytest.mark.parametrize("pressing_deal", [False, True])
async def test_a_bet_at_a_table_that_cannot_be_shown_comes_back(stage, obstacle, pressing_deal):
    (player,) = stage.group(1)
    await player.send("/play")
    if obstacle == "restricted":
        player.chat.refusal = RESTRICTED
    else:
        stage.telegram.fail("editMessageText", flood_wait(600))
    await player.send("/bet 500")
    if pressing_deal:
        await player.press("button-deal")
    assert player.wallet == 500
    await stage.wait(57)
    assert player.wallet == 1000
    assert rounds(stage) == 0

    player.chat.refusal = None
    await stage.jump_to(stage.clock.time + 600)
    await player.send("/play")
    assert says(player.sees, "notice-returned", names="ИгрокБ")


async def test_a_deal_that_was_held_up_comes_once_the_table_is_shown(stage):
    (player,) = stage.group(1)
    stage.stack("KS 9H QD 9C")
    await player.send("/bet 100")
    stage.telegram.fail("editMessageText", flood_wait(30))
    await player.press("+10")
    await stage.wait(24)
    assert stage.stored.table().record is None
    await stage.wait(7)
    assert player.offered("action-stand")


@pytest.mark.parametrize(("away", "wallet"), [(10, 900), (600, 1000)])
async def test_after_a_restart_betting_starts_over_or_old_bets_come_back(stage, away, wallet):
    (player,) = stage.group(1)
    stage.stack("KS 9H QD 9C")
    await player.send("/bet 100")
    await stage.stop()
    stage.clock.set(stage.clock.time + away)
    await stage.start()
    await stage.wait(19)
    assert player.offered("button-deal")
    await stage.wait(4)
    assert player.wallet == wallet
    assert bool(player.offered("action-stand")) == (wallet == 900)


async def test_a_bet_that_was_typed_long_ago_is_not_placed(stage):
    (player,) = stage.group(1)
    assert says(await player.ask("/bet всё", date=int(START) - 7200), "bad-bet-late")
    await stage.stop()
    late = player.type("/bet всё")
    stage.clock.set(stage.clock.time + 180)
    await stage.start()
    assert says(player.from_bot[-1], "bad-bet-late")
    assert player.from_bot[-1].reply_to is late
    assert player.wallet == 1000


async def test_a_fast_host_clock_refuses_no_bet_and_shows_the_true_deadline(stage):
    stage.clock.error = 300
    (player,) = stage.group(1)
    await player.send("/bet 100")
    await player.press("+10")
    (deadline,) = [run.unix for run in player.table.runs if run.unix]
    assert player.wallet == 890
    assert abs(deadline - START - 20) <= 1


async def test_a_bonus_counts_for_the_day_on_which_it_was_asked_for(stage, player):
    await player.send("/bonus")
    await stage.stop()
    stage.clock.set(moment("2027-03-11 23:50"))
    player.type("/bonus")
    stage.clock.set(moment("2027-03-12 00:10"))
    await stage.start()
    assert says(await player.ask("/bonus"), "bonus-streak", days=3)


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_reply_outlasts_an_outage_and_a_flood_wait(stage, player, in_group):
    if in_group:
        (player,) = stage.group(1)
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=8)
    stage.telegram.fail("sendMessage", flood_wait(15), times=3)
    player.type("/balance")
    await stage.wait(90)
    (reply,) = player.from_bot
    assert says(reply, "balance-title")


async def test_play_goes_on_when_the_host_clock_steps(stage):
    (player,) = stage.group(1)
    await deal([player], "KS 9H QD 9C")
    stage.clock.error = 3600
    await stage.wait(5)
    assert rounds(stage) == 0
    stage.clock.error = -3600
    assert says(await player.ask("/balance"), "balance-title")
    await stage.wait(25)
    assert player.wallet == 1100


def test_the_real_clock_does_not_follow_the_hosts(monkeypatch):
    clock = Clock()
    honest = time.time
    before = clock.now()
    monkeypatch.setattr(time, "time", lambda: honest() - 3600)
    assert clock.now() >= before
    assert clock.wall() < before - 3000
