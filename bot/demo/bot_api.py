"""The Bot API methods that the bot calls, refusing what Telegram refuses."""

import asyncio
import itertools
import math
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Any

import orjson
from aiohttp import web

from bot.demo.content import keyboard_of, runs_of
from bot.demo.errors import ApiError, bad_request
from bot.demo.webhook import Courier
from bot.demo.world import BOT, TOKEN, Chat, File, Json, Message, World
from bot.views.markup import length

__all__ = ["GROUP_WRITES_A_MINUTE", "PRIVATE_BURST", "ApiError", "BotApi", "bad_request"]

GROUP_WRITES_A_MINUTE = 20
# After these, a private chat takes one write a second.
PRIVATE_BURST = 20
_TOAST_LIMIT = 200
_BATCH_LIMIT = 100
_DESCRIPTION_LIMITS = {"description": 512, "short_description": 120}
_QUERY_SECONDS = 15
_DELETABLE_SECONDS = 48 * 60 * 60
_NESTED = ("reply_markup", "reply_parameters", "allowed_updates", "commands", "scope")


class BotApi:
    def __init__(self, world: World, round_trip: float = 0) -> None:
        self.world = world
        self.round_trip = round_trip
        self.token = TOKEN
        self.webhook: Json | None = None
        self._courier: Courier | None = None
        self._files: dict[str, File] = {}
        self._polls = 0
        self._methods: dict[str, Callable[[Json], Any]] = {
            "getMe": self._get_me,
            "getMyDescription": partial(self._get_description, "description"),
            "setMyDescription": partial(self._set_description, "description"),
            "getMyShortDescription": partial(self._get_description, "short_description"),
            "setMyShortDescription": partial(self._set_description, "short_description"),
            "answerInlineQuery": self._answer_search,
            "setWebhook": self._set_webhook,
            "deleteWebhook": lambda _: self._set_webhook(None),
            "getWebhookInfo": self._webhook_info,
            "setMyCommands": self._set_commands,
            "getChatMember": self._get_member,
            "getChatAdministrators": self._get_admins,
            "sendMessage": lambda call: self._send(call, None),
            "sendPhoto": lambda call: self._send(call, self._file(call["photo"])),
            "sendDocument": lambda call: self._send(call, self._file(call["document"])),
            "editMessageText": self._edit,
            "editMessageReplyMarkup": self._edit,
            "deleteMessage": self._delete,
            "pinChatMessage": partial(self._pin, "pin"),
            "unpinChatMessage": partial(self._pin, "unpin"),
            "answerCallbackQuery": self._answer,
        }

    @property
    def allowed_updates(self) -> list[str]:
        return self.world.allowed_updates

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/bot{token}/{method}", self.handle)]

    async def handle(self, request: web.Request) -> web.Response:
        call = await _parameters(request)
        await self._travel()
        try:
            if request.match_info["token"] != self.token:
                raise ApiError(HTTPStatus.UNAUTHORIZED, "Unauthorized")
            result = await self.call(request.match_info["method"], call)
            status = int(HTTPStatus.OK)
            reply = {"ok": True, "result": result}
        except ApiError as error:
            status = error.status
            reply = error.reply
        body = orjson.dumps(reply)
        await self._travel()
        return web.Response(status=status, body=body, content_type="application/json")

    async def call(self, method: str, call: Json) -> Any:
        if method == "getUpdates":
            return await self._get_updates(call)
        if method not in self._methods:
            raise ApiError(HTTPStatus.NOT_FOUND, "Not Found")
        return self._methods[method](call)

    async def _travel(self) -> None:
        if self.round_trip:
            await self._hold(asyncio.Event(), self.round_trip / 2)

    async def _hold(self, event: asyncio.Event, seconds: float) -> None:
        await self.world.clock.wait(event, seconds)

    async def _get_updates(self, call: Json) -> list[Json]:
        world = self.world
        if self.webhook:
            raise ApiError(
                HTTPStatus.CONFLICT, "Conflict: can't use getUpdates method while webhook is active"
            )
        world.allowed_updates = call.get("allowed_updates", world.allowed_updates)
        self._polls += 1
        poll = self._polls
        while world.updates and world.updates[0]["update_id"] < int(call.get("offset", 0)):
            world.confirm_first()
        world.drop_expired()
        # Ends any earlier poll.
        world.updates_arrived.set()
        timeout = float(call.get("timeout", 0))
        if timeout and not world.updates:
            world.updates_arrived = asyncio.Event()
            await self._hold(world.updates_arrived, timeout)
        if poll != self._polls:
            raise ApiError(HTTPStatus.CONFLICT, "Conflict: terminated by other getUpdates request")
        return list(itertools.islice(world.updates, int(call.get("limit", _BATCH_LIMIT))))

    def _get_me(self, _: Json) -> Json:
        return BOT | {
            "can_read_all_group_messages": not self.world.privacy_mode,
            "supports_inline_queries": self.world.inline_mode,
            "can_join_groups": self.world.joins_groups,
        }

    def _get_description(self, name: str, call: Json) -> Json:
        return {name: self.world.descriptions.get((name, call.get("language_code")), "")}

    def _set_description(self, name: str, call: Json) -> bool:
        if length(call[name]) > _DESCRIPTION_LIMITS[name]:
            raise bad_request("BOT_DESC_TOO_LONG")
        self.world.descriptions[name, call.get("language_code")] = call[name]
        return True

    def _answer_search(self, call: Json) -> bool:
        for result in call["results"]:
            keyboard_of(result)
            runs_of(result["input_message_content"], "message_text")
        search = self.world.searches.pop(call["inline_query_id"], None)
        if search is None:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        search.results = call["results"]
        return True

    def _set_webhook(self, call: Json | None) -> bool:
        """Succeeds without trying the address. Setting the same again keeps its retries."""
        if call == self.webhook:
            return True
        if self._courier:
            self._courier.stop()
        self.webhook = call
        self._courier = Courier(self.world, call) if call else None
        self.world.allowed_updates = (call or {}).get("allowed_updates", self.allowed_updates)
        return True

    def _webhook_info(self, _: Json) -> Json:
        self.world.drop_expired()
        return {
            "url": self.webhook["url"] if self.webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": len(self.world.updates),
            **(self._courier.last_error if self._courier else {}),
        }

    def _set_commands(self, call: Json) -> bool:
        scope = call.get("scope", {"type": "default"})
        language = call.get("language_code")
        self.world.menus[scope["type"], scope.get("chat_id"), language] = call["commands"]
        if scope["type"] in ("default", "chat") and not language:
            self.world.commands[scope.get("chat_id")] = call["commands"]
        return True

    def _get_member(self, call: Json) -> Json:
        chat = self._chat(call)
        # Telegram promises an answer only to a bot that is an admin.
        if not chat.bot_is_admin:
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return chat.member(int(call["user_id"]))

    def _get_admins(self, call: Json) -> list[Json]:
        chat = self._chat(call)
        return [chat.member(user_id) for user_id in sorted(chat.admins)]

    def _file(self, given: File | str) -> File:
        """An upload, or the id of an earlier one."""
        if isinstance(given, File):
            return self._files.setdefault(given.id, given)
        if given not in self._files:
            raise bad_request("wrong file identifier/HTTP URL specified")
        return self._files[given]

    def _send(self, call: Json, file: File | None) -> Json:
        chat = self._chat(call)
        topic_id = int(call.get("message_thread_id", 0))
        if topic_id and not chat.forum:
            raise bad_request("message thread not found")
        if file and not chat.media_allowed:
            raise bad_request(f"not enough rights to send {file.kind}s to the chat")
        self._admit_write(chat, topic_id)
        reply = call.get("reply_parameters", {})
        answered = chat.messages.get(reply.get("message_id"))
        if reply and not answered and not reply.get("allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
        chat.other_bot_wrote_last = False
        return self.world.post(
            chat,
            None,
            runs_of(call, "caption" if file else "text"),
            keyboard=keyboard_of(call),
            topic_id=topic_id,
            file=file,
            reply_to=answered,
            silent=call.get("disable_notification") in (True, "true"),
        ).to_json()

    def _edit(self, call: Json) -> Json | bool:
        if inline_id := call.get("inline_message_id"):
            sent = self.world.inline_messages.get(inline_id)
            if sent is None or sent.id not in sent.chat.messages:
                raise bad_request("MESSAGE_ID_INVALID")
            self._admit_write(sent.chat, sent.topic_id)
            self._change(sent, call)
            return True
        chat = self._chat(call, editing=True)
        message: Message | None = chat.messages.get(int(call["message_id"]))
        self._admit_write(chat, message.topic_id if message else 0)
        if message is None:
            raise bad_request("message to edit not found")
        if message.author or chat.migrated_to:
            raise bad_request("message can't be edited")
        self._change(message, call)
        return message.to_json()

    def _change(self, message: Message, call: Json) -> None:
        if message.file and "text" in call:
            raise bad_request("there is no text in the message to edit")
        content = (runs_of(call, "text") if "text" in call else message.runs, keyboard_of(call))
        if content == (message.runs, message.keyboard):
            raise bad_request("message is not modified")
        message.runs, message.keyboard = content
        self.world.announce(message)

    def _delete(self, call: Json) -> bool:
        message = self._chat(call).messages.get(int(call["message_id"]))
        if message is None:
            raise bad_request("message to delete not found")
        if message.author or self.world.clock.now() - message.date > _DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
        self.world.delete(message)
        return True

    def _pin(self, verb: str, call: Json) -> bool:
        chat = self._chat(call)
        message = chat.messages.get(int(call["message_id"]))
        if message is None:
            raise bad_request(f"message to {verb} not found")
        if chat.kind != "private" and not chat.bot_may_pin:
            raise bad_request("not enough rights to manage pinned messages in the chat")
        self.world.unpin(message)
        if verb == "pin":
            chat.pinned.append(message.id)
            self.world.notify(chat, BOT, pinned_message=message.to_json(nested=True))
        return True

    def _answer(self, call: Json) -> bool:
        if length(call.get("text", "")) > _TOAST_LIMIT:
            raise bad_request("MESSAGE_TOO_LONG")
        query = self.world.open_queries.pop(call["callback_query_id"], None)
        if query is None or self.world.clock.now() - query.at > _QUERY_SECONDS:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        query.toast = call.get("text", "")
        query.alert = call.get("show_alert", False)
        query.url = call.get("url")
        self.world.announce(query)
        return True

    def _chat(self, call: Json, *, editing: bool = False) -> Chat:
        chat = self.world.chats.get(int(call["chat_id"]))
        if chat is None or not chat.has_bot:
            raise bad_request("chat not found")
        if chat.refusal:
            raise ApiError(*chat.refusal)
        if chat.migrated_to and not editing:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise ApiError(HTTPStatus.BAD_REQUEST, description, migrate_to_chat_id=chat.migrated_to)
        return chat

    def _admit_write(self, chat: Chat, topic_id: int) -> None:
        if topic_id in chat.topic_refusals:
            raise bad_request(chat.topic_refusals[topic_id])
        now = self.world.clock.now()
        recent = chat.recent_writes
        if chat.kind == "private":
            _refuse_until(chat.rested_at - (PRIVATE_BURST - 1), now)
            chat.rested_at = max(chat.rested_at, now) + 1
            return
        while recent and recent[0] <= now - 60:
            recent.popleft()
        if len(recent) >= GROUP_WRITES_A_MINUTE:
            _refuse_until(recent[0] + 60, now)
        recent.append(now)


def _refuse_until(allowed_at: float, now: float) -> None:
    wait = math.ceil(allowed_at - now)
    if wait > 0:
        description = f"Too Many Requests: retry after {wait}"
        raise ApiError(HTTPStatus.TOO_MANY_REQUESTS, description, retry_after=wait)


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
