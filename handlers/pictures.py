"""Pictures are drawn by another process, so that the game does not share its core with them."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import Counter
from contextlib import suppress
from typing import Literal, TypeAlias

from bot.views import picture_worker
from bot.views.catalog import OWN_TEXTS
from bot.views.screen import Attachment

Picture: TypeAlias = Literal[
    "chart_picture",
    "chart_in_words",
    "mastery_picture",
    "balance_picture",
    "usage_picture",
    "stacks_picture",
]

_MOST_WAITING = 12
_MOST_FOR_A_PERSON = 2
_CHARTS_KEPT = 32
_PATIENCE_SECONDS = 60


class RendererBusyError(Exception):
    pass


class PictureRenderer:
    def __init__(self) -> None:
        self._process: Process | None = None
        self._turn = asyncio.Lock()
        self._waiting: Counter[int] = Counter()
        self._charts: dict[tuple[object, ...], Attachment] = {}

    async def draw(self, person: int, picture: Picture, *arguments: object) -> Attachment:
        """`picture` names a function of `bot.views.pictures`."""
        chart = picture == "chart_picture"
        if chart and arguments in self._charts:
            return self._charts.setdefault(arguments, self._charts.pop(arguments))
        if self._waiting.total() >= _MOST_WAITING or self._waiting[person] >= _MOST_FOR_A_PERSON:
            raise RendererBusyError
        self._waiting[person] += 1
        try:
            async with self._turn:
                png = await self._ask(picture, arguments)
        finally:
            self._waiting -= Counter([person])
        drawn = Attachment("photo", "picture.png", png, reusable=chart)
        if chart:
            self._charts[arguments] = drawn
            if len(self._charts) > _CHARTS_KEPT:
                del self._charts[next(iter(self._charts))]
        return drawn

    async def close(self) -> None:
        process = self._process
        self._process = None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _ask(self, picture: Picture, arguments: tuple[object, ...]) -> bytes:
        request = pickle.dumps((picture, arguments))
        if self._process is None or self._process.returncode is not None:
            request = pickle.dumps(OWN_TEXTS) + request
            worker = (sys.executable, "-P", "-m", picture_worker.__name__)
            # In its own session, Ctrl+C does not reach it; it ends with its input.
            self._process = await asyncio.create_subprocess_exec(
                *worker, stdin=PIPE, stdout=PIPE, start_new_session=True
            )
        requests = self._process.stdin
        answers = self._process.stdout
        assert requests and answers
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                requests.write(request)
                length = int.from_bytes(await answers.readexactly(picture_worker.LENGTH_BYTES))
                return await answers.readexactly(length)
        except BaseException:
            # Otherwise its late answer would be taken for the next picture.
            await self.close()
            raise
