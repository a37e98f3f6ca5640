"""Many chats play through the real bot while everything that can go wrong does.

Time moves in steps, and stands still while the bot reads an answer to its poll, so a busy machine
cannot stretch a double tap. The seed fixes what each player and each fault chooses. It cannot fix
how two processes interleave.
"""

import asyncio
import itertools
import random
import re
import signal
import sys
from collections import Counter
from contextlib import AsyncExitStack

from bot.demo.world import TOKEN, Message, User
from handlers.incoming.events import _stand_in
from tests.faults import checks
from tests.faults.players import Players, Room, Sight
from tests.support.clock import SharedClock
from tests.support.program import ROOT, running, until
from tests.support.stage import buttons, moment, plain
from tests.support.telegram import (
    BAD_GATEWAY,
    BLOCKED,
    DROPPED,
    KICKED,
    LANDED_THEN_DROPPED,
    LANDED_THEN_SILENT,
    FaultyTelegram,
    flood_wait,
)

STEP = 0.1
TURN_SECONDS = 6
_SECONDS_TO_MIDNIGHT = 90
_CALL_FAULTS = {
    "429": flood_wait(3),
    "5xx": BAD_GATEWAY,
    "dropped connection": DROPPED,
    "dropped after landing": LANDED_THEN_DROPPED,
    "timed out after landing": LANDED_THEN_SILENT,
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
    "/tournament",
)


class _Telegram(FaultyTelegram):
    """Knows when the bot has an answer to its poll in hand."""

    def __init__(self, clock):
        super().__init__(clock)
        self.forget_the_bot()

    def forget_the_bot(self):
        self.answered_at_signal = self._newest = None

    @property
    def being_read(self):
        return self.answered_at_signal == self.world.clock.signals

    async def handle(self, request):
        if request.match_info["method"] != "getUpdates":
            return await super().handle(request)
        self.answered_at_signal, self._newest = None, request
        signals = self.world.clock.signals
        try:
            return await super().handle(request)
        finally:
            if self._newest is request:
                self.answered_at_signal = signals

    def log(self, call):
        pass

    def check(self, method, call):
        pass


class Simulation:
    def __init__(self, folder, seed, planted=(), private_chats=40, groups=12):
        self.folder, self.planted, self.seed = folder, planted, seed
        self.database = folder / "bot.db"
        self.chance = random.Random(seed)
        # A run with a planted fault is too short for the daily tournament's close.
        midnight = moment("2027-03-11 00:00") - 86_000 * bool(planted)
        self.clock = SharedClock.create(folder / "clock", midnight - _SECONDS_TO_MIDNIGHT)
        self.telegram = _Telegram(self.clock)
        self.telegram.choose_fault = self._call_fault
        self.world = self.telegram.world
        self.world.watchers.append(self._seen)
        self.call_fault_rate = 0.04
        self.injected = Counter()
        self.players = Players(self.world, self.chance, self.injected)
        self.taps = self.players.taps
        # When the bot could not hear, and when a player or the bot left a chat.
        self.outages, self.departures = [], []
        self._chat_ids = itertools.count(-1, -1)
        self._mishaps = {kind: itertools.cycle(names) for kind, names in _MISHAPS.items()}
        users = [User(number, f"Игрок {number}") for number in range(1, private_chats + 1)]
        rooms = [Room(self.world.chat(user.id), [user]) for user in users]
        for kind, forum in itertools.islice(itertools.cycle(_GROUP_KINDS), groups):
            chat = self.world.chat(next(self._chat_ids), kind, forum)
            rooms.append(Room(chat, self.chance.sample(users, 6), topic=3 * forum))
        for _ in range(groups // 3):
            chat = self.world.chat(next(self._chat_ids), "supergroup")
            chat.has_bot = False
            rooms.append(Room(chat, self.chance.sample(users, 6)))
        self.rooms = {room.chat.id: room for room in rooms}

    async def run(self, presses, kills):
        """Gives what went wrong."""
        async with self.telegram.serving(), AsyncExitStack() as files:
            log = files.enter_context((self.folder / "bot.log").open("w"))
            life = 1
            while True:
                async with self._bot(log) as self._process:
                    await self._play_until(presses * life // (kills + 1))
                    if self._died:
                        self.injected["SIGKILL at a close"] += 1
                    elif life > kills:
                        problems = await self._come_to_rest()
                        self._process.terminate()
                        await self._process.wait()
                        break
                    else:
                        life += 1
                        self.injected["SIGKILL"] += 1
                        # Somewhere in the middle of the last presses.
                        await asyncio.sleep(self.chance.uniform(0, 0.004))
                self.telegram.forget_the_bot()
                await self._outage()
        log = (self.folder / "bot.log").read_text()
        problems += [f"the bot logged: {line}" for line in re.findall(r"(?:ERROR|CRITICAL).*", log)]
        return [
            *problems,
            *checks.books(self.database),
            *checks.moves(self.database, self.taps),
            *checks.tournaments(self),
            *checks.time_outs(self, TURN_SECONDS),
        ]

    @property
    def _died(self):
        return self._process.returncode == -signal.SIGKILL

    def _bot(self, log):
        self._polls_before = self.telegram._polls
        return running(
            (sys.executable, "-m", "tests.faults.bot_process", *self.planted),
            log,
            self.folder,
            pythonpath=ROOT,
            bot_token=TOKEN,
            bot_api_url=self.telegram.url,
            database_path=self.database,
            start_chips=3000,
            betting_seconds=5,
            turn_seconds=TURN_SECONDS,
        )

    async def _step(self, playing=False):
        # Long enough for the bot to answer a poll that these presses end.
        await asyncio.sleep(0.002)
        await until(lambda: not self.telegram.being_read or self._died, 60, pause=0.001)
        self.clock.set(self.clock.time + STEP + 1e-6)
        await asyncio.sleep(0)
        self.players.land_fingers()
        if playing:
            for room in self.chance.sample(list(self.rooms.values()), 2):
                self._act(room)

    async def _pass(self, seconds, unless=lambda: False):
        for step in range(round(seconds / STEP)):
            if step % 10 == 9 and unless():
                return
            await self._step()

    async def _play_until(self, presses):
        rate, self.call_fault_rate, self.telegram.round_trip = self.call_fault_rate, 0, 0
        await until(lambda: self.telegram._polls > self._polls_before, 60)
        self.call_fault_rate = rate
        while len(self.taps) < presses and not self._died:
            await self._step(playing=True)
            if self.chance.random() < STEP / 10:
                self.telegram.round_trip = self.chance.choice([0, 0, 2 * STEP])
            if self.chance.random() < STEP / 60:
                self.injected["outage"] += 1
                self.telegram.go_down()
                await self._outage()
                self.telegram.down = False

    async def _outage(self):
        """People go on pressing for a while, and then wait."""
        began = self.clock.time
        for _ in range(20):
            await self._step(playing=True)
        await self._pass(self.chance.choice([1, 2 * TURN_SECONDS]))
        self.outages.append((began, self.clock.time))

    def _act(self, room):
        chance, chat = self.chance, room.chat
        user = chance.choice(room.users)
        if chat.refusal:
            self.departures.append((chat.id, None, self.clock.time))
            if chance.random() < 0.2:
                chat.refusal = None
        elif chance.random() < (0.01 if chat.kind == "private" else 0.02):
            self._mishap(room)
        elif chat.has_bot and chance.random() < 0.04:
            self._compete(room, user)
        elif not chat.has_bot and not room.tables:
            self._invite(room)
        elif chat.has_bot and (not room.tables or chance.random() < 0.03):
            command = chance.choice(_COMMANDS) if room.tables else "/play"
            self.world.say(user, chat, command, room.topic)
            if command == "/leave":
                self.departures.append((chat.id, user.id, self.clock.time))
        else:
            for user in chance.sample(room.users, min(len(room.users), 3)):
                self.players.press(room, user)
            update = self.taps and chance.choice(self.taps[-200:]).query.update
            if update and chance.random() < 0.03 and update not in self.world.updates:
                self.injected["repeated update"] += 1
                self.telegram.repeat(update)

    def _compete(self, room, user):
        """Start or enter whatever tournament this chat has on offer."""
        for message in reversed(room.chat.messages.values()):
            labels = buttons(message)
            if "Участвовать" in labels and room.group:
                payload = message.keyboard[0][0]["url"].partition("start=")[2]
                self.world.say(user, self.world.chats[user.id], f"/start {payload}")
                return
            if word := next(
                (w for w in ("Начать", "Участвовать в турнире дня") if w in labels), None
            ):
                self.players.press_elsewhere(user, message, word)
                return
        self.world.say(user, room.chat, "/tournament", room.topic)

    def _invite(self, room):
        """One step of: type the bot's name, send a table, press its button."""
        user, messages = room.users[0], list(room.chat.messages.values())
        if messages:
            self.players.press_elsewhere(user, messages[-1], "Играть")
        elif room.search and room.search.results:
            self.world.send_result(user, room.chat, self.chance.choice(room.search.results))
        else:
            room.search = self.world.search(user, "")

    def _mishap(self, room):
        chat = room.chat
        if not chat.has_bot:
            self.injected["deleted inline table"] += 1
            self.departures.append((_stand_in(str(chat.id)), None, self.clock.time))
            chat.messages.clear()
            room.tables.clear()
            return
        name = next(self._mishaps[chat.kind])
        self.injected[name] += 1
        if name == "migration":
            del self.rooms[chat.id]
            moved = self.telegram.upgrade(chat, next(self._chat_ids))
            self.rooms[moved.id] = Room(moved, room.users)
            self.rooms[moved.id].needs_a_nudge = room.needs_a_nudge or not room.tables
            self.departures += [(moved.id, *rest) for at, *rest in self.departures if at == chat.id]
            return
        room.needs_a_nudge = True
        if name == "deleted message":
            chat.messages.pop(max(room.tables, default=None), None)
            return
        chat.refusal = BLOCKED if name == "block" else KICKED
        self.departures.append((chat.id, None, self.clock.time))
        if self.chance.random() < 0.5:
            self.telegram.remove_bot(chat, chat.refusal)

    def _call_fault(self, method, _):
        if self.chance.random() >= self.call_fault_rate / (10 if method == "getUpdates" else 1):
            return None
        name = self.chance.choice(list(_CALL_FAULTS))
        if method == "getUpdates" and name in ("timed out after landing", "429"):
            name = "dropped after landing"
        self.injected[name] += 1
        return _CALL_FAULTS[name]

    def _seen(self, change):
        room = self.rooms.get(change.chat.id) if isinstance(change, Message) else None
        if room and (change.author is None or change.inline_id):
            self.players.see(room, change)

    async def _come_to_rest(self):
        """A last burst of faults, then none: every chat must catch up and take a press."""
        await self._pass(2)
        self.call_fault_rate = 0.5
        for room in self.rooms.values():
            if room.chat.refusal:
                self.departures.append((room.chat.id, None, self.clock.time))
            room.chat.refusal = None
            if room.tables:
                self.players.press(room, room.users[0])
        await self._pass(2)
        self.call_fault_rate = 0
        await self._pass(6)
        for room in self.rooms.values():
            if room.needs_a_nudge or not room.tables:
                self.world.say(room.users[0], room.chat, "/play", room.topic)
        self.rooms = {
            id_: room for id_, room in self.rooms.items() if room.chat.has_bot or room.tables
        }

        def lagging():
            return checks.chats(self.database, self.rooms.values())

        # Calls that were left hanging time out in real time.
        await asyncio.sleep(3)
        await self._pass(30 if self.planted else 600, unless=lambda: not lagging())
        return lagging() or await self._try_the_buttons()

    async def _try_the_buttons(self):
        await self._pass(1)
        queries = {}
        for room in self.rooms.values():
            message = checks.table_message(self.database, room)
            sight = Sight(message, plain(message.text), message.keyboard)
            queries[room.chat.id] = self.players.tap(
                room, room.users[0], sight, sight.options[0]
            ).query
        await self._pass(10, unless=lambda: all(q.toast is not None for q in queries.values()))
        return [
            f"chat {chat_id}: a button does not work: {query.toast}"
            for chat_id, query in queries.items()
            if query.toast is None or checks.is_stale(query.toast)
        ]
