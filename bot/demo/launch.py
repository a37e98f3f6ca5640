"""`demo`: the emulator and its page, with the real bot pointed at them."""

from pathlib import Path

from aiohttp import web
from pydantic import SecretStr

from bot.app import listening, serve
from bot.clock import Clock
from bot.demo.bot_api import BotApi
from bot.demo.chat_page import PLAYERS, ChatPage
from bot.demo.world import TOKEN, World
from bot.settings import Settings

_HOST = "127.0.0.1"
_DATABASE = Path("data/demo.db")


async def serve_demo(settings: Settings, port: int, database: Path | None) -> None:
    clock = Clock()
    world = World(clock)
    app = web.Application()
    app.add_routes([*BotApi(world).routes(), *ChatPage(world).routes()])
    async with listening(app, _HOST, port) as bound:
        url = f"http://{_HOST}:{bound}"
        print(f"The demo is at {url}/ (Ctrl+C stops it)", flush=True)
        world.say(PLAYERS[0], world.chats[PLAYERS[0].id], "/start")
        loopback = {
            "bot_token": SecretStr(TOKEN),
            "bot_api_url": url,
            "bot_proxy": None,
            "webhook_url": None,
            "metrics_port": None,
            "database_path": database or _DATABASE,
            "admin_ids": frozenset([PLAYERS[0].id]),
        }
        await serve(settings.model_copy(update=loopback), clock)
