"""Players in private chats, each pressing again once its redraw has arrived."""

import asyncio
import random
import re
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
from aiohttp import web

from bot.app import listening
from bot.clock import Clock
from bot.demo.bot_api import BotApi
from bot.demo.world import TOKEN, Message, Query, User, World
from bot.engine.table.double_tap import SECOND_TAP_SECONDS
from bot.views.parsing.button_data import spot_of
from tests.support.program import PROGRAM, ROOT, running, until

_TOTAL = re.compile(r"▸[^—]*— (?:\d+/)?(\d+)")
_PREFERRED = ("decline", "stand", "repeat", "deal", "gift", "chip")


class Program(NamedTuple):
    command: tuple[str, ...]
    checkout: Path = ROOT


BOT = Program((*PROGRAM, "run"))
BASELINES = {
    "ptb": Program((sys.executable, "-m", "tests.bench.baselines.ptb_bot")),
    "aiogram": Program((sys.executable, "-m", "tests.bench.baselines.aiogram_bot")),
    "bare": Program((sys.executable, "-m", "tests.bench.baselines.bare_calls")),
}


class Measured(NamedTuple):
    presses_a_second: float
    # Seconds from each press.
    redraws: list[float]
    toasts: list[float]
    bot_cores: float
    emulator_cores: float


def user(number):
    return User(number, f"Игрок {number}")


class Crowd:
    def __init__(self, api, process, started):
        self.api = api
        self.world = api.world
        self.process = psutil.Process(process.pid)
        self.started = started
        self._redraws = []
        self._toasts = []
        self.tables = {}
        self.think = None
        self.writes = 0
        self._chance = random.Random(1)
        self._pressed_at = {}
        self._asked_at = {}
        self._last_press = {}
        self.world.watchers.append(self._seen)

    def say(self, number, text):
        return self.world.say(user(number), self.world.chat(number), text)

    def bet_in_groups(self, groups):
        """Each group has one player, who is not among those seated in private."""
        for number in range(1, groups + 1):
            self.world.say(user(10**6 + number), self.world.chat(-number, "supergroup"), "/bet 10")

    async def seat(self, chats):
        for number in range(1, chats + 1):
            self.say(number, "/bet 10")
        await until(lambda: len(self.tables) >= chats, 90)

    async def ask(self, number, text):
        """Seconds until the reply."""
        began = time.perf_counter()
        self.say(number, text)
        await self.reply_in(number)
        return time.perf_counter() - began

    async def reply_in(self, number):
        """The bot's next message or edit in this chat."""
        reply = asyncio.get_running_loop().create_future()

        def watch(change):
            here = isinstance(change, Message) and change.chat.id == number
            if here and change.author is None and not reply.done():
                reply.set_result(change)

        self.world.watchers.append(watch)
        try:
            return await asyncio.wait_for(reply, 120)
        finally:
            self.world.watchers.remove(watch)

    def play(self, think=0):
        """`think` is the mean pause before each press, in seconds."""
        self.think = think
        for message in self.tables.values():
            self._after_a_pause(message)

    def pause(self):
        self.think = None

    async def measure(self, seconds):
        redraws = []
        toasts = []
        self._redraws = redraws
        self._toasts = toasts
        began = time.perf_counter()
        bot = self._cpu_seconds()
        own = time.process_time()
        await asyncio.sleep(seconds)
        now = time.perf_counter()
        took = now - began
        bot = self._cpu_seconds() - bot
        own = time.process_time() - own
        self._redraws = []
        self._toasts = []
        assert all(now - at < 90 for at in self._pressed_at.values()), "a press was never redrawn"
        return Measured(len(redraws) / took, redraws, toasts, bot / took, own / took)

    def _cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])

    @property
    def megabytes(self):
        return self.process.memory_info().rss / 10**6

    def _seen(self, change):
        if isinstance(change, Query):
            if asked_at := self._asked_at.pop(change.id, None):
                self._toasts.append(time.perf_counter() - asked_at)
        elif change.author is None and change.keyboard:
            self.writes += change.id in change.chat.messages
            if change.chat.kind == "private" and _is_playable(change):
                self.tables[change.chat.id] = change
                if pressed_at := self._pressed_at.pop(change.chat.id, None):
                    self._redraws.append(time.perf_counter() - pressed_at)
                    self._after_a_pause(change)

    def _after_a_pause(self, message):
        if self.think is None:
            return
        number = message.chat.id
        options = [button.get("callback_data", "") for row in message.keyboard for button in row]
        verbs = {data.split(":")[3]: data for data in options if data.startswith("t:")}
        data = next((verbs[verb] for verb in _PREFERRED if verb in verbs), options[0])
        if "hit" in verbs and int(_TOTAL.search(message.text)[1]) < 17:
            data = verbs["hit"]
        pause = self._chance.uniform(0.5, 1.5) * self.think
        # Any sooner, and the bot would rightly take it for the second tap of a double tap.
        spot = spot_of(data)
        hit = ":hit:" in data
        last_spot, last_hit = self._last_press.get(number, (None, False))
        if (hit and last_hit) or (spot and last_spot and spot.overlaps(last_spot)):
            pause = max(pause, SECOND_TAP_SECONDS)
        self._last_press[number] = (spot, hit)
        if pause:
            asyncio.get_running_loop().call_later(pause, self._press, message, data)
        else:
            self._press(message, data)

    def _press(self, message, data):
        number = message.chat.id
        now = time.perf_counter()
        self._pressed_at[number] = now
        self._asked_at[self.world.press(user(number), message, data).id] = now


def _is_playable(message):
    """A table, or a baseline's message, whose buttons carry a digit."""
    options = (button.get("callback_data", "") for row in message.keyboard for button in row)
    return any(data.startswith("t:") or data.isdigit() for data in options)


@asynccontextmanager
async def crowd_for(program, database, api=None, **settings):
    api = api or BotApi(World(Clock()))
    app = web.Application()
    app.add_routes(api.routes())
    async with listening(app, "127.0.0.1", 0) as port:
        started = time.perf_counter()
        with database.with_suffix(".log").open("w") as log:
            url = f"http://127.0.0.1:{port}"
            settings |= {"bot_token": TOKEN, "bot_api_url": url, "database_path": database}
            settings |= {"backup_keep": 0, "pythonpath": program.checkout}
            async with running(program.command, log, database.parent, **settings) as process:
                crowd = Crowd(api, process, started)
                yield crowd
                api.world.watchers.remove(crowd._seen)
                if process.returncode is None:
                    process.terminate()
                    await process.wait()
