"""Players in private chats, each pressing again once its redraw has arrived."""

import asyncio
import random
import re
import sys
import time
from contextlib import asynccontextmanager

import psutil
from aiohttp import web

from bot.app import listening
from bot.clock import Clock
from bot.demo.bot_api import BotApi
from bot.demo.world import TOKEN, Message, User, World
from bot.engine.table.double_tap import SECOND_TAP_SECONDS
from bot.views.parsing.button_data import spot_of
from tests.support.program import PROGRAM, ROOT, running, until

BOT = (*PROGRAM, "run")
BASELINE = (sys.executable, "-m", "tests.bench.baseline")
_TOTAL = re.compile(r"▸[^—]*— (?:\d+/)?(\d+)")
_PREFERRED = ("decline", "stand", "repeat", "deal", "gift", "chip")


class Crowd:
    def __init__(self, api, process, started):
        self.api, self.world = api, api.world
        self.process = psutil.Process(process.pid)
        self.started = started
        self.latencies = []
        self.tables = {}
        self.think = None
        self.writes = 0
        self._chance = random.Random(1)
        self._pressed_at = {}
        self._last_press = {}
        self.world.watchers.append(self._seen)

    async def seat(self, chats):
        for number in range(1, chats + 1):
            self.world.say(User(number, f"Игрок {number}"), self.world.chat(number), "/bet 10")
        await until(lambda: len(self.tables) >= chats, 60)

    async def ask(self, number, text):
        """Seconds until the reply."""
        replied = asyncio.Event()
        began = time.perf_counter()
        self.world.say(User(number, f"Игрок {number}"), self.world.chat(number), text)

        def watch(change):
            if isinstance(change, Message) and change.chat.id == number:
                replied.set()

        self.world.watchers.append(watch)
        await replied.wait()
        self.world.watchers.remove(watch)
        return time.perf_counter() - began

    def play(self, think=0):
        """`think` is the mean pause before each press, in seconds."""
        self.think = think
        for message in self.tables.values():
            self._after_a_pause(message)

    async def measure(self, seconds):
        """Presses a second, their latencies, and the cores used by the bot and the emulator."""
        self.latencies = latencies = []
        began, bot, own = (
            time.perf_counter(),
            sum(self.process.cpu_times()[:2]),
            time.process_time(),
        )
        await asyncio.sleep(seconds)
        took = time.perf_counter() - began
        bot, own = sum(self.process.cpu_times()[:2]) - bot, time.process_time() - own
        self.latencies = []
        now = time.perf_counter()
        assert all(now - at < 90 for at in self._pressed_at.values()), "a press was never redrawn"
        return len(latencies) / took, sorted(latencies), bot / took, own / took

    @property
    def megabytes(self):
        return self.process.memory_info().rss / 10**6

    def _seen(self, change):
        if isinstance(change, Message) and change.author is None and change.keyboard:
            if "🏆" in change.text:
                return
            self.writes += change.id in change.chat.messages
            self.tables[change.chat.id] = change
            if pressed_at := self._pressed_at.pop(change.chat.id, None):
                self.latencies.append(time.perf_counter() - pressed_at)
                self._after_a_pause(change)

    def _after_a_pause(self, message):
        number = message.chat.id
        options = [button.get("callback_data", "") for row in message.keyboard for button in row]
        verbs = {data.split(":")[3]: data for data in options if data.startswith("t:")}
        data = next((verbs[verb] for verb in _PREFERRED if verb in verbs), options[0])
        if "hit" in verbs and int(_TOTAL.search(message.text)[1]) < 17:
            data = verbs["hit"]
        pause = self._chance.uniform(0.5, 1.5) * self.think
        # Any sooner, and the bot would rightly take it for the second tap of a double tap.
        before, spot, hit = self._last_press.get(number), spot_of(data), ":hit:" in data
        if before and spot and (before[0].overlaps(spot) or (before[1] and hit)):
            pause = max(pause, SECOND_TAP_SECONDS)
        self._last_press[number] = spot and (spot, hit)
        if pause:
            asyncio.get_running_loop().call_later(pause, self._press, message, data)
        else:
            self._press(message, data)

    def _press(self, message, data):
        number = message.chat.id
        self._pressed_at[number] = time.perf_counter()
        self.world.press(User(number, f"Игрок {number}"), message, data)


@asynccontextmanager
async def crowd_for(command, database):
    api = BotApi(World(Clock()))
    app = web.Application()
    app.add_routes(api.routes())
    async with listening(app, "127.0.0.1", 0) as port:
        started = time.perf_counter()
        with database.with_suffix(".log").open("w") as log:
            url = f"http://127.0.0.1:{port}"
            settings = {"bot_token": TOKEN, "bot_api_url": url, "database_path": database}
            settings["backup_keep"] = 0
            async with running(
                command, log, database.parent, pythonpath=ROOT, **settings
            ) as process:
                crowd = Crowd(api, process, started)
                yield crowd
                api.world.watchers.clear()
                if process.returncode is None:
                    process.terminate()
                    await process.wait()
