"""The HTTP client under the Bot API's calls."""

import asyncio
import sys
import time

import pytest
from aiohttp import web
from telegram.error import NetworkError

from bot.app import listening
from bot.demo.world import TOKEN
from handlers.client.transport import Transport, plain_data
from tests.support.program import free_port


@pytest.fixture
async def transport():
    async with Transport(proxy=None, on_refusal=print) as opened:
        yield opened


async def test_a_call_is_cancelled_however_near_its_reply_is(transport):
    async def answer(_):
        return web.json_response({"ok": True, "result": True})

    app = web.Application()
    app.router.add_post("/getMe", answer)
    async with listening(app, "127.0.0.1", 0) as port:
        url = f"http://127.0.0.1:{port}/getMe"
        for steps in [*range(12)] * 20:
            call = asyncio.create_task(transport.post(url, plain_data({})))
            for _ in range(steps):
                await asyncio.sleep(0)
                # The client's own thread goes on while the loop stands still.
                time.sleep(0.0001)  # noqa: ASYNC251
            was_running = call.cancel()
            await asyncio.wait([call])
            assert call.cancelled() == was_running


async def test_a_refused_connection_names_its_cause_and_not_the_token(transport):
    with pytest.raises(NetworkError, match="refused") as failure:
        await transport.post(f"http://127.0.0.1:{free_port()}/bot{TOKEN}/getMe", plain_data({}))
    assert TOKEN.partition(":")[2] not in str(failure.value)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep their own certificates")
async def test_a_host_without_certificates_is_told_so(monkeypatch, tmp_path):
    (tmp_path / "none.pem").touch()
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    with pytest.raises(NetworkError, match="No CA certificates"):
        await Transport(proxy=None, on_refusal=print).initialize()
