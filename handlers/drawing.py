"""Draws on a thread, for programs written against it. The bot's own pictures use `studio`."""

import asyncio
import importlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType

from bot.views.screen import Attachment

_artist = ThreadPoolExecutor(1, "pictures")


async def draw(picture: Callable[[ModuleType], bytes]) -> Attachment:
    """`picture` is given the `bot.views.pictures` module."""
    png = await asyncio.get_running_loop().run_in_executor(
        _artist, lambda: picture(importlib.import_module("bot.views.pictures"))
    )
    return Attachment("photo", "picture.png", png)
