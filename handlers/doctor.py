"""What `doctor` asks Telegram. Each finding is whether all is well, and what was found."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias

from telegram.error import TelegramError

from bot.clock import Clock
from bot.engine.rules import GAMES
from bot.views.catalog import Catalog, catalog
from bot.views.doctor_samples import sample_screens
from bot.views.screen import Screen
from handlers.client.api import Telegram
from handlers.client.errors import Failure, classify
from handlers.delivery.pacing import NEW_PHASE, GroupPace, PrivatePace
from handlers.incoming.intake import RETRY_SECONDS, webhook_trouble
from handlers.pictures import PictureRenderer
from storage.tables import Place

Finding: TypeAlias = tuple[str, bool, str]

_NO_RIGHT = ("not enough rights", "chat_admin_required")


async def examine(
    telegram: Telegram, webhook_url: str | None, chat_id: int | None, language: str | None
) -> AsyncIterator[Finding]:
    try:
        async with telegram.bot:
            for finding in await _check_bot(telegram, webhook_url):
                yield finding
            if chat_id is not None:
                check = _ChatCheck(telegram, chat_id, Clock())
                async for finding in check.findings(catalog(language)):
                    yield finding
    except TelegramError as error:
        yield "Telegram", False, str(error)


async def _check_bot(telegram: Telegram, webhook_url: str | None) -> list[Finding]:
    privacy = (
        "off: the bot sees every message in its groups"
        if telegram.sees_chatter
        else "on: in groups the bot sees commands and replies, which is enough"
    )
    inline = "on" if telegram.bot.bot.supports_inline_queries else "off; /setinline in @BotFather"
    return [
        ("privacy mode", True, privacy),
        ("inline mode", True, inline),
        ("webhook", *await _check_webhook(telegram, webhook_url)),
    ]


async def _check_webhook(telegram: Telegram, url: str | None) -> tuple[bool, str]:
    try:
        state = await telegram.webhook_state()
    except TelegramError as error:
        return False, str(error)
    waiting = f"updates waiting: {state['pending_update_count']}"
    if not url:
        if state.get("url"):
            return True, f"one is set, which `run` will remove in order to poll; {waiting}"
        return True, f"none, the bot polls; {waiting}"
    if not state.get("url"):
        return False, "not set: the bot has not started yet, or a program that polls removed it"
    trouble = webhook_trouble(state, url, telegram.time() - RETRY_SECONDS)
    return not trouble, f"{trouble or 'set'}; {waiting}"


class _ChatCheck:
    """Sends, edits, pins and deletes each kind of message, within the chat's flood limit."""

    def __init__(self, telegram: Telegram, chat_id: int, clock: Clock) -> None:
        self._telegram = telegram
        self._place = Place(chat_id)
        self._clock = clock
        self._pace = GroupPace() if self._place.group else PrivatePace()

    async def findings(self, t: Catalog) -> AsyncIterator[Finding]:
        telegram = self._telegram
        chat_id = self._place.chat_id
        renderer = PictureRenderer()
        try:
            chart = await renderer.draw(0, "chart_picture", t, "spanish", GAMES["spanish"])
        finally:
            await renderer.close()
        me = telegram.bot.bot
        screens = sample_screens(
            t, me.id, telegram.bot.username, chart, inline_mode=me.supports_inline_queries
        )
        sent: list[int] = []

        async def send(screen: Screen) -> None:
            sent.append(await telegram.send(self._place, screen, sent[0] if sent else None))

        for name, screen in screens.items():
            yield await self._try(f"send {name}", partial(send, screen))
        if not sent:
            return
        edit = partial(telegram.edit, chat_id, sent[0], screens["the largest table"])
        yield await self._try("edit", edit)
        yield await self._try("edit with no change", edit, expected=Failure.UNCHANGED)
        yield await self._try("remove buttons", partial(telegram.remove_buttons, chat_id, sent[0]))
        yield await self._try_pinning(sent[0])
        for message_id in sent:
            yield await self._try(
                "delete", partial(telegram.delete, chat_id, message_id), write=False
            )
        yield await self._try("edit a deleted message", edit, expected=Failure.MESSAGE_GONE)
        yield "clock", True, f"{self._clock.wall() - telegram.time():+.0f} s from Telegram's"
        if self._place.group:
            yield await self._try(
                "list admins", partial(telegram.is_admin, chat_id, 0), write=False
            )

    async def _try_pinning(self, message_id: int) -> Finding:
        async def pin_and_unpin() -> None:
            await self._telegram.pin(self._place.chat_id, message_id)
            await self._telegram.unpin(self._place.chat_id, message_id)

        name, healthy, found = await self._try("pin", pin_and_unpin)
        if any(words in found.lower() for words in _NO_RIGHT):
            return name, True, "not allowed here; the bot plays without it"
        return name, healthy, "works" if healthy else found

    async def _try(
        self,
        name: str,
        call: Callable[[], Awaitable[Any]],
        expected: Failure | None = None,
        *,
        write: bool = True,
    ) -> Finding:
        """The bot knows some refusals by their wording, which Telegram is free to change."""
        clock = self._clock
        if write:
            await clock.sleep(max(self._pace.ready_at(NEW_PHASE, 0) - clock.now(), 0))
        began = time.perf_counter()
        try:
            await call()
        except TelegramError as error:
            if classify(error) is expected:
                return name, True, f"refused, as it should be: {error}"
            return name, False, f"refused: {error}"
        finally:
            if write:
                self._pace.note_write(clock.now())
        return name, True, f"{1000 * (time.perf_counter() - began):.0f} ms"
