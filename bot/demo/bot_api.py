"""The Bot API methods that the bot calls, refusing what Telegram refuses."""

import asyncio
import contextlib
import itertools
import math
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import orjson
from aiohttp import web

from bot.demo.markup import MarkupError, Run, parse_html
from bot.demo.world import BOT, TOKEN, Chat, File, Json, Message, World

GROUP_WRITES_A_MINUTE = 20
_TEXT_LIMIT = 4096
_CAPTION_LIMIT = 1024
_ENTITY_LIMIT = 100
_TOAST_LIMIT = 200
_DATA_LIMIT = 64
_ROW_LIMIT = 8
_BATCH_LIMIT = 100
_QUERY_SECONDS = 15
_NESTED = ("reply_markup", "reply_parameters", "allowed_updates", "commands", "scope")


class ApiError(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.reply = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.reply["parameters"] = parameters


def bad_request(description: str) -> ApiError:
    return ApiError(HTTPStatus.BAD_REQUEST, f"Bad Request: {description}")


class BotApi:
    def __init__(self, world: World) -> None:
        self.world = world
        self.token = TOKEN
        self.webhook: Json | None = None
        self.allowed_updates: list[str] = []
        self._polls = 0
        self._methods: dict[str, Callable[[Json], Any]] = {
            "getMe": lambda _: BOT,
            "setWebhook": self._set_webhook,
            "deleteWebhook": lambda _: self._set_webhook(None),
            "setMyCommands": self._set_commands,
            "getChatMember": self._get_member,
            "sendMessage": lambda call: self._send(call, None),
            "sendPhoto": lambda call: self._send(call, call["photo"]),
            "sendDocument": lambda call: self._send(call, call["document"]),
            "editMessageText": self._edit,
            "editMessageReplyMarkup": self._edit,
            "answerCallbackQuery": self._answer,
        }

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/bot{token}/{method}", self.handle)]

    async def handle(self, request: web.Request) -> web.Response:
        try:
            if request.match_info["token"] != self.token:
                raise ApiError(HTTPStatus.UNAUTHORIZED, "Unauthorized")
            result = await self.call(request.match_info["method"], await _parameters(request))
            status, reply = int(HTTPStatus.OK), {"ok": True, "result": result}
        except ApiError as error:
            status, reply = error.status, error.reply
        return web.Response(
            status=status, body=orjson.dumps(reply), content_type="application/json"
        )

    async def call(self, method: str, call: Json) -> Any:
        if method == "getUpdates":
            return await self._get_updates(call)
        if method not in self._methods:
            raise ApiError(HTTPStatus.NOT_FOUND, "Not Found")
        return self._methods[method](call)

    async def _get_updates(self, call: Json) -> list[Json]:
        world = self.world
        if self.webhook:
            raise ApiError(
                HTTPStatus.CONFLICT, "Conflict: can't use getUpdates method while webhook is active"
            )
        self.allowed_updates = call.get("allowed_updates", self.allowed_updates)
        self._polls = poll = self._polls + 1
        while world.updates and world.updates[0]["update_id"] < int(call.get("offset", 0)):
            world.updates.popleft()
        world.updates_arrived.set()
        if not world.updates:
            world.updates_arrived.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(float(call.get("timeout", 0))):
                    await world.updates_arrived.wait()
        if poll != self._polls:
            raise ApiError(HTTPStatus.CONFLICT, "Conflict: terminated by other getUpdates request")
        return list(itertools.islice(world.updates, _BATCH_LIMIT))

    def _set_webhook(self, call: Json | None) -> bool:
        self.webhook = call
        return True

    def _set_commands(self, call: Json) -> bool:
        self.world.commands[call.get("scope", {}).get("chat_id")] = call["commands"]
        return True

    def _get_member(self, call: Json) -> Json:
        user_id = int(call["user_id"])
        status = "creator" if user_id in self._chat(call).admins else "member"
        return {"status": status, "user": {"id": user_id, "is_bot": False, "first_name": ""}}

    def _send(self, call: Json, file: File | None) -> Json:
        chat = self._chat(call)
        if chat.migrated_to:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise ApiError(HTTPStatus.BAD_REQUEST, description, migrate_to_chat_id=chat.migrated_to)
        topic_id = int(call.get("message_thread_id", 0))
        if topic_id and not chat.forum:
            raise bad_request("message thread not found")
        self._admit_write(chat, topic_id)
        reply = call.get("reply_parameters")
        if (
            reply
            and reply["message_id"] not in chat.messages
            and not reply.get("allow_sending_without_reply")
        ):
            raise bad_request("message to be replied not found")
        runs = _runs(call, "caption", _CAPTION_LIMIT) if file else _runs(call, "text", _TEXT_LIMIT)
        return self.world.post(
            chat, None, runs, keyboard=_keyboard(call), topic_id=topic_id, file=file
        ).to_json()

    def _edit(self, call: Json) -> Json:
        chat = self._chat(call)
        message: Message | None = chat.messages.get(int(call["message_id"]))
        self._admit_write(chat, message.topic_id if message else 0)
        if message is None:
            raise bad_request("message to edit not found")
        if message.author or chat.migrated_to:
            raise bad_request("message can't be edited")
        if message.file and "text" in call:
            raise bad_request("there is no text in the message to edit")
        content = (
            _runs(call, "text", _TEXT_LIMIT) if "text" in call else message.runs,
            _keyboard(call),
        )
        if content == (message.runs, message.keyboard):
            raise bad_request("message is not modified")
        message.runs, message.keyboard = content
        self.world.announce(message)
        return message.to_json()

    def _answer(self, call: Json) -> bool:
        if _length(call.get("text", "")) > _TOAST_LIMIT:
            raise bad_request("MESSAGE_TOO_LONG")
        query = self.world.open_queries.pop(call["callback_query_id"], None)
        if query is None or self.world.clock.now() - query.at > _QUERY_SECONDS:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        query.toast = call.get("text", "")
        self.world.announce(query)
        return True

    def _chat(self, call: Json) -> Chat:
        chat = self.world.chats.get(int(call["chat_id"]))
        if chat is None:
            raise bad_request("chat not found")
        if chat.refusal:
            raise ApiError(*chat.refusal)
        return chat

    def _admit_write(self, chat: Chat, topic_id: int) -> None:
        if topic_id in chat.topic_refusals:
            raise bad_request(chat.topic_refusals[topic_id])
        if chat.kind == "private":
            return
        now, recent = self.world.clock.now(), chat.recent_writes
        while recent and recent[0] <= now - 60:
            recent.popleft()
        if len(recent) >= GROUP_WRITES_A_MINUTE:
            wait = math.ceil(recent[0] + 60 - now)
            raise ApiError(
                HTTPStatus.TOO_MANY_REQUESTS,
                f"Too Many Requests: retry after {wait}",
                retry_after=wait,
            )
        recent.append(now)


async def _parameters(request: web.Request) -> Json:
    call: Json = {}
    if request.content_type == "application/json":
        return dict(orjson.loads(await request.read()))
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file:
                call[name] = File(name, value.filename, value.file.read())
        else:
            call[name] = orjson.loads(value) if name in _NESTED else value
    return call


def _length(text: str) -> int:
    """In UTF-16 units, as Telegram counts."""
    return len(text.encode("utf-16-le")) // 2


def _runs(call: Json, name: str, limit: int) -> list[Run]:
    text = call.get(name, "")
    try:
        runs, entities = parse_html(text) if call.get("parse_mode") == "HTML" else ([Run(text)], 0)
    except MarkupError as error:
        raise bad_request(f"can't parse entities: {error}") from None
    plain = "".join([run.text for run in runs])
    if name == "text" and not plain.strip():
        raise bad_request("message text is empty")
    if _length(plain) > limit:
        raise bad_request("message is too long")
    if entities > _ENTITY_LIMIT:
        raise bad_request("ENTITIES_TOO_LONG")
    return runs


def _keyboard(call: Json) -> list[list[Json]]:
    rows: list[list[Json]] = call.get("reply_markup", {}).get("inline_keyboard", [])
    for row in rows:
        if len(row) > _ROW_LIMIT:
            raise bad_request("reply markup is too long")
        if not all(
            button["text"] and 0 < len(button["callback_data"].encode()) <= _DATA_LIMIT
            for button in row
        ):
            raise bad_request("BUTTON_DATA_INVALID")
    return rows
