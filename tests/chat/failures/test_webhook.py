"""The server retries a failed update late and out of order, and never clears its last error."""

import asyncio

import pytest

from bot.app import connect
from bot.demo.webhook import Courier
from handlers.doctor import examine
from handlers.metrics import Metrics
from tests.support.keyboards import button
from tests.support.program import free_port, health
from tests.support.stage import deal
from tests.support.texts import says

BAD_GATEWAY = "Wrong response from the webhook: 502 Bad Gateway"


class Gateway:
    """The operator's HTTPS proxy, which turns away the updates of some people."""

    def __init__(self, stage, monkeypatch):
        self.refused = set()
        self.slow = set()
        self.health_port = free_port()
        port = free_port()
        self.url = f"http://127.0.0.1:{port}/hook"
        self.settings = {"webhook_url": self.url, "webhook_secret": "s", "webhook_port": port}
        post = Courier._post

        async def relay(courier, http, update):
            sender = (update.get("message") or update["callback_query"])["from"]["id"]
            if sender in self.slow:
                await stage.clock.sleep(5)
            if sender in self.refused:
                return BAD_GATEWAY
            stage._in_flight += 1
            try:
                return await post(courier, http, update)
            finally:
                stage._in_flight -= 1

        monkeypatch.setattr(Courier, "_post", relay)

    async def health(self):
        return await health(self.health_port)


@pytest.fixture
async def gateway(stage, monkeypatch):
    gateway = Gateway(stage, monkeypatch)
    await stage.restart(**gateway.settings, metrics_port=gateway.health_port)
    await stage.wait(5)
    return gateway


async def doctor_passes(stage, gateway):
    telegram = connect(stage.settings, stage.clock, Metrics())
    async with asyncio.timeout(30):
        return all([healthy async for _, healthy, _ in examine(telegram, gateway.url, None, None)])


async def test_an_old_error_with_an_update_in_flight_is_healthy(stage, gateway, player):
    gateway.refused = {1}
    player.type("/balance")
    await stage.wait(1)
    gateway.refused = set()
    await stage.wait(300)
    gateway.slow = {1}
    player.type("/balance")
    for _ in range(4):
        await stage.wait(1)
        assert await gateway.health() == (200, "ok\n")
    assert await doctor_passes(stage, gateway)
    state = await stage.telegram.call("getWebhookInfo", {})
    assert state["last_error_message"] == BAD_GATEWAY
    assert state["pending_update_count"] == 1


async def test_a_delivery_after_an_error_makes_it_old(stage, gateway, player):
    gateway.refused = {1}
    player.type("/balance")
    await stage.wait(1)
    gateway.refused = set()
    gateway.slow = {1}
    await stage.wait(8)
    for _ in range(3):
        player.type("/balance")
    for _ in range(14):
        await stage.wait(1)
        assert await gateway.health() == (200, "ok\n")


async def test_failing_retries_are_unhealthy_all_the_while(stage, gateway, player):
    gateway.refused = {1}
    player.type("/balance")
    for _ in range(30):
        await stage.wait(10)
        assert BAD_GATEWAY in (await gateway.health())[1]
    assert not await doctor_passes(stage, gateway)


async def test_one_update_that_keeps_failing_holds_timers_only_once(stage, gateway):
    (player,) = stage.group(1)
    gateway.refused = {9}
    stage.person(9).type("/balance")
    await stage.wait(65)
    await player.send("/play")
    await stage.wait(12)
    for finished in (1, 2, 3):
        stage.stack("KS 9H QD 9C")
        player.type("/bet 100")
        # Twenty seconds of betting and thirty of the turn, with a little for each redraw.
        await stage.wait(60)
        assert len(stage.stored.rounds()) == finished
    assert len(stage.world.updates) == 1


async def test_a_queue_that_grows_behind_a_failing_update_stops_no_timer(stage, gateway):
    (player,) = stage.group(1)
    stuck = stage.person(9)
    gateway.refused = {9}
    stuck.type("/balance")
    await stage.wait(130)
    await deal([player], "KS 9H QD 9C")
    for _ in range(12):
        stuck.type("/balance")
        await stage.wait(4)
    assert player.wallet == 1100


async def test_timers_go_on_in_silence_once_retries_are_far_apart(stage, gateway):
    (player,) = stage.group(1)
    await deal([player], "KS 9H QD 9C")
    gateway.refused = {9}
    stage.person(9).type("/balance")
    await stage.wait(100)
    assert stage.stored.rounds() == []
    await stage.wait(45)
    assert player.wallet == 1100


async def test_a_press_made_in_time_counts_when_its_retry_comes(stage, gateway):
    (player,) = stage.group(1)
    await deal([player], "KS 9H 2D 9C 9D")
    gateway.refused = {1}
    player.tap("action-hit")
    await stage.wait(40)
    gateway.refused = set()
    await stage.wait(25)
    assert stage.stored.moves() == ["hit"]
    assert player.wallet == 1100


async def test_a_press_that_comes_after_its_turn_changes_nothing(stage, gateway):
    late, other = people = stage.group(2)
    await deal(people, "KS KD 9H QS QD 9C 5D")
    gateway.refused = {1}
    late.tap("action-hit")
    await stage.wait(65)
    gateway.refused = set()
    await other.press("action-stand")
    await stage.wait(45)
    assert len(stage.stored.rounds()) == 1
    assert len(stage.world.updates) == 1
    await stage.wait(25)
    assert not stage.world.updates
    assert late.wallet == 1100


async def test_the_second_of_a_double_tap_takes_no_card_when_it_comes_late(stage, gateway, player):
    await player.deal("2S 9H 3D 2C 4C")
    data = button(player.table, "action-hit")
    stage.world.press(player.user, player.table, data)
    await stage.wait(0.1)
    gateway.refused = {1}
    stage.world.press(player.user, player.table, data)
    await stage.wait(65)
    gateway.refused = set()
    await stage.person(2).send("/balance")
    await stage.wait(65)
    assert not stage.world.updates
    assert stage.stored.moves() == ["hit"]


async def test_a_bet_that_comes_minutes_late_is_not_placed(stage, gateway):
    late, other = stage.group(2)
    await late.private.send("/start")
    gateway.refused = {1}
    late.type("/bet 500")
    await stage.wait(130)
    gateway.refused = set()
    await other.private.send("/bonus")
    assert other.wallet == 1200
    await stage.wait(120)
    assert says(stage.telegram.writes(late.chat)[-1].parameters["text"], "bad-bet-late")
    assert late.wallet == 1000
