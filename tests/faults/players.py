"""People at their phones. Each tap is noted with whether its maker meant it."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from bot.engine.hand import Action
from bot.views.parsing import button_data
from tests.faults.wording import round_number
from tests.support.keyboards import buttons, is_table, under
from tests.support.texts import plain

_WEIGHTS = {
    "stand": 4,
    "hit": 5,
    "split": 8,
    "repeat": 8,
    "deal": 8,
    "queue": 0.5,
    "all-in": 0.1,
    "sure": 0.1,
}
_DOUBLE_TAP_SECONDS = 0.2
_READING_SECONDS = 0.9


class Sight(NamedTuple):
    """A table's message as a phone showed it at one time."""

    message: object
    text: str
    keyboard: list

    @classmethod
    def of(cls, message):
        return cls(message, plain(message.text), message.keyboard)

    @property
    def options(self):
        return [data for data in buttons(self).values() if data.startswith("t:")]

    @property
    def in_play(self):
        return any(press_of(data).verb in list(Action) for data in self.options)

    def hand_of(self, user, group):
        """The first two cards of the hand that waits for this player."""
        line = rf"(?m)^{user.name}\b.*" if group else ""
        found = re.search(rf"{line}▸ (\w+\W \w+\W)", self.text)
        return found and found[1]


class Tap(NamedTuple):
    player: int
    data: str
    round_number: int
    query: object
    # The first two cards of the hand that it was meant for, or None.
    hand: str | None
    # Which kind of slip it was, if it was one.
    slip: str
    private: bool


@lru_cache(10_000)
def press_of(data):
    return button_data.parse(data).press


class Room:
    """A chat and its players. `tables` are the table messages that they can still press."""

    def __init__(self, chat, users, topic=0, first_id=None):
        self.chat = chat
        self.users = users
        self.topic = topic
        # The chat's id before it became a supergroup.
        self.first_id = first_id or chat.id
        self.admin = users[0]
        chat.admins.add(self.admin.id)
        self.tables = {}
        self.sights = []
        self.search = None
        self.asked_to_deal = set()
        # The bot cannot know that its table is gone, or that it may write again.
        self.needs_a_nudge = False

    @property
    def group(self):
        return self.chat.kind != "private"

    @property
    def table_ids(self):
        options = (Sight.of(message).options for message in self.tables.values())
        return {button_data.parse(first).table_id for first, *_ in options}


class Players:
    def __init__(self, telegram, chance, injected, slips):
        self._telegram = telegram
        self.world = telegram.world
        self.chance = chance
        self.injected = injected
        self.taps = []
        # How many times more often than usual their fingers slip.
        self.slips = slips
        # By table: each revision that was shown, and when.
        self.shown = defaultdict(list)
        # Tables and their rounds.
        self.seen_in_play = set()
        self._busy_until = defaultdict(float)
        # By player and table.
        self._taps_at = defaultdict(list)
        self._later = []
        # While nobody is at their phone, no finger is on its way down.
        self.away = False

    def see(self, room, message):
        if message.id not in room.chat.messages or not is_table(message):
            room.tables.pop(message.id, None)
            return
        room.tables[message.id] = message
        sight = Sight.of(message)
        table_id, press = button_data.parse(sight.options[0])
        self.shown[table_id].append((press.revision, self.world.clock.now()))
        if sight.in_play:
            self.seen_in_play.add((table_id, round_number(sight.text)))
        was_in_play = room.sights and room.sights[-1].in_play
        seen_before = bool(room.sights)
        room.sights = [*room.sights[-2:], sight]
        if was_in_play and not sight.in_play:
            room.asked_to_deal.clear()
        elif room.group and seen_before and sight.in_play and not was_in_play and not self.away:
            self._tap_late(room, sight)

    def press(self, room, user, sight=None):
        """Mostly on the newest keyboard, and sometimes ahead of its redraw."""
        chance = self.chance
        now = self.world.clock.now()
        if now < self._busy_until[user.id]:
            return
        ahead = not sight and chance.random() < 0.15
        self.injected["tap ahead of the redraw"] += ahead
        sight = sight or (chance.choice(room.sights) if ahead else room.sights[-1])
        weights = [_WEIGHTS.get(press_of(data).verb, 1) for data in sight.options]
        (data,) = chance.choices(sight.options, weights)
        # The same button again, with no answer since, asks for nothing new.
        earlier = reversed(self._taps_at[user.id, button_data.parse(data).table_id])
        unanswered = takewhile(lambda tap: tap.query.toast is None, earlier)
        # Nobody waits for the answer to a tap that they did not know they made.
        impatient = any(tap.data == data and not tap.slip for tap in unanswered)
        self.tap(room, user, sight, data, meant=not impatient)
        self._busy_until[user.id] = now + _READING_SECONDS
        if sight is room.sights[-1] and chance.random() < 0.2 * self.slips:
            # Slow polls bring two taps further apart, and at half a second they are two presses.
            seconds = _DOUBLE_TAP_SECONDS / (2 if self._telegram.round_trip else 1)
            self._slip("double tap", room, user, _spot_of(data), seconds)

    def takes_time(self, user):
        """To act and then to read. False if their hands are full."""
        now = self.world.clock.now()
        if free := now >= self._busy_until[user.id]:
            self._busy_until[user.id] = now + _READING_SECONDS
        return free

    def press_elsewhere(self, user, message, data):
        """Away from a table. One finger cannot do that between the two taps of a double tap."""
        return self.world.press(user, message, data) if self.takes_time(user) else None

    def tap(self, room, user, sight, data, slip="", *, meant=True):
        number = round_number(sight.text)
        query = self.world.press(user, sight.message, data)
        hand = sight.hand_of(user, room.group) if meant else None
        self.taps.append(
            Tap(
                player=user.id,
                data=data,
                round_number=number,
                query=query,
                hand=hand,
                slip=slip,
                private=not room.group,
            )
        )
        self._taps_at[user.id, button_data.parse(data).table_id].append(self.taps[-1])
        if press_of(data).verb == "deal":
            room.asked_to_deal.add(user)
        return self.taps[-1]

    @property
    def a_finger_is_falling(self):
        return bool(self._later)

    def land_fingers(self):
        now = self.world.clock.now() + 1e-3
        landed = [entry for entry in self._later if entry[0] <= now]
        self._later = [entry for entry in self._later if entry[0] > now]
        for _, slip, room, user, spot, aimed_at, newest in landed:
            sight = room.sights[-1]
            data = under(sight, spot)
            # Only a new message takes this one's place. Any other is redrawn where it stands.
            in_place = sight.message.id == aimed_at or sight.message.id > newest
            if data and data.startswith("t:") and in_place:
                self.tap(room, user, sight, data, meant=False, slip=slip)

    def _tap_late(self, room, sight):
        """Someone who had not finished betting was reaching for a button as the deal came."""
        now = self.world.clock.now()
        for user in room.users:
            free = user not in room.asked_to_deal and now >= self._busy_until[user.id]
            if free and sight.hand_of(user, group=True) and self.chance.random() < 0.5 * self.slips:
                self._busy_until[user.id] = now + _READING_SECONDS
                spot = (self.chance.randrange(3), self.chance.random())
                self._slip("late tap", room, user, spot, 0.1)

    def _slip(self, kind, room, user, spot, seconds):
        self.injected[kind] += 1
        aimed_at = room.sights[-1].message.id
        newest = max(room.chat.messages, default=0)
        lands = self.world.clock.now() + seconds
        self._later.append((lands, kind, room, user, spot, aimed_at, newest))


def _spot_of(data):
    row, column, columns = button_data.spot_of(data)
    return row, (column + 0.5) / columns
