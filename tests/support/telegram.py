"""The emulator with a log of calls, injected faults, and events that the demo does not need."""

import asyncio
import math
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from aiohttp import web

from bot.app import listening
from bot.demo.bot_api import ApiError, BotApi, bad_request
from bot.demo.world import BOT, Chat, User, World
from tests.support.conformance import faults_in

# A call that is not answered until the clock has moved an hour.
HANGING = "hanging"
WRITES = ("sendMessage", "sendPhoto", "sendDocument", "editMessageText", "editMessageReplyMarkup")
BLOCKED = (403, "Forbidden: bot was blocked by the user")
KICKED = (403, "Forbidden: bot was kicked from the supergroup chat")
BAD_GATEWAY = ApiError(502, "Bad Gateway")
# The sender that Telegram gives to the messages of every anonymous admin.
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
_STICKER = {
    "file_id": "sticker",
    "file_unique_id": "sticker",
    "type": "regular",
    "width": 512,
    "height": 512,
    "is_animated": False,
    "is_video": False,
    "emoji": "👍",
}

# Faults besides an ApiError. "Landed" means that the call took effect, but no reply came.
DROPPED = "dropped"
LANDED_THEN_DROPPED = "landed"
LANDED_THEN_SILENT = "timed out"
SILENT = "silent"


def flood_wait(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class Call(NamedTuple):
    method: str
    parameters: dict
    at: float
    status: int


class _HangUpError(Exception):
    pass


@dataclass(eq=False)
class _Chat(Chat):
    # They are admins whether or not they are in `admins` too.
    anonymous_admins: set[int] = field(default_factory=set)
    # The description of the 400 that every send and edit gets. Other calls work.
    write_refusal: str | None = None

    def member(self, user_id):
        member = super().member(user_id)
        if user_id in self.anonymous_admins:
            status = member["status"] if user_id in self.admins else "administrator"
            member |= {"status": status, "is_anonymous": True}
        return member


class _World(World):
    def chat(self, chat_id, kind="private", *, forum=False):
        if chat_id not in self.chats:
            self.chats[chat_id] = _Chat(chat_id, kind, self._first_message_id, forum)
        return self.chats[chat_id]

    def say(self, user, chat, *arguments, **extra):
        if user.id in chat.anonymous_admins:
            extra = {"from": ANONYMOUS, "sender_chat": chat.to_json()} | extra
        return super().say(user, chat, *arguments, **extra)


class FaultyTelegram(BotApi):
    def __init__(self, clock):
        super().__init__(_World(clock))
        self.calls = []
        self.choose_fault = self._planned_fault
        # Requests that the published API does not allow.
        self.malformed = []
        # Calls that wait for the clock or for an update.
        self.held = set()
        self.down = False
        # Until then, every new message in any private chat gets a 429.
        self._flooded_until = 0
        # Statuses and bodies that the next polls get, whatever they ask.
        self.raw_replies = []
        self._planned = []
        self._repeats = []
        # The offset of the last poll, and when it began.
        self._last_poll = (None, 0)

    @asynccontextmanager
    async def serving(self):
        app = web.Application()
        app.add_routes(self.routes())
        async with listening(app, "127.0.0.1", 0) as port:
            self.url = f"http://127.0.0.1:{port}"
            yield self
            self._set_webhook(None)
            self.world.updates_arrived.set()

    def fail(self, method, fault, times=1, chat=None):
        self._planned += [(method, chat and chat.id, fault)] * times

    def forget_planned_faults(self):
        self._planned.clear()

    def writes(self, chat):
        return [
            c for c in self.calls if c.method in WRITES and self._chat_of(c.parameters) == chat.id
        ]

    def _chat_of(self, call):
        inline = self.world.inline_messages.get(call.get("inline_message_id"))
        return inline.chat.id if inline else int(call.get("chat_id", 0))

    async def handle(self, request):
        if self.raw_replies and request.match_info["method"] == "getUpdates":
            status, body = self.raw_replies.pop(0)
            return web.Response(status=status, body=body)
        try:
            return await super().handle(request)
        except _HangUpError:
            if request.transport:
                request.transport.abort()
            return web.Response()

    async def call(self, method, call):
        self.check(method, call)
        status = 200
        fault = BAD_GATEWAY if self.down else self.choose_fault(method, call)
        try:
            if fault == HANGING:
                await self._hold(asyncio.Event(), 3600)
            if isinstance(fault, ApiError):
                raise fault
            if fault not in (DROPPED, SILENT):
                result = await super().call(method, call)
        except ApiError as error:
            status = error.status
            raise
        finally:
            self.log(Call(method, call, self.world.clock.now(), status))
        if fault in (SILENT, LANDED_THEN_SILENT):
            await asyncio.sleep(30)
        if fault:
            raise _HangUpError
        return result

    async def _hold(self, event, seconds):
        task = asyncio.current_task()
        self.held.add(task)
        try:
            await super()._hold(event, seconds)
        finally:
            self.held.discard(task)

    def _get_admins(self, call):
        return [admin for admin in super()._get_admins(call) if not admin.get("is_anonymous")]

    def _admit_write(self, chat, topic_id):
        if chat.write_refusal:
            raise bad_request(chat.write_refusal)
        super()._admit_write(chat, topic_id)

    def _send(self, call, file):
        wait = math.ceil(self._flooded_until - self.world.clock.now())
        if wait > 0 and int(call["chat_id"]) > 0:
            raise flood_wait(wait)
        return super()._send(call, file)

    def limit_broadcasts(self, seconds):
        """The whole bot has written to too many people."""
        self._flooded_until = self.world.clock.now() + seconds

    def check(self, method, call):
        self.malformed += faults_in(method, call)

    def log(self, call):
        self.calls.append(call)

    def _planned_fault(self, method, call):
        for planned in self._planned:
            if planned[0] == method and planned[1] in (None, self._chat_of(call)):
                self._planned.remove(planned)
                return planned[2]
        return None

    def repeat(self, update):
        """Deliver an update again, as after a lost confirmation."""
        self._repeats.append(update)
        self.world.push(message={})

    async def _get_updates(self, call):
        updates = await super()._get_updates(self._throttled(call))
        if self.down:
            raise BAD_GATEWAY
        if updates:
            updates = self._repeats + updates
            self._repeats = []
        return updates

    def _throttled(self, call):
        """The server slows down a client that polls with one offset in quick succession."""
        last_offset, last_began = self._last_poll
        offset, now = self._last_poll = int(call.get("offset", 0)), self.world.clock.now()
        if offset != last_offset or now >= last_began + 3:
            return call
        limit = {"limit": 1} if now < last_began + 0.5 else {}
        return call | limit | {"timeout": max(int(call.get("timeout", 0)), 3)}

    def go_down(self):
        """Every call gets a 502 until `down` is cleared, the poll that waits included."""
        self.down = True
        self.world.updates_arrived.set()

    def service_message(self, chat, **content):
        return self.world.notify(chat, _owner(chat).to_json(), **content)

    def edit(self, message, text):
        """A person edits their own message."""
        edited = {"text": text, "edit_date": int(self.world.clock.now())}
        return self.world.push(edited_message=message.to_json() | edited)

    def remove_bot(self, chat, refusal):
        chat.refusal = refusal
        member = {"status": "kicked", "user": BOT}
        return self.world.push(my_chat_member={"chat": chat.to_json(), "new_chat_member": member})

    def promote_bot(self, chat, *, may_pin=True):
        """Makes the bot an admin, or changes its rights as one."""
        before = {"status": "administrator" if chat.bot_is_admin else "member", "user": BOT}
        after = {"status": "administrator", "user": BOT, "can_pin_messages": may_pin}
        chat.bot_is_admin = True
        chat.bot_may_pin = may_pin
        change = {
            "chat": chat.to_json(),
            "from": _owner(chat).to_json(),
            "date": int(self.world.clock.now()),
            "old_chat_member": before,
            "new_chat_member": after,
        }
        return self.world.push(my_chat_member=change)

    def turn_topics_off(self, chat):
        """No update tells of it. All messages are then in one list, and none names a topic."""
        chat.forum = False
        for message in chat.messages.values():
            message.topic_id = 0

    def send_sticker(self, person):
        """A message with no text. In a group, privacy mode hides it like any chatter."""
        message = self.world.post(person.chat, person.user, [], topic_id=person.topic)
        if self.world.reaches_bot(message):
            content = message.to_json()
            del content["text"]
            self.world.push(message=content | {"sticker": _STICKER})
        return message

    def set_member(self, person, status, **rights):
        member = {"status": status, "user": person.user.to_json(), **rights}
        change = {"chat": person.chat.to_json(), "date": int(self.world.clock.now())}
        self.world.push(chat_member=change | {"new_chat_member": member})

    def upgrade(self, chat, new_id, *, announce=True, join_first=True):
        """Turn a group into a supergroup. The bot is told that it joined the new one."""
        new = self.world.chat(new_id, "supergroup")
        new.admins = chat.admins
        chat.migrated_to = new_id
        new.anonymous_admins = chat.anonymous_admins
        new.bot_may_pin = chat.bot_may_pin
        if announce:
            if join_first:
                self.world.join(_owner(chat), new)
            self.service_message(chat, migrate_to_chat_id=new_id)
            self.service_message(new, migrate_from_chat_id=chat.id)
            if not join_first:
                self.world.join(_owner(chat), new)
        return new


def _owner(chat):
    return User(min(chat.admins, default=1), "Владелец")
