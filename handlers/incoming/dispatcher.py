"""Takes each update to its handler, and sees that every press is answered."""

import asyncio
import logging
import time
from collections.abc import Iterable
from functools import partial
from typing import TypeAlias

from bot.casino import inbox
from bot.casino.origin import Link, Origin
from bot.casino.players import profile
from bot.casino.service import Casino
from bot.casino.table import play
from bot.views.parsing import button_data
from bot.views.parsing.button_data import MenuButton, TableButton
from bot.views.screen import Screen, Toast, fits_a_group
from bot.views.table.toasts import press_toast, told_at
from handlers.anonymous_admins import AnonymousAdmins
from handlers.client.api import Telegram
from handlers.commands import COMMANDS, INLINE_COMMANDS, Command
from handlers.delivery.answers import owning_up, private_link, reply_to
from handlers.delivery.outbox import Outbox
from handlers.incoming.chat_events import ChatEvents
from handlers.incoming.events import Event, Json, Pressed, Searched, Typed
from handlers.incoming.inline_query import offer_tables
from handlers.incoming.last_seen import LastSeen
from handlers.incoming.reading import read_update
from handlers.incoming.routing import Route, Router, is_surely_ours
from handlers.limits import FloodGuard
from handlers.metrics import Metrics
from handlers.pictures import PictureRenderer
from handlers.request import NotServedError, Request, Services
from handlers.tasks import Tasks
from handlers.transaction import Transaction
from storage.errors import StorageUnavailableError

logger = logging.getLogger(__name__)

# Past this many updates in hand, the rest wait at Telegram.
_MOST_IN_HAND = 500
_OVERLOAD_SECONDS = 10
# With more updates than this in hand, announcements wait.
_BUSY = 30

_Button: TypeAlias = TableButton | MenuButton | None


class Dispatcher:
    def __init__(
        self,
        casino: Casino,
        telegram: Telegram,
        outbox: Outbox,
        metrics: Metrics,
    ) -> None:
        self._casino = casino
        self._telegram = telegram
        self._outbox = outbox
        self._metrics = metrics
        self.backlog = casino.backlog
        self.flood_guard = FloodGuard()
        self.tasks = Tasks()
        self.renderer = PictureRenderer()
        self._chat_events = ChatEvents(casino, telegram)
        self._full_at = 0.0
        self._router = Router()
        self._too_fast = Command(self._warn_of_flood)
        self._services = Services(casino, telegram, self.renderer, AnonymousAdmins())
        self._last_seen = LastSeen(casino.clock)
        telegram.post_watchers.append(self._last_seen.note_post)
        # Each chat's language, for reading words and for when the database cannot be asked.
        self._languages: dict[int, str] = {}

    @property
    def overloaded(self) -> bool:
        """Whether updates have lately been left with Telegram for want of room."""
        return self._casino.clock.now() < self._full_at + _OVERLOAD_SECONDS

    def busy(self) -> bool:
        return len(self.tasks) > _BUSY

    async def accept(self, updates: Iterable[Json]) -> None:
        """Returns once the updates are stored or refused; Telegram may then forget them."""
        earliest = self.backlog.received()
        started = [
            (update, *self._start(update["update_id"], event, earliest))
            for update in updates
            for event in self._read(update)
            if not self._searched(event)
        ]
        # Tasks start in order and queue their transactions at once, so order is kept.
        await asyncio.sleep(0)
        for update, task, request in started:
            if request is None:
                await asyncio.wait([task])
            elif not request.transaction.queued and not task.done():
                await self._store_until_done(update, task)
        await self._casino.database.flush()

    async def make_room(self) -> None:
        while len(self.tasks) >= _MOST_IN_HAND:
            self._full_at = self._casino.clock.now()
            await self._casino.clock.sleep(0.02)

    async def resume_unfinished(self) -> None:
        """Updates whose handlers were cut short when the bot last stopped."""
        self._languages |= await self._casino.report(profile.chosen_languages)
        for update in await self._casino.report(inbox.unfinished):
            for event in self._read(update):
                task, _ = self._start(update["update_id"], event, self.backlog.listened_at)
                self.tasks.start(self._remove_when_done(update["update_id"], task))

    def _read(self, update: Json) -> list[Event]:
        bot = self._telegram.bot
        try:
            numbered = isinstance(update["update_id"], int)
            return read_update(update, bot.id, bot.username) if numbered else []
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            logger.warning("Skipped a malformed update: %r", error)
            return []

    def _searched(self, event: Event) -> bool:
        """A search changes nothing, so nothing waits for it."""
        if not isinstance(event, Searched):
            return False
        if self.flood_guard.admit(event.user_id, self._casino.clock.now()):
            self.tasks.start(offer_tables(self._casino, self._telegram, event))
        return True

    def _start(
        self, update_id: int, event: Event, earliest: float
    ) -> tuple[asyncio.Task[None], Request | None]:
        """A person can be told that their update was refused; any other must be stored."""
        if isinstance(event, Pressed):
            button = button_data.parse(event.data)
            command = self._command_of(event, button)
            if not self._within_rate(event.origin, command.cost):
                command = self._too_fast
            request = self._press_request(event, button, command, earliest)
            return self.tasks.start(self._pressed(request, event, button, command)), request
        route = self._route(event) if isinstance(event, Typed) else None
        if route and isinstance(event, Typed):
            request = self._typed_request(event, route, earliest)
            return self.tasks.start(self._typed(request, event, route)), request
        return self.tasks.start(self._chat_events.handle(update_id, event)), None

    def _within_rate(self, origin: Origin, cost: int) -> bool:
        return self.flood_guard.admit(_sender_of(origin), self._casino.clock.now(), cost)

    async def _warn_of_flood(self, request: Request) -> Toast | None:
        warn = request.pressed or self.flood_guard.first_warning(_sender_of(request.origin))
        return Toast(request.t("too-fast")) if warn else None

    async def _store_until_done(self, update: Json, task: asyncio.Task[None]) -> None:
        """Store an update whose handler is slow to start, so that its batch can be confirmed."""
        await self._casino.run_until_stored(lambda session: inbox.store(session, update))
        self.tasks.start(self._remove_when_done(update["update_id"], task))

    async def _remove_when_done(self, update_id: int, task: asyncio.Task[None]) -> None:
        await asyncio.wait([task])
        if not task.cancelled():
            await self._casino.run_until_stored(lambda session: inbox.remove(session, update_id))

    def _route(self, typed: Typed) -> Route | None:
        """Words are read in the chat's language, as far as it is known without the database."""
        origin = typed.origin
        policy = self._casino.policy
        if not self._within_rate(origin, 1):
            return Route("", self._too_fast) if is_surely_ours(typed) else None
        language = self._languages.get(origin.place.chat_id) or policy.language
        operator = origin.user_id in policy.admin_ids
        route = self._router.route(typed, language or origin.client_language, operator=operator)
        if route and not self._within_rate(origin, route.command.cost - 1):
            return Route("", self._too_fast)
        return route

    def _typed_request(self, typed: Typed, route: Route, earliest: float) -> Request:
        return Request(
            self._services,
            self._transaction(self._last_seen.origin_of_message(typed.origin), route.command),
            text=route.text,
            in_words=route.in_words,
            anonymous_admin=typed.anonymous_admin,
            replied_to=typed.replied_to,
            unheard_seconds=self._casino.clock.now() - earliest,
        )

    def _command_of(self, pressed: Pressed, button: _Button) -> Command:
        if isinstance(button, TableButton):
            return Command(partial(self._table_press, button, pressed))
        commands = INLINE_COMMANDS if pressed.origin.place.inline else COMMANDS
        if button and button.command in commands:
            return commands[button.command]
        return Command(_stale)

    def _press_request(
        self, pressed: Pressed, button: _Button, command: Command, earliest: float
    ) -> Request:
        origin = self._last_seen.origin_of(pressed, button, earliest)
        self._router.note_moved_on(origin.place.chat_id)
        if isinstance(button, MenuButton) and not origin.place.group:
            origin = origin._replace(
                link=Link(pressed.message_id, button_data.slot_of(pressed.data))
            )
        return Request(
            self._services,
            self._transaction(origin, command),
            text=" ".join(button.arguments) if isinstance(button, MenuButton) else "",
            message_id=pressed.message_id,
            foreign=origin.place.group and button_data.owner_of(pressed.data) != origin.user_id,
        )

    def _transaction(self, origin: Origin, command: Command) -> Transaction:
        if command.despite_ban:
            origin = origin._replace(despite_ban=True)
        return Transaction(self._casino, origin, self._languages.get(origin.place.chat_id))

    async def _typed(self, request: Request, typed: Typed, route: Route) -> None:
        (name, command, text, _) = route
        origin = typed.origin
        if answer := await self._answer(request, command):
            if text and not command.reads_text:
                answer = owning_up(request, answer)
            subject = (origin.place, origin.user_id, name, text)
            reply = reply_to(request, answer, name, subject, replaces=None)
            if request.group and reply.place == origin.place:
                reply.points_to = answer.points_to if isinstance(answer, Toast) else None
                reply.reply_to = reply.points_to or typed.message_id
            self._outbox.reply(reply)

    async def _pressed(
        self, request: Request, pressed: Pressed, button: _Button, command: Command
    ) -> None:
        received = time.perf_counter()
        origin = request.origin
        self._metrics.presses.inc()
        url = None
        if origin.place.group_id:
            self._outbox.same_chat(pressed.stand_in, origin.place.group_id)

        answer = await self._answer(request, command)
        if isinstance(answer, Screen) and isinstance(button, MenuButton):
            url = self._show(request, answer, button, pressed)
        toast = ""
        if answer:
            toast = answer.toast if isinstance(answer, Screen) else answer.text
        delivered = await self._telegram.toast(pressed.query_id, toast, url)
        if delivered and isinstance(button, TableButton) and isinstance(answer, Toast):
            self._last_seen.note_toast(button.table_id, origin.user_id, answer.hand_at)
        self._metrics.latency.observe(time.perf_counter() - received)

    def _show(
        self, request: Request, screen: Screen, button: MenuButton, pressed: Pressed
    ) -> str | None:
        """Queue the screen or, if this chat cannot take it, give a link to the private chat."""
        place = request.origin.place
        crowded = place.group and self._outbox.crowded(place.chat_id)
        too_tall = place.group and not fits_a_group(screen) and button.command != "proof"
        url = private_link(request, screen)
        if place.inline or (url and (too_tall or (crowded and not button.arguments))):
            return url
        # The settings are the whole group's, and only its admins get past a button of theirs.
        own = not request.foreign or (button.command == "settings" and bool(button.arguments))
        # A group that turned out to be a supergroup by now has left the message behind.
        editable = pressed.accessible and place == pressed.origin.place
        # A quiz stays in sight, since words may still go to it.
        hides_quiz = pressed.message_id == request.player.quiz_message_id and not (
            place.group or screen.quiz
        )
        in_place = button.in_place and own and editable and not (screen.attachment or hides_quiz)
        subject = pressed.message_id if in_place else (place, request.origin.user_id, button)
        replaces = pressed.message_id if in_place else None
        self._outbox.reply(reply_to(request, screen, button.command, subject, replaces))
        return None

    async def _table_press(self, button: TableButton, pressed: Pressed, request: Request) -> Toast:
        press = partial(play.press, table_id=button.table_id, pressed=button.press)
        outcome, table_message = await request.do(
            press, partial(press, second_tap=True), in_any_topic=True
        )
        outdated = table_message not in (None, pressed.message_id)
        # A message that no longer has the button may have become a summary, which stays.
        if outdated and (not pressed.keyboard or pressed.data in str(pressed.keyboard)):
            self._outbox.retire(request.origin.place.chat_id, pressed.message_id)
        return Toast(press_toast(request.private_t, outcome), told_at(outcome))

    async def _answer(self, request: Request, command: Command) -> Screen | Toast | None:
        """The handler's answer, or the reason that there is none."""
        origin = request.origin
        chat_id = origin.place.chat_id
        try:
            return await command.handler(request)
        except NotServedError as refusal:
            key = refusal.key
        except StorageUnavailableError as error:
            logger.error("The database refused a write: chat=%s: %s", chat_id, error)
            key = "storage-unavailable"
        except Exception:
            logger.exception("An update failed: chat=%s update=%s", chat_id, origin.update_id)
            key = "internal-error"
        finally:
            if language := request.transaction.language:
                self._languages[chat_id] = language
        return Toast(request.private_t(key)) if key else None


def _sender_of(origin: Origin) -> int:
    """A group's anonymous admins share one rate limit."""
    return origin.user_id or origin.place.chat_id


async def _stale(request: Request) -> Toast:
    await request.enter(in_any_topic=True)
    return Toast(request.private_t("refusal-stale"))
