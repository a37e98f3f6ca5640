"""Many chats play through the real bot while everything that can go wrong does.

The seed fixes what each player and each fault chooses. It cannot fix how two processes interleave.
"""

import asyncio
import itertools
import random
import re
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from bot.demo.bot_api import ApiError
from bot.demo.world import TOKEN, Message, User
from tests.faults import checks
from tests.support.clock import FastClock
from tests.support.program import ROOT, running, until
from tests.support.stage import buttons, is_table
from tests.support.telegram import (
    BLOCKED,
    DROPPED,
    KICKED,
    LANDED_THEN_DROPPED,
    LANDED_THEN_SILENT,
    FaultyTelegram,
    flood_wait,
)

SPEED = 10
_CALL_FAULTS = {
    "429": flood_wait(3),
    "5xx": ApiError(502, "Bad Gateway"),
    "dropped connection": DROPPED,
    "dropped after landing": LANDED_THEN_DROPPED,
    "timed out after landing": LANDED_THEN_SILENT,
}
_WEIGHTS = {
    "stand": 4,
    "hit": 5,
    "split": 8,
    "repeat": 8,
    "deal": 8,
    "gift": 1,
    "all-in": 0.1,
    "sure": 0.1,
}
_MISHAPS = {
    "private": ("block", "deleted message"),
    "group": ("migration", "kick", "deleted message"),
    "supergroup": ("kick", "deleted message"),
}
_GROUP_KINDS = (("group", False), ("supergroup", False), ("group", False), ("supergroup", True))
_COMMANDS = (
    "/bet 20",
    "/bet 10 30",
    "/bonus",
    "/play",
    "/play spanish",
    "/play classic",
    "/leave",
    "/stats",
)


class Tap(NamedTuple):
    player: int
    data: str
    round_number: int
    query: object


class Room:
    """A chat and its players. `tables` are the table messages that they can still press."""

    def __init__(self, chat, users, topic=0):
        self.chat, self.users, self.topic = chat, users, topic
        self.tables = {}
        # The bot cannot know that its table is gone, or that it may write again.
        self.needs_a_nudge = False


class Simulation:
    def __init__(self, folder, seed, planted=(), private_chats=60, groups=12):
        self.folder, self.planted, self.seed = folder, planted, seed
        self.database = folder / "bot.db"
        self.chance = random.Random(seed)
        self.clock = FastClock(time.time(), SPEED)
        self.telegram = FaultyTelegram(self.clock)
        self.telegram.choose_fault = self._call_fault
        self.telegram.log = self.telegram.check = lambda *_: None
        self.world = self.telegram.world
        self.world.watchers.append(self._seen)
        self.call_fault_rate = 0.04
        self.taps, self.injected = [], Counter()
        self._chat_ids = itertools.count(-1, -1)
        self._mishaps = {kind: itertools.cycle(names) for kind, names in _MISHAPS.items()}
        users = [User(number, f"Игрок {number}") for number in range(1, private_chats + 1)]
        rooms = [Room(self.world.chat(user.id), [user]) for user in users]
        for kind, forum in itertools.islice(itertools.cycle(_GROUP_KINDS), groups):
            chat = self.world.chat(next(self._chat_ids), kind, forum)
            rooms.append(Room(chat, self.chance.sample(users, 6), topic=3 * forum))
        self.rooms = {room.chat.id: room for room in rooms}

    async def run(self, presses, kills):
        """Gives what went wrong."""
        async with self.telegram.serving(), AsyncExitStack() as files:
            log = files.enter_context((self.folder / "bot.log").open("w"))
            for life in range(1, kills + 2):
                async with self._bot(log) as process:
                    await self._play_until(presses * life // (kills + 1))
                    if life > kills:
                        problems = await self._come_to_rest()
                        process.terminate()
                        await process.wait()
                    else:
                        self.injected["SIGKILL"] += 1
                        process.kill()
        log = (self.folder / "bot.log").read_text()
        problems += [f"the bot logged: {line}" for line in re.findall(r"(?:ERROR|CRITICAL).*", log)]
        return problems + checks.books(self.database) + checks.moves(self.database, self.taps)

    def _bot(self, log):
        command = (
            sys.executable,
            "-m",
            "tests.faults.bot_process",
            str(self.clock.epoch),
            str(SPEED),
        )
        self._polls_before = self.telegram._polls
        return running(
            (*command, *self.planted),
            log,
            self.folder,
            pythonpath=ROOT,
            bot_token=TOKEN,
            bot_api_url=self.telegram.url,
            database_path=self.database,
            start_chips=3000,
            betting_seconds=8,
            turn_seconds=10,
        )

    async def _play_until(self, presses):
        await until(lambda: self.telegram._polls > self._polls_before, 60)
        while len(self.taps) < presses:
            # As fast as the bot takes updates, with enough in flight for a kill to hit some.
            await until(lambda: len(self.world.updates) < 20, 60)
            for room in self.chance.sample(list(self.rooms.values()), 6):
                self._act(room)
            await asyncio.sleep(0.015)

    def _act(self, room):
        chance, chat = self.chance, room.chat
        user = chance.choice(room.users)
        if chat.refusal:
            if chance.random() < 0.2:
                chat.refusal = None
        elif chance.random() < (0.01 if chat.kind == "private" else 0.04):
            self._mishap(room)
        elif not room.tables or chance.random() < 0.03:
            self.world.say(
                user, chat, chance.choice(_COMMANDS) if room.tables else "/play", room.topic
            )
        else:
            for user in chance.sample(room.users, min(len(room.users), 3)):
                self._press(room, user)

    def _press(self, room, user):
        message = room.tables[self.chance.choice([max(room.tables)] * 9 + list(room.tables))]
        options = [data for data in buttons(message).values() if data.startswith("t:")]
        weights = [_WEIGHTS.get(data.split(":")[3], 1) for data in options]
        (data,) = self.chance.choices(options, weights)
        for _ in range(2 if self.chance.random() < 0.05 else 1):
            self._tap(user, message, data)
        if self.chance.random() < 0.03:
            self.injected["repeated update"] += 1
            self.telegram.repeat(self.chance.choice(self.taps[-200:]).query.update)

    def _tap(self, user, message, data):
        number = int(re.search(r"раздача\s(\d+)", message.text)[1])
        query = self.world.press(user, message, data)
        self.taps.append(Tap(user.id, data, number, query))
        return query

    def _mishap(self, room):
        chat = room.chat
        name = next(self._mishaps[chat.kind])
        self.injected[name] += 1
        if name == "migration":
            del self.rooms[chat.id]
            moved = self.telegram.upgrade(chat, next(self._chat_ids))
            self.rooms[moved.id] = Room(moved, room.users)
            self.rooms[moved.id].needs_a_nudge = room.needs_a_nudge or not room.tables
            return
        room.needs_a_nudge = True
        if name == "deleted message":
            chat.messages.pop(max(room.tables, default=None), None)
            return
        chat.refusal = BLOCKED if name == "block" else KICKED
        if self.chance.random() < 0.5:
            self.telegram.remove_bot(chat, chat.refusal)

    def _call_fault(self, method, _):
        if self.chance.random() >= self.call_fault_rate / (10 if method == "getUpdates" else 1):
            return None
        name = self.chance.choice(list(_CALL_FAULTS))
        if method in ("getUpdates", "getMe", "deleteWebhook") and name == "timed out after landing":
            name = "dropped after landing"
        self.injected[name] += 1
        return _CALL_FAULTS[name]

    def _seen(self, change):
        room = self.rooms.get(change.chat.id) if isinstance(change, Message) else None
        if room and change.author is None:
            if is_table(change):
                room.tables = {
                    id_: m for id_, m in room.tables.items() if id_ in room.chat.messages
                }
                room.tables[change.id] = change
            else:
                room.tables.pop(change.id, None)

    async def _come_to_rest(self):
        """A last burst of faults, then none: every chat must catch up and take a press."""
        await until(lambda: not self.world.updates, 60)
        self.call_fault_rate = 0.5
        for room in self.rooms.values():
            room.chat.refusal = None
            if room.tables:
                self._press(room, room.users[0])
        await until(lambda: not self.world.updates, 60)
        await self.clock.sleep(2)
        self.call_fault_rate = 0
        for room in self.rooms.values():
            if room.needs_a_nudge or not room.tables:
                self.world.say(room.users[0], room.chat, "/play", room.topic)
        await until(lambda: not self.world.updates, 60)

        def lagging():
            return checks.chats(self.database, self.rooms.values())

        with suppress(AssertionError):
            await until(lambda: not lagging(), 6 if self.planted else 40, pause=0.3)
        return lagging() or await self._try_the_buttons()

    async def _try_the_buttons(self):
        queries = {}
        for room in self.rooms.values():
            message = checks.table_message(self.database, room)
            data = next(data for data in buttons(message).values() if data.startswith("t:"))
            queries[room.chat.id] = self._tap(room.users[0], message, data)
        await until(lambda: not self.world.updates, 60)
        with suppress(AssertionError):
            await until(lambda: all(query.toast is not None for query in queries.values()), 5)
        return [
            f"chat {chat_id}: a button does not work: {query.toast}"
            for chat_id, query in queries.items()
            if query.toast is None or checks.is_stale(query.toast)
        ]
