"""The routes behind the demo's page: what the chats hold, and what the visitor does in them."""

import asyncio
import itertools
from functools import partial
from pathlib import Path

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from bot.demo.world import BOT, Chat, Json, Message, Query, User, World
from bot.views.catalog import LANGUAGES, catalog

PLAYERS = [User(number, f"Игрок {number}") for number in range(1, 9)]
GROUP_ID = -1001
# Between the first two players, without the bot.
DIALOG_ID = 1002
_PAGE = Path(__file__).parent / "page"
# A wheel has a copy of the page that checks a round.
_VERIFY_PAGES = (_PAGE.parents[2] / "docs" / "verify.html", _PAGE / "verify.html")
_SHOWN_MESSAGES = 60
_WAIT_SECONDS = 15
_CHATTER_SECONDS = 2
_CHATTER = (
    "Кто сегодня играет?",
    "Я после работы",
    "Ого, вот это рука",
    "😄",
    "Ну кто так ставит!",
)
_ONLOOKER = User(100, "Зритель")


class _Act(BaseModel):
    player: int = Field(ge=1, le=len(PLAYERS))
    group: bool
    text: str = Field("", max_length=4096)
    message_id: int = 0
    data: str = ""
    reply_to: int = 0
    on: bool = False
    dialog: bool = False


class ChatPage:
    def __init__(self, world: World, default_language: str) -> None:
        self._world = world
        self._default_language = default_language
        # A page that outlives a restart must not take the new world for the one that it has seen.
        self._version = int(world.clock.now() * 1000)
        self._changed = asyncio.Event()
        self._chatter: asyncio.Task[None] | None = None
        world.watchers.append(self._note_change)
        group = world.chat(GROUP_ID, "supergroup")
        group.admins = {PLAYERS[0].id}
        group.bot_may_pin = True
        world.chat(DIALOG_ID).has_bot = False
        self._results: dict[int, list[Json]] = {}
        for player in PLAYERS:
            world.chat(player.id)

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/", partial(_page, _PAGE / "index.html")),
            web.get("/verify.html", partial(_page, next(filter(Path.exists, _VERIFY_PAGES)))),
            web.static("/page", _PAGE),
            web.get("/state", self._state),
            web.get(r"/file/{chat:-?\d+}/{message:\d+}", self._file),
            web.post("/say", self._say),
            web.post("/press", self._press),
            web.post("/search", self._search),
            web.post("/pick", self._pick),
            web.post("/chatter", self._switch_chatter),
        ]

    async def _state(self, request: web.Request) -> web.Response:
        """Waits for a change, if the page has seen the present version."""
        if request.query.get("seen") == str(self._version):
            await self._world.clock.wait(self._changed, _WAIT_SECONDS)
        world = self._world
        languages = {chat_id: self._language_in(chat_id) for chat_id in world.chats}
        chats = {
            chat.id: [
                _describe(message, languages)
                for message in list(chat.messages.values())[-_SHOWN_MESSAGES:]
            ]
            for chat in self._world.chats.values()
        }
        return web.json_response(
            {
                "version": self._version,
                "players": [player._asdict() for player in PLAYERS],
                "group": GROUP_ID,
                "dialog": DIALOG_ID,
                "bot": BOT["username"],
                "chatter": self._chatter is not None,
                "menus": {
                    f"{player.id} {chat_id}": world.menu(player, world.chats[chat_id])
                    for player in PLAYERS
                    for chat_id in (player.id, GROUP_ID)
                },
                "chats": chats,
            }
        )

    def _language_in(self, chat_id: int) -> str:
        """Only the bot knows a chat's language, but the chat's own list of commands shows it."""
        commands = self._world.menus.get(("chat", chat_id, None))
        if not commands:
            return self._default_language

        def is_in(language: str) -> bool:
            t = catalog(language)
            return all(t(f"command-{each['command']}") == each["description"] for each in commands)

        return next(filter(is_in, LANGUAGES), self._default_language)

    async def _file(self, request: web.Request) -> web.Response:
        chat = self._world.chats.get(int(request.match_info["chat"]))
        message = chat.messages.get(int(request.match_info["message"])) if chat else None
        if not message or not message.file:
            raise web.HTTPNotFound
        content_type = "image/png" if message.file.kind == "photo" else "application/json"
        return web.Response(body=message.file.content, content_type=content_type)

    async def _say(self, request: web.Request) -> web.Response:
        act, player, chat = await self._read(request)
        self._world.say(player, chat, act.text, reply_to=chat.messages.get(act.reply_to))
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        act, player, chat = await self._read(request)
        if act.message_id not in chat.messages:
            return web.json_response({})
        query = self._world.press(player, chat.messages[act.message_id], act.data)
        clock = self._world.clock
        while query.toast is None and clock.now() < query.at + _WAIT_SECONDS:
            await clock.wait(self._changed, 1)
        return web.json_response({"toast": query.toast, "alert": query.alert, "url": query.url})

    async def _search(self, request: web.Request) -> web.Response:
        act, player, _ = await self._read(request)
        search = self._world.search(player, act.text)
        clock = self._world.clock
        deadline = clock.now() + _WAIT_SECONDS
        while search.results is None and clock.now() < deadline:
            await clock.wait(self._changed, 0.05)
        self._results[player.id] = search.results or []
        return web.json_response({"results": self._results[player.id]})

    async def _pick(self, request: web.Request) -> web.Response:
        act, player, chat = await self._read(request)
        for result in self._results.get(player.id, []):
            if result["id"] == act.text:
                self._world.send_result(player, chat, result)
        return web.json_response({})

    async def _switch_chatter(self, request: web.Request) -> web.Response:
        act, _, _ = await self._read(request)
        if self._chatter:
            self._chatter.cancel()
        self._chatter = asyncio.create_task(self._chat_away()) if act.on else None
        return web.json_response({})

    async def _chat_away(self) -> None:
        for line in itertools.cycle(_CHATTER):
            self._world.say(_ONLOOKER, self._world.chats[GROUP_ID], line)
            await self._world.clock.sleep(_CHATTER_SECONDS)

    async def _read(self, request: web.Request) -> tuple[_Act, User, Chat]:
        # A page on another site cannot send this type without the browser asking first.
        if request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType
        try:
            act = _Act.model_validate_json(await request.read())
        except ValidationError as error:
            raise web.HTTPBadRequest(text=error.errors()[0]["msg"]) from None
        player = PLAYERS[act.player - 1]
        chat_id = GROUP_ID if act.group else player.id
        if act.dialog:
            chat_id = DIALOG_ID
        return act, player, self._world.chats[chat_id]

    def _note_change(self, _: Message | Query) -> None:
        self._version += 1
        self._changed.set()
        self._changed = asyncio.Event()


async def _page(path: Path, _: web.Request) -> web.FileResponse:
    return web.FileResponse(path)


def _author(message: Message) -> str:
    return message.author.name if message.author else str(BOT["first_name"])


def _describe(message: Message, languages: dict[int, str]) -> Json:
    # An inline table is in the language of whoever sent it.
    home = message.author if message.inline_id and message.author else message.chat
    file = message.file
    answered = message.reply_to
    return {
        "id": message.id,
        "author": message.author.id if message.author else None,
        "name": _author(message),
        "language": languages[home.id],
        "inline": bool(message.inline_id),
        "pinned": message.id in message.chat.pinned,
        "answers": answered and {"name": _author(answered), "text": answered.text},
        "runs": [run._asdict() for run in message.runs],
        "keyboard": message.keyboard,
        "file": file
        and {"kind": file.kind, "name": file.name, "url": f"/file/{message.chat.id}/{message.id}"},
    }
