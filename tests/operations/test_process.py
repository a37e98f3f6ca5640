"""The bot as its own process: signals, locks, proxies, webhooks, metrics and logs."""

import asyncio
import logging
import signal
import socket
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress

import aiohttp
import pytest

from bot.clock import Clock
from bot.demo.world import TOKEN, User
from bot.logs import start_logging
from tests.support.program import free_port, health, running, until
from tests.support.stage import button, is_table
from tests.support.telegram import SILENT, FaultyTelegram, flood_wait

PLAYER = User(1, "Игрок")


@pytest.fixture
async def telegram():
    async with FaultyTelegram(Clock()).serving() as served:
        yield served


def bot(telegram, **settings):
    return running(
        **{"bot_token": TOKEN, "bot_api_url": telegram.url, "database_path": "bot.db"} | settings
    )


async def open_table(telegram, user=PLAYER):
    chat = telegram.world.chat(user.id)
    telegram.world.say(user, chat, "/bet 100")
    return await until(lambda: next(filter(is_table, chat.messages.values()), None))


async def ending(process):
    output, _ = await asyncio.wait_for(process.communicate(), 30)
    return process.returncode, output.decode()


async def test_sigterm_finishes_what_was_accepted(telegram):
    async with bot(telegram, log_level="debug") as process:
        users = [User(number, "Игрок") for number in range(1, 31)]
        tables = await asyncio.gather(*(open_table(telegram, user) for user in users))
        telegram.fail("editMessageText", SILENT)
        presses = [
            telegram.world.press(user, table, button(table, "Раздать"))
            for user, table in zip(users, tables, strict=True)
        ]
        await until(lambda: any(press.toast is not None for press in presses), pause=0.001)
        process.send_signal(signal.SIGTERM)
        status, output = await ending(process)
    assert (status, "Traceback" in output, TOKEN in output) == (0, False, False)
    assert all(press.toast is not None for press in presses)
    with closing(sqlite3.connect("bot.db")) as sql:
        assert sql.execute(
            "SELECT count(DISTINCT player_id) FROM transfers WHERE table_id"
        ).fetchone() == (30,)


async def test_a_second_copy_refuses_to_start(telegram):
    async with bot(telegram):
        await open_table(telegram)
        async with bot(telegram) as second:
            status, output = await ending(second)
        assert (status, "another copy of the bot" in output) == (1, True)
        await open_table(telegram, User(2, "Игрок"))


@pytest.mark.parametrize("in_mid_run", [False, True])
async def test_a_revoked_token_ends_the_process(telegram, in_mid_run):
    async with bot(telegram) as process:
        if in_mid_run:
            await open_table(telegram)
        telegram.token = "a new one"
        telegram.world.say(PLAYER, telegram.world.chat(1), "/balance")
        status, output = await ending(process)
    assert (status, "was revoked" in output) == (1, True)
    assert TOKEN not in output
    assert "Traceback" not in output


async def test_webhooks_need_the_secret(telegram):
    port = free_port()
    url = f"http://127.0.0.1:{port}/hook"
    async with (
        bot(telegram, webhook_url=url, webhook_secret="s3cret", webhook_port=port),
        aiohttp.ClientSession() as http,
    ):
        webhook = await until(lambda: telegram.webhook)
        assert (webhook["url"], webhook["secret_token"]) == (url, "s3cret")
        chat = telegram.world.chat(1)
        telegram.world.say(PLAYER, chat, "/bonus")
        update = telegram.world.updates[-1]
        await until(lambda: not telegram.world.updates)

        async def post(body, secret):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
            async with http.post(url, json=body, headers=headers) as response:
                return response.status

        assert [await post(update, secret) for secret in (None, "wrong", "тайна")] == [403] * 3
        assert await post([], "s3cret") == 400
        assert [await post(update, "s3cret") for _ in range(2)] == [200, 200]
        with closing(sqlite3.connect("bot.db")) as sql:
            assert sql.execute("SELECT balance FROM players").fetchall() == [(2400,)]
        await until(lambda: len(chat.messages) == 2)
    assert "getUpdates" not in [call.method for call in telegram.calls]


@asynccontextmanager
async def proxy(scheme, greetings):
    """A proxy that relays to loopback only, and notes the credentials that it was given."""

    async def pipe(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def socks5(reader, writer):
        await reader.readexactly((await reader.readexactly(2))[1])
        writer.write(b"\x05\x02")
        user = await reader.readexactly((await reader.readexactly(2))[1])
        greetings.append(user + b":" + await reader.readexactly((await reader.readexactly(1))[0]))
        writer.write(b"\x01\x00")
        request = await reader.readexactly(10)
        assert socket.inet_ntoa(request[4:8]) == "127.0.0.1"
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        return int.from_bytes(request[8:]), b""

    async def http(reader, _):
        head = await reader.readuntil(b"\r\n\r\n")
        greetings.append(b"user:password" if b"Basic dXNlcjpwYXNzd29yZA==" in head else head)
        return int(head.split(b"http://127.0.0.1:")[1].split(b"/")[0]), head

    async def serve(reader, writer):
        port, head = await {"socks5": socks5, "http": http}[scheme](reader, writer)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        far_writer.write(head)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    yield f"{scheme}://user:password@127.0.0.1:{server.sockets[0].getsockname()[1]}"
    server.close()


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_calls_go_through_the_proxy(telegram, scheme):
    greetings = []
    async with proxy(scheme, greetings) as address, bot(telegram, bot_proxy=address):
        await open_table(telegram)
    assert len(greetings) >= 2
    assert set(greetings) == {b"user:password"}


async def test_metrics_health_and_the_log(telegram):
    port = free_port()
    async with bot(telegram, metrics_port=port) as process, aiohttp.ClientSession() as http:

        async def get(path):
            async with http.get(f"http://127.0.0.1:{port}{path}") as response:
                return response.status, await response.text()

        telegram.fail("sendMessage", flood_wait(1))
        table = await open_table(telegram)
        press = telegram.world.press(PLAYER, table, button(table, "Раздать"))
        await until(lambda: press.toast is not None)
        telegram.world.say(PLAYER, table.chat, "/leave")
        telegram.world.say(PLAYER, telegram.world.chat(-1, "group"), "/bet 10")
        await until(lambda: len(telegram.world.chats[-1].messages) == 2)
        assert await get("/health") == (200, "ok\n")
        _, metrics = await get("/metrics")
        for line in (
            "presses_total 1.0",
            "flood_waits_total 1.0",
            "live_tables 1.0",
            "seconds_count 1.0",
        ):
            assert line in metrics
        assert 'blackjack_queue_depth{queue="writes"}' in metrics

        with closing(sqlite3.connect("bot.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            press = telegram.world.press(PLAYER, table, "any button")
            await until(lambda: press.toast)
            assert (await get("/health"))[0] == 503
        process.terminate()
        _, output = await ending(process)
    assert "Round settled: chat=1 round=1" in output


def test_no_secret_reaches_the_log_even_in_a_traceback(capsys, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging("INFO", [TOKEN])
    failure = ValueError(f"/bot{TOKEN}/getMe and /bot{TOKEN.replace(':', '%3A')}/getMe")
    logging.getLogger("telegram").error("Calling %s", TOKEN, exc_info=failure)
    sys.excepthook(ValueError, failure, None)
    logging.captureWarnings(capture=False)
    output = capsys.readouterr().err
    assert (output.count("[secret]"), TOKEN.partition(":")[2] in output) == (5, False)


@pytest.mark.parametrize("mishap", ["removed", "cannot deliver"])
async def test_health_tells_of_a_dead_webhook(telegram, mishap):
    port = free_port()
    metrics = free_port()
    url = f"http://127.0.0.1:{port if mishap == 'removed' else free_port()}/hook"
    settings = {"webhook_url": url, "webhook_secret": "s3cret", "webhook_port": port}
    async with bot(telegram, metrics_port=metrics, **settings):
        await until(lambda: telegram.webhook)
        if mishap == "removed":
            await open_table(telegram)
            assert await health(metrics) == (200, "ok\n")
            await telegram.call("deleteWebhook", {})
        else:
            telegram.world.say(PLAYER, telegram.world.chat(1), "/balance")
        async with asyncio.timeout(30):
            while True:
                status, reason = await health(metrics)
                if mishap in reason:
                    break
                await asyncio.sleep(0.2)
        assert status == 503
