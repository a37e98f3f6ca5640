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
from collections import Counter

from bot.demo.world import TOKEN, Message, User
from handlers.incoming.reading import _stand_in
from tests.faults import bot_process, checks
from tests.faults.bans import Bans
from tests.faults.letters import Letters
from tests.faults.players import Players, Room, Sight
from tests.faults.restricted_chats import RestrictedChats
from tests.faults.tournaments import Tournaments
from tests.faults.wording import is_stale
from tests.faults.words import Words
from tests.support.clock import SharedClock
from tests.support.keyboards import button
from tests.support.program import until
from tests.support.stage import moment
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
_NEARLY_A_DAY = 86_090
_LAST_REFUSED_DEALS = 5
_DEALS_TO_SPARE = 2
_OVERTIME_SECONDS = 150
# Someone presses every second as long as any chat has a table.
_SECONDS_WITH_NO_PRESS = 60
_LOG_LINES = 30
_CALL_FAULTS = {
    "429": flood_wait(3),
    "5xx": BAD_GATEWAY,
    "dropped connection": DROPPED,
    "dropped after landing": LANDED_THEN_DROPPED,
    "timed out after landing": LANDED_THEN_SILENT,
}
_MISHAPS = {
    "private": ("block", "deleted message"),
    "group": ("migration", "migration", "kick", "deleted message"),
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


class BrokenBotError(Exception):
    """The bot does not run well enough for the simulation to go on."""


class _Telegram(FaultyTelegram):
    """Knows when the bot has an answer to its poll in hand."""

    def __init__(self, clock):
        super().__init__(clock)
        self.forget_the_bot()

    def forget_the_bot(self):
        self.answered_at_signal = None
        self._newest = None

    @property
    def being_read(self):
        return self.answered_at_signal == self.world.clock.signals

    async def handle(self, request):
        if request.match_info["method"] != "getUpdates":
            return await super().handle(request)
        self.answered_at_signal = None
        self._newest = request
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
        self.folder = folder
        self.planted = planted
        self.seed = seed
        self.database = folder / "bot.db"
        self.chance = random.Random(seed)
        # A run with a planted fault is too short for the daily tournament's close.
        self.midnight = moment("2027-03-11 00:00")
        lead = _NEARLY_A_DAY if planted else _SECONDS_TO_MIDNIGHT
        self.clock = SharedClock.create(folder / "clock", self.midnight - lead)
        self.telegram = _Telegram(self.clock)
        self.telegram.choose_fault = self._before_a_call
        self.world = self.telegram.world
        self.world.watchers.append(self._seen)
        self.call_fault_rate = 0.04
        self.injected = Counter()
        self.players = Players(self.telegram, self.chance, self.injected, slips=2 if planted else 1)
        self.taps = self.players.taps
        # When the bot could not hear, and when a player or the bot left a chat.
        self.outages = []
        self.departures = []
        self.starts = []
        self.kills = []
        self.operator = User(1000, "Operator")
        self.world.chat(self.operator.id)
        self.tournaments = Tournaments(self)
        self.letters = Letters(self)
        self.words = Words(self)
        self.bans = Bans(self)
        self.restricted_chats = RestrictedChats(self)
        self._resting = False
        self._chat_ids = itertools.count(-1, -1)
        self._mishaps = {kind: itertools.cycle(names) for kind, names in _MISHAPS.items()}
        users = [User(number, f"Игрок {number}") for number in range(1, private_chats + 1)]
        rooms = [Room(self.world.chat(user.id), [user]) for user in users]
        for kind, forum in itertools.islice(itertools.cycle(_GROUP_KINDS), groups):
            chat = self.world.chat(next(self._chat_ids), kind, forum=forum)
            rooms.append(Room(chat, self.chance.sample(users, 6), topic=3 if forum else 0))
        for _ in range(groups // 3):
            chat = self.world.chat(next(self._chat_ids), "supergroup")
            chat.has_bot = False
            rooms.append(Room(chat, self.chance.sample(users, 6)))
        self.rooms = {room.chat.id: room for room in rooms}
        self.first_ids = {chat_id: chat_id for chat_id in self.rooms}

    async def run(self, presses, kills):
        """Gives what went wrong."""
        async with self.telegram.serving():
            life = 1
            own_deaths = 0
            while True:
                last = life > kills
                async with self._bot() as (self._process, self._tick):
                    if last:
                        # No kill will spoil these, so they show that a table is settled in time.
                        self.restricted_chats.deals_to_refuse += _LAST_REFUSED_DEALS
                    await self._play_until(presses * life // (kills + 1), last)
                    if last and not self._died:
                        problems = await self._come_to_rest()
                        self._process.terminate()
                        await until(lambda: not self._process.is_alive())
                        break
                    if self._died:
                        own_deaths += 1
                    else:
                        life += 1
                        self.injected["SIGKILL"] += 1
                        # Somewhere in the middle of the last presses.
                        await asyncio.sleep(self.chance.uniform(0, 0.004))
                # It can come in the same instant as one of the kills above.
                marker = self.folder / bot_process.DIED_AT_THE_CLOSE
                self.injected["SIGKILL at a close"] = int(marker.exists())
                if own_deaths > self.injected["SIGKILL at a close"]:
                    raise self._broken("was killed, and not by the simulation")
                self.kills.append(self.clock.time)
                self.telegram.forget_the_bot()
                await self._outage()
        log = (self.folder / "bot.log").read_text()
        problems += [f"the bot logged: {line}" for line in re.findall(r"(?:ERROR|CRITICAL).*", log)]
        return [
            *problems,
            *checks.books(self.database),
            *checks.moves(self.database, self.taps, self.words.typed_moves()),
            *checks.tournaments(self),
            *checks.time_outs(self, TURN_SECONDS),
            *checks.moves_to_supergroups(self),
            *self.letters.problems(),
            *self.words.problems(),
            *self.bans.problems(),
            *self.restricted_chats.problems(),
        ]

    @property
    def _died(self):
        """Whether it was killed. It has no other good reason to be gone."""
        status = self._process.exitcode
        if status not in (None, -signal.SIGKILL):
            raise self._broken(f"ended with status {status}")
        return status is not None

    def _broken(self, what):
        log = self.folder / "bot.log"
        lines = log.read_text().splitlines() if log.exists() else []
        return BrokenBotError("\n".join([f"The bot {what}. Its log ends:", *lines[-_LOG_LINES:]]))

    def _bot(self):
        self._polls_before = self.telegram._polls
        self.starts.append(self.clock.time)
        return bot_process.running(
            self.folder,
            self.planted,
            bot_token=TOKEN,
            bot_api_url=self.telegram.url,
            database_path=self.database,
            admin_ids=self.operator.id,
            start_chips=3000,
            betting_seconds=5,
            turn_seconds=TURN_SECONDS,
        )

    def room_that_was(self, first_id):
        return next(room for room in self.rooms.values() if room.first_id == first_id)

    def walked_away(self, player, chat_id, at, seconds=300):
        """Whether they, or the bot, had lately left that chat or been put out of it."""
        return self.bans.touched(player, chat_id, at - seconds, at + 1) or any(
            chat == chat_id and who in (player, None) and -1 < at - when < seconds
            for chat, who, when in self.departures
        )

    async def _step(self, seconds=STEP, *, playing=False):
        # Long enough for the bot to answer a poll that these presses end. A short run with a
        # planted fault needs more, so that redraws land between two taps on a busy machine too.
        await asyncio.sleep(0.012 if self.planted and playing else 0.002)
        await self._until_read()
        before = self.clock.time
        if before - self.letters.last_at < 2 * STEP:
            await self._step_between_letters()
        self.clock.set(before + seconds + 1e-6)
        self._tick()
        await asyncio.sleep(0)
        self.players.land_fingers()
        if int(self.clock.time) > int(before):
            self._each_second(playing)
        if playing:
            for room in self.chance.sample(list(self.rooms.values()), 2):
                self._act(room)

    async def _until_read(self):
        await until(lambda: not self.telegram.being_read or self._died, 60, pause=0.003)

    async def _step_between_letters(self):
        """Whole steps would hold any sender to ten letters a second, whatever its own pace."""
        for _ in range(3):
            count = None
            while count != self.letters.count:
                count = self.letters.count
                await asyncio.sleep(0.02 if "unpaced_letters" in self.planted else 0.008)
            await self._until_read()
            self.clock.set(self.clock.time + STEP / 4)
            self._tick()

    def _each_second(self, playing):
        if playing:
            parts = (self.words, self.tournaments, self.letters, self.bans, self.restricted_chats)
            for part in parts:
                part.each_second()
        self.bans.follow_up(lift_all=self._resting)
        self.restricted_chats.follow_up()

    async def _pass(self, seconds, unless=lambda: False, step=STEP):
        """Whether `unless` ended it."""
        end = self.clock.time + seconds
        steps = itertools.count(1)
        while self.clock.time < end:
            if next(steps) % 10 == 0 and unless():
                return True
            await self._step(seconds=step)
        return False

    @property
    def _rare_faults_are_owed(self):
        """The kill at the daily close, and deals that are refused before anyone sees them."""
        close = not self.planted and not self.injected["SIGKILL at a close"]
        refusing = any(room.group for room in self.rooms.values())
        return close or (refusing and self.restricted_chats.deals_to_refuse > _DEALS_TO_SPARE)

    async def _play_until(self, presses, last):
        """The last life goes on for a while if the presses ran out before the rare faults came."""
        rate = self.call_fault_rate
        self.call_fault_rate = 0
        self.telegram.round_trip = 0
        await until(lambda: self.telegram._polls > self._polls_before or self._died, 60)
        self.call_fault_rate = rate
        overtime = self.clock.time + _OVERTIME_SECONDS if last else 0
        began = self.clock.time
        while not self._died and (
            len(self.taps) < presses or (self.clock.time < overtime and self._rare_faults_are_owed)
        ):
            await self._step(playing=True)
            last_press = max(began, self.taps[-1].query.at) if self.taps else began
            if self.clock.time > last_press + _SECONDS_WITH_NO_PRESS:
                raise self._broken("shows no table that anyone could press")
            # A slow redraw would miss the second taps, and a short run may get nothing else.
            # A network that slowed between two taps would bring them half a second apart.
            steady = self.planted or self.players.a_finger_is_falling
            if self.chance.random() < STEP / 10 and not steady:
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
        chance = self.chance
        chat = room.chat
        user = chance.choice(room.users)
        if chat.refusal:
            self.departures.append((chat.id, None, self.clock.time))
            if chance.random() < 0.2:
                chat.refusal = None
        elif not chat.write_refusal and chance.random() < self._mishap_rate(room):
            self._mishap(room)
        elif chat.has_bot and chance.random() < 0.04:
            self.tournaments.compete(room, user)
        elif not room.group and room.tables and chance.random() < 0.12:
            self.words.type(room, user)
        elif not chat.has_bot and not room.tables:
            self._invite(room)
        elif chat.has_bot and (not room.tables or chance.random() < 0.03):
            command = chance.choice(_COMMANDS) if room.tables else "/play"
            self._command(room, user, command)
            if command == "/leave":
                self.departures.append((chat.id, user.id, self.clock.time))
        else:
            for user in chance.sample(room.users, min(len(room.users), 3)):
                self.players.press(room, user)
            update = self.taps and chance.choice(self.taps[-200:]).query.update
            if update and chance.random() < 0.03 and update not in self.world.updates:
                self.injected["repeated update"] += 1
                self.telegram.repeat(update)

    def _mishap_rate(self, room):
        """Even a short run has groups that move with a table, and deleted inline tables."""
        rare = "migration" if room.chat.kind == "group" else "deleted inline table"
        can_happen = room.tables and (room.chat.kind == "group" or not room.chat.has_bot)
        if can_happen and self.injected[rare] < 2:
            return 0.2
        return 0.02 if room.group else 0.01

    def _command(self, room, user, command):
        if not room.group and command.startswith(("/play", "/bet")):
            self.words.send(user, command, None if command.startswith("/play") else "bet")
        else:
            self.world.say(user, room.chat, command, room.topic)

    def _invite(self, room):
        """One step of: type the bot's name, send a table, press its button."""
        user = room.users[0]
        messages = list(room.chat.messages.values())
        if messages:
            data = button(messages[-1], "button-start-playing")
            self.players.press_elsewhere(user, messages[-1], data)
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
            join_first = self.chance.random() < 0.5
            moved = self.telegram.upgrade(chat, next(self._chat_ids), join_first=join_first)
            self.rooms[moved.id] = Room(moved, room.users, first_id=chat.id)
            self.first_ids[moved.id] = chat.id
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

    def _before_a_call(self, method, call):
        self.restricted_chats.before_a_call(call)
        fault = self._call_fault(method, self.world.chats.get(int(call.get("chat_id", 0))))
        self.letters.before_a_call(method, call, fault)
        return fault

    def _call_fault(self, method, chat):
        if self.chance.random() >= self.call_fault_rate / (10 if method == "getUpdates" else 1):
            return None
        name = self.chance.choice(list(_CALL_FAULTS))
        if method == "getUpdates" and name in ("timed out after landing", "429"):
            name = "dropped after landing"
        # A time-out takes real seconds, which can be minutes of the two that a settlement has.
        if chat and chat.write_refusal and name == "timed out after landing":
            name = "dropped after landing"
        self.injected[name] += 1
        return _CALL_FAULTS[name]

    def _seen(self, change):
        if isinstance(change, Message):
            self.letters.see(change)
        room = self.rooms.get(change.chat.id) if isinstance(change, Message) else None
        if room and (change.author is None or change.inline_id):
            self.players.see(room, change)
            self.tournaments.see(room, change)
            if not room.group:
                self.words.see(change)

    async def _come_to_rest(self):
        """A last burst of faults, then none: every chat must catch up and take a press."""
        self._resting = True
        self.restricted_chats.deals_to_refuse = 0
        # The waits below are in real time, so a reply that is still travelling would time out.
        self.telegram.round_trip = 0
        self.players.away = True
        await self._pass(2)
        if self.restricted_chats.seconds_left > 0:
            await asyncio.sleep(bot_process.READ_SECONDS)
            await self._pass(self.restricted_chats.seconds_left + 1, step=5 * STEP)
        self.players.away = False
        await self._pass(60, unless=lambda: not self.bans.anyone_is_banned)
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
            in_order = room.tables and not room.needs_a_nudge
            if room.chat.has_bot and not (in_order and checks.has_a_table(self.database, room)):
                self._command(room, room.users[0], "/play")
        self.rooms = {
            id_: room for id_, room in self.rooms.items() if room.chat.has_bot or room.tables
        }

        def lagging():
            return checks.chats(self.database, self.rooms.values())

        def at_rest():
            return self.letters.are_all_sent() and not lagging()

        # Calls that were left hanging time out in real time.
        await asyncio.sleep(bot_process.READ_SECONDS)
        caught_up = await self._pass(10, unless=at_rest)
        if not caught_up and not self.planted:
            caught_up = await self._pass(600, unless=at_rest, step=5 * STEP)
        # A second look could catch a table that has just closed for want of players.
        return (not caught_up and lagging()) or await self._try_the_buttons()

    async def _try_the_buttons(self):
        await self._pass(1)
        queries = {}
        for room in self.rooms.values():
            message = checks.open_table(self.database, room)
            sight = message and Sight.of(message)
            if sight and sight.options:
                queries[room] = self.players.tap(room, room.users[0], sight, sight.options[0]).query
        await self._pass(10, unless=lambda: all(q.toast is not None for q in queries.values()))
        return [
            f"chat {room.chat.id}: a button does not work: {query.toast}"
            for room, query in queries.items()
            if query.toast is None
            or (is_stale(query.toast) and checks.open_table(self.database, room))
        ]
