"""`demo`: the emulator and its page, with the real bot pointed at them."""

from contextlib import AsyncExitStack, suppress
from pathlib import Path

from aiohttp import web
from pydantic import SecretStr

from bot.app import listening, serve, use_own_texts
from bot.clock import Clock
from bot.demo.bot_api import BotApi
from bot.demo.chat_page import GROUP_ID, PLAYERS, ChatPage
from bot.demo.world import TOKEN, World
from bot.settings import Settings
from handlers.client.errors import FatalError
from storage import command_lists, key_values, tables, tournaments
from storage.database import open_database
from storage.tables import Place

_HOST = "127.0.0.1"
_DATABASE = Path("data/demo.db")


async def serve_demo(
    settings: Settings, port: int, database: Path | None, round_trip: float
) -> None:
    # A bad file stops the demo before its address is printed.
    use_own_texts(settings)
    clock = Clock()
    path = database or _DATABASE
    visitor = PLAYERS[0]
    world = World(clock)
    app = web.Application()
    page = ChatPage(world, settings.policy.language or visitor.language)
    app.add_routes([*BotApi(world, round_trip).routes(), *page.routes()])
    async with AsyncExitStack() as stack:
        async with open_database(path) as stored:
            last_port = int(await stored.read(lambda sql: key_values.number(sql, "demo_port")))
            bound = 0
            if last_port and not port:
                # So that a page that is still open comes back to life.
                with suppress(FatalError):
                    bound = await stack.enter_async_context(listening(app, _HOST, last_port))
            bound = bound or await stack.enter_async_context(listening(app, _HOST, port))
            await stored.write(lambda sql: key_values.save(sql, "demo_port", bound))
            # The emulated chats start empty.
            await stored.write(tables.forget_messages)
            await stored.write(tournaments.forget_messages)
            await stored.write(command_lists.forget_taken)
            own = await stored.read(lambda sql: tables.at(sql, Place(visitor.id)))
        url = f"http://{_HOST}:{bound}"
        print(f"The demo is at {url}/ (Ctrl+C stops it)", flush=True)
        if not (own and own.table.record):
            world.say(visitor, world.chats[visitor.id], "/start")
        world.add_bot(visitor, world.chats[GROUP_ID])
        loopback = {
            "bot_token": SecretStr(TOKEN),
            "bot_api_url": url,
            "bot_proxy": None,
            "webhook_url": None,
            "backup_keep": 0,
            "metrics_port": None,
            "port": None,
            "verify_url": f"{url}/verify.html",
            "database_path": path,
            "admin_ids": frozenset([visitor.id]),
        }
        await serve(settings.model_copy(update=loopback), clock)
