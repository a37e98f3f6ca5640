"""The real bot against the emulator over HTTP, with a real SQLite file and a clock we control."""

import asyncio
import pickle
import re
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from decimal import Decimal
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from bot import app
from bot.casino.coach import quizzes
from bot.casino.operator.audit import audit
from bot.demo.world import TOKEN, User
from bot.engine import record
from bot.engine.cards import CARDS
from bot.engine.shoe import SeededShoe
from bot.settings import Settings
from handlers.client.transport import Transport
from handlers.jobs import old_rounds
from handlers.pictures import PictureRenderer
from storage import database, key_values, schema, tables
from tests.support.clock import ManualClock
from tests.support.keyboards import button, buttons, has_button, is_table, spot_of, under
from tests.support.program import until
from tests.support.stored import Stored
from tests.support.telegram import FaultyTelegram
from tests.support.texts import plain


def moment(text, zone="Europe/Moscow"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


# A Wednesday.
START = moment("2027-03-10 09:00")
PAUSE = 1.5


def first_number(text):
    number = re.search(r"\d[\d ]*(,\d)?", plain(text))[0]
    return Decimal(number.replace(" ", "").replace(",", "."))


@cache
def _prepared_database():
    """Migrated once, and past the forty calls with which a first start describes the bot."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "empty.db")
        schema.migrate(path)
        with closing(sqlite3.connect(path)) as sql, sql:
            key_values.save(sql, "described", 1)
        return path.read_bytes()


@cache
def _draw(request):
    """What the picture worker does, without the seconds that its process takes to start."""
    from bot.views import pictures

    name, arguments = pickle.loads(request)
    return getattr(pictures, name)(*arguments)


class Stage:
    def __init__(self, folder, monkeypatch):
        self.clock = ManualClock(START)
        self.telegram = FaultyTelegram(self.clock)
        self.world = self.telegram.world
        self.path = folder / "bot.db"
        self.stored = Stored(self.path)
        self.task = None
        self.group_pause = 5.5
        # For a test of the worker itself. Otherwise pictures are drawn in this process.
        self.uses_picture_worker = False
        self._in_flight = 0
        self._landed = asyncio.Event()
        self.stacked = []
        self._shoes = {}
        self._count_while_running(monkeypatch, Transport, "do_request")
        self._count_while_running(monkeypatch, database._Connection, "run")
        self._count_while_running(monkeypatch, asyncio, "to_thread")
        self._draw_here(monkeypatch)
        self._notice_held_calls(monkeypatch)
        monkeypatch.setattr(old_rounds, "_PAUSE_SECONDS", 0)
        monkeypatch.setattr(app, "_FINISH_DELIVERIES_SECONDS", 0.02)
        monkeypatch.setattr(record, "SeededShoe", self._shoe)
        # Each drill is another, and every run of a test gets the same ones.
        seeds = count()
        monkeypatch.setattr(quizzes, "Random", lambda: Random(next(seeds)))
        record.replay.cache_clear()

    async def start(self, **settings):
        self.settings = Settings(
            _env_file=None,
            **{"bot_token": TOKEN, "bot_api_url": self.telegram.url, "database_path": self.path}
            | settings,
        )
        if not self.path.exists():
            self.path.write_bytes(_prepared_database())
        # A real start knows no table, and reads each from the file.
        tables._lately_saved.clear()
        polls = self.telegram._polls
        asleep = set(self.clock._sleepers)
        self.task = asyncio.create_task(app.serve(self.settings, self.clock))
        await until(
            lambda: (
                self.task.done()
                or self.clock._sleepers.keys() - asleep
                or self.telegram._polls > polls
            ),
            pause=0.001,
        )
        await self.settle()

    async def start_for_the_first_time(self, **settings):
        """An empty file keeps the prepared database out, so the bot makes its own."""
        self.path.touch()
        await self.start(**settings)

    async def stop(self):
        task = self.task
        self.task = None
        if task:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
            # Lets go of the stopped bot's long poll.
            self.world.updates_arrived.set()
            await asyncio.sleep(0.002)
            self.telegram.held.clear()

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    async def settle(self):
        """Until nothing can happen without the clock moving."""
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(30):
            while True:
                await asyncio.sleep(0)
                if loop._ready:
                    continue
                if self._in_flight <= len(self.telegram.held):
                    return
                self._landed.clear()
                # Not everything that ends the wait says so.
                look_again = loop.call_later(0.005, self._landed.set)
                await self._landed.wait()
                look_again.cancel()

    async def wait(self, seconds):
        end = self.clock.time + seconds
        await self.settle()
        while self.clock.time < end:
            self.clock.step(end)
            await self.settle()

    async def jump_to(self, now):
        """Skip ahead without living through the time between."""
        self.clock.set(now)
        await self.wait(PAUSE)

    def stack(self, cards):
        """The next round's cards, in the order in which they are drawn."""
        self.stacked.append([CARDS[name] for name in cards.split()])

    def person(self, number, name=None, language="ru"):
        return Person(
            self,
            User(number, name or f"Игрок{'АБВГДЕЖЗ'[number % 8]}", language),
            self.world.chat(number),
        )

    def group(self, people=3, kind="supergroup", topic=0, chat_id=-100, *, forum=False):
        """The first of them is an admin."""
        chat = self.world.chat(chat_id, kind, forum=forum)
        chat.admins.add(1)
        return [self.person(number).in_chat(chat, topic) for number in range(1, people + 1)]

    def sql(self, query, *parameters):
        """For changing the database behind the bot's back. To read it, use `stored`."""
        with closing(sqlite3.connect(self.path)) as sql, sql:
            return sql.execute(query, parameters).fetchall()

    def problems(self):
        with schema.inspect(self.path) as sql:
            return audit(sql)

    def _shoe(self, rules, seed, phrases):
        if seed not in self._shoes:
            self._shoes[seed] = self.stacked.pop(0) if self.stacked else None
        return self._shoes[seed] or SeededShoe(rules, seed, phrases)

    def _count_while_running(self, monkeypatch, owner, name):
        original = getattr(owner, name)

        async def counted(*arguments, **keywords):
            self._in_flight += 1
            try:
                return await original(*arguments, **keywords)
            finally:
                self._in_flight -= 1
                self._landed.set()

        monkeypatch.setattr(owner, name, counted)

    def _notice_held_calls(self, monkeypatch):
        wait = self.clock.wait

        async def noticed(event, seconds):
            self._landed.set()
            await wait(event, seconds)

        monkeypatch.setattr(self.clock, "wait", noticed)

    def _draw_here(self, monkeypatch):
        ask_the_worker = PictureRenderer._ask

        async def ask(renderer, *request):
            if self.uses_picture_worker:
                return await ask_the_worker(renderer, *request)
            return _draw(pickle.dumps(request))

        monkeypatch.setattr(PictureRenderer, "_ask", ask)
        self._count_while_running(monkeypatch, PictureRenderer, "_ask")


class Person:
    def __init__(self, stage, user, chat, topic=0):
        self.stage = stage
        self.user = user
        self.chat = chat
        self.topic = topic

    def in_chat(self, chat, topic=0):
        return Person(self.stage, self.user, chat, topic)

    @property
    def private(self):
        return self.in_chat(self.stage.world.chat(self.user.id))

    @property
    def from_bot(self):
        return [
            m for m in self.chat.messages.values() if m.author is None and m.topic_id == self.topic
        ]

    @property
    def table(self):
        (message,) = [message for message in self.from_bot if is_table(message)]
        return message

    @property
    def sees(self):
        return plain(self.table.text)

    @property
    def lines(self):
        return self.sees.splitlines()

    @property
    def labels(self):
        return list(buttons(self.table))

    @property
    def wallet(self):
        return self.stage.stored.player(self).balance

    def offered(self, key, /, **values):
        """Whether the table has this button."""
        return has_button(self.table, key, **values)

    def type(self, text, **extra):
        return self.stage.world.say(self.user, self.chat, text, self.topic, **extra)

    def tap(self, key, message=None, **values):
        message = message or self.table
        return self.stage.world.press(self.user, message, button(message, key, **values))

    def spot(self, key, message=None, **values):
        return spot_of(message or self.table, key, **values)

    def tap_at(self, spot, message=None):
        message = message or self.table
        data = under(message, spot)
        return data and self.stage.world.press(self.user, message, data)

    async def send(self, text, **extra):
        """Gives the bot's new message, if any."""
        before = self.chat.last_message_id
        self.type(text, **extra)
        await self._pause()
        return next((m for m in reversed(self.from_bot) if m.id > before), None)

    async def send_sticker(self):
        """Gives the bot's new message, if any."""
        sticker = self.stage.telegram.send_sticker(self)
        await self._pause()
        return next((m for m in reversed(self.from_bot) if m.id > sticker.id), None)

    async def ask(self, text, **extra):
        return plain((await self.send(text, **extra)).text)

    async def press(self, key, message=None, **values):
        """Gives the toast."""
        query = self.tap(key, message, **values)
        await self._pause()
        assert query.toast is not None, "the press was not answered"
        return plain(query.toast)

    async def press_data(self, data, message=None):
        query = self.stage.world.press(self.user, message or self.table, data)
        await self._pause()
        return plain(query.toast)

    async def deal(self, cards, bet="100"):
        self.stage.stack(cards)
        await self.send(f"/bet {bet}")
        await self.press("button-deal")

    async def win(self, bet="100"):
        await self.deal("KS 9H QD 9C", bet)
        await self.press("action-stand")

    async def lose(self, bet="100"):
        await self.deal("KS 9H 7D KC", bet)
        await self.press("action-stand")

    async def _pause(self):
        """A person's pause; in a group, long enough for the paced redraw."""
        await self.stage.wait(PAUSE if self.chat.kind == "private" else self.stage.group_pause)


async def deal(people, cards, bet="100"):
    """Deal at a group table."""
    stage = people[0].stage
    stage.stack(cards)
    for person in people:
        person.type(f"/bet {bet}")
    await stage.wait(8)
    # Those who played the last round have been dealt already.
    if stage.stacked:
        for person in people:
            person.tap("button-deal")
        await stage.wait(4)
