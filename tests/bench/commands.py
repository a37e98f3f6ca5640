"""Times every declared command, and every button that can be reached from one.

The clock is simulated, so that no reply waits for a chat's allowance of writes. A time is real,
and runs from an update until the bot has nothing more to do about it. Pictures are not drawn.
"""

import itertools
import re
import time
from collections import defaultdict, deque
from statistics import median

from bot.demo.world import BOT, Message
from bot.views.parsing import button_data
from handlers.commands.declaration import offered
from handlers.pictures import PictureRenderer
from tests.bench.large_database import GROUP_OF_EVERYONE, MIDDLING_GROUP, REGULAR
from tests.bench.run import percentile_99
from tests.bench.staged import staged
from tests.support.keyboards import buttons

_OPERATOR = 7
_SUBJECT = 600
_FIRST_PERSON = 1000
_PEOPLE = 1000
# What a command is tried with, besides nothing.
_ARGUMENTS = {
    "bet": ["100"],
    "hint": ["16 10"],
    "history": ["999999"],
    "verify": ["1"],
    "chart": ["text"],
    "top": ["rich", "net", "all"],
    "player": [f"{REGULAR}", f"{REGULAR} 1"],
    "grant": [f"{_SUBJECT} 10"],
    "take": [f"{_SUBJECT} 10"],
    "ban": [f"{_SUBJECT}"],
    "unban": [f"{_SUBJECT}"],
    "announce": ["Турнир в субботу"],
}
_WORDS = ["100", "раздать", "16 против 10", "что такое сплит", "почему", "абракадабра"]
# A mailing would run beside everything that is timed after it.
_NEVER_PRESSED = re.compile("announce send")
_MOST_PRESSES = 3
# Each setting's slowest few are timed again, many times.
_FINALISTS = 5
_SECONDS_FOR_A_FINALIST = 3
_WORST = 10
# Long enough for a chat to have been written to, and to take the next write at once.
_PRIVATE_REST_SECONDS = 2
_GROUP_REST_SECONDS = 11
# A player who stands on this hand has a mistake to look at. The kings are enough for any table.
_MISPLAYED = "5S 6C 6H" + " KD" * 30


def _kind_of(data):
    """A button without the ids, pages and hands that it carries: `top chat week skill`."""
    button = button_data.parse(data)
    if isinstance(button, button_data.TableButton):
        return f"table {button.press.verb}"
    words = [word if re.fullmatch("[a-z_-]+", word) else "#" for word in button.arguments]
    return " ".join([button.command, *filter(None, words)])


class _Walker:
    """A path is a typed text, and then the kind of each button that is pressed after it."""

    def __init__(self, stage, group_id):
        self._stage = stage
        self._group_id = group_id
        self._people = itertools.cycle(range(_FIRST_PERSON, _FIRST_PERSON + _PEOPLE))
        self._have_played = set()
        self._drawn = []
        self._rest_seconds = _PRIVATE_REST_SECONDS
        self._operators_only = set(offered(group=False, operator=True)) - set(offered(group=False))
        self.seconds = defaultdict(list)
        stage.world.watchers.append(self._see)

    def first_texts(self):
        group = bool(self._group_id)
        for name in offered(group=group, operator=True):
            for arguments in ("", *_ARGUMENTS.get(name, ())):
                yield f"/{name} {arguments}".strip()
        if not group:
            yield from _WORDS

    async def walk(self, path, number=None):
        """Notes the time of the last step, and gives the kinds of button that it showed."""
        text, *kinds = path
        if text.split()[0][1:] in self._operators_only:
            number = _OPERATOR
        person = await self._person(number or next(self._people))
        if self._group_id:
            text = re.sub(r"^/\w+", rf"\g<0>@{BOT['username']}", text)
        took = await self._time(person.type, text)
        for kind in kinds:
            if kind not in self._offered():
                return []
            message, data = self._offered()[kind]
            if kind == "table deal":
                self._stage.stack(_MISPLAYED)
            took = await self._time(self._stage.world.press, person.user, message, data)
        self.seconds[path].append(took)
        shown = list(self._offered())
        await self._tidy(person, path)
        return shown

    async def _person(self, number):
        stage = self._stage
        person = stage.person(number)
        self._rest_seconds = _PRIVATE_REST_SECONDS
        if number not in self._have_played:
            self._have_played.add(number)
            await self._time(person.type, "/bet 10")
            stage.stack(_MISPLAYED)
            for word in ("раздать", "хватит"):
                await self._time(person.type, word)
        if not self._group_id:
            return person
        group = stage.world.chat(self._group_id, "supergroup")
        group.admins = {number}
        self._rest_seconds = _GROUP_REST_SECONDS
        return person.in_chat(group)

    async def _tidy(self, person, path):
        """The next path in a group must find its table free, and its settings as they were."""
        if not self._group_id:
            return
        steps = " ".join(path)
        if re.search("bet|table", steps):
            await self._time(person.type, f"/leave@{BOT['username']}")
        if re.search("settings|language", steps):
            self._stage.sql("DELETE FROM chats WHERE id = ?", self._group_id)

    async def _time(self, act, *arguments):
        stage = self._stage
        self._drawn = []
        began = time.perf_counter()
        act(*arguments)
        await stage.settle()
        took = time.perf_counter() - began
        stage.clock.set(stage.clock.time + self._rest_seconds)
        await stage.settle()
        stage.stacked.clear()
        return took

    def _see(self, change):
        if isinstance(change, Message) and change.author is None:
            self._drawn.append(change)

    def _offered(self):
        return {
            _kind_of(data): (message, data)
            for message in self._drawn
            if message.id in message.chat.messages
            for data in buttons(message).values()
            if data
        }


async def _explore(walker):
    """Each kind of button is reached by the shortest path to it."""
    known = set()
    waiting = deque((text,) for text in walker.first_texts())
    # With no bet, a group's button deals nothing.
    waiting.append(("/bet 100", "table deal"))
    while waiting:
        path = waiting.popleft()
        for kind in await walker.walk(path):
            if kind not in known and len(path) <= _MOST_PRESSES and not _NEVER_PRESSED.match(kind):
                known.add(kind)
                waiting.append((*path, kind))


async def _time_everything(run, database, group_id):
    async with staged(run, database=database, admin_ids=str(_OPERATOR)) as stage:
        stage.monkeypatch.setattr(PictureRenderer, "_ask", _no_picture)
        walker = _Walker(stage, group_id)
        await _explore(walker)
        times = walker.seconds
        for path in list(times):
            # The longest history is not erased, since later paths need it.
            await walker.walk(path, None if "forget" in " ".join(path) else REGULAR)
        by_best_time = sorted(times, key=lambda path: min(times[path]), reverse=True)
        by_worst_time = sorted(times, key=lambda path: max(times[path]), reverse=True)
        finalists = {*by_best_time[:_FINALISTS], *by_worst_time[:_FINALISTS]}
        for path in sorted(finalists):
            await _repeat(walker, path, run.scaled(100))
    return times, finalists


async def _repeat(walker, path, count):
    """Every tenth time it is the player with the longest history."""
    deadline = time.perf_counter() + _SECONDS_FOR_A_FINALIST
    for turn in range(count):
        regular = turn % 10 == 0 and "forget" not in " ".join(path)
        await walker.walk(path, REGULAR if regular else None)
        if time.perf_counter() > deadline:
            return


async def _no_picture(*_):
    return b"a picture"


def _print_slowest(rows, count):
    for label, seconds in sorted(rows.items(), key=lambda row: -percentile_99(row[1]))[:count]:
        tail = 1000 * percentile_99(seconds)
        usual = 1000 * median(seconds)
        print(f"  {tail:6.1f} ms, median {usual:6.1f} of {len(seconds):>3}  {label}")


async def commands(run):
    settings = {
        "new-private": (run.fresh, 0),
        "new-group": (run.fresh, GROUP_OF_EVERYONE),
        "large-private": (run.large, 0),
        "large-group": (run.large, GROUP_OF_EVERYONE),
        "middling-group": (run.large, MIDDLING_GROUP),
    }
    slowest = {}
    for name in run.chosen(settings):
        database, group_id = settings[name]
        times, finalists = await _time_everything(run, database(), group_id)
        rows = {f"{name}: {' > '.join(path)}": times[path] for path in times}
        slowest |= {f"{name}: {' > '.join(path)}": times[path] for path in finalists}
        typed = sum(len(path) == 1 for path in times)
        usual = 1000 * median(median(seconds) for seconds in times.values())
        print(f"{name}: {typed} texts and {len(times) - typed} buttons, median {usual:.1f} ms")
        if run.verbose:
            _print_slowest(rows, len(rows))
    print(f"the {_WORST} worst, by their 99th percentile")
    _print_slowest(slowest, _WORST)
