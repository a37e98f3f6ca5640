"""The operator announces, and every letter that reaches Telegram is noted and accounted for."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from storage import schema
from tests.faults.wording import has_any, menu_button, menu_buttons
from tests.support.texts import without_markup

MOST_A_SECOND = 20
_ANNOUNCEMENT_SECONDS = 150
# A kill this soon after a letter may have come before the letter was noted as sent.
_NOTING_SECONDS = 5


class Letter(NamedTuple):
    kind: str
    # The announcement's number, the invitation's token, or the result's tournament id.
    about: str
    player: int


class Sent(NamedTuple):
    chat: object
    text: str
    keyboard: list


class Copy(NamedTuple):
    at: float
    answered: bool


class Letters:
    def __init__(self, simulation):
        self._simulation = simulation
        self._world = simulation.world
        self.copies = defaultdict(list)
        self.count = 0
        self.last_at = 0
        self._next_at = self._world.clock.now() + 15
        # By number: when the operator first pressed to send it.
        self._announced = {}
        self._drafts = 0
        # A busy machine can slow one burst down to the allowed pace, so there are several.
        self._every = 5 if "unpaced_letters" in simulation.planted else _ANNOUNCEMENT_SECONDS
        self._blocked = set()
        # The chat that a message is being sent to, and whether the bot will hear that it landed.
        self._sending = (None, False)

    def each_second(self):
        operator = self._simulation.operator
        now = self._world.clock.now()
        chat = self._world.chat(operator.id)
        if now >= self._next_at:
            self._drafts += 1
            self._next_at = now + self._every
            self._world.say(operator, chat, f"/announce News {self._drafts}")
        for message in list(chat.messages.values())[-10:]:
            data = menu_button(message, "announce", "send")
            if data and _number_in(message) not in self._announced:
                self._announced[_number_in(message)] = now
                self._world.press(operator, message, data)

    def before_a_call(self, method, call, fault):
        self._sending = (None, False)
        if method != "sendMessage":
            return
        chat = self._world.chats[int(call["chat_id"])]
        keyboard = call.get("reply_markup", {}).get("inline_keyboard", [])
        if chat.refusal:
            self._blocked.add(_as_letter(Sent(chat, without_markup(call["text"]), keyboard)))
        self._sending = (chat, fault is None)

    def see(self, message):
        """Telegram serves one call at a time, so this is the message that was being sent."""
        chat, answered = self._sending
        self._sending = (None, False)
        if message.chat is chat and not message.author and (letter := _as_letter(message)):
            self.count += 1
            self.last_at = self._world.clock.now()
            self.copies[letter].append(Copy(self.last_at, answered))
            self._simulation.injected[letter.kind] += 1

    def are_all_sent(self):
        with schema.inspect(self._simulation.database) as sql:
            return not sql.execute(
                "SELECT 1 FROM letters UNION SELECT 1 FROM announcements WHERE state = 'sending'"
                " UNION SELECT 1 FROM tournaments WHERE state IN ('closing', 'closed')"
            ).fetchone()

    def problems(self):
        missing = [letter for letter in self._owed() if letter not in self.copies]
        problems = [f"{letter} never came" for letter in missing]
        for letter, copies in self.copies.items():
            self._simulation.injected["second copy"] += len(copies) - 1
            problems += [
                f"{letter} came again with no cause"
                for first, second in pairwise(copies)
                if first.answered and not self._killed_between(first.at, second.at)
            ]
        times = sorted(copy.at for copies in self.copies.values() for copy in copies)
        for first, last in zip(times, times[MOST_A_SECOND:], strict=False):
            if last - first < 1:
                return [*problems, f"more than {MOST_A_SECOND} letters in a second, at {first}"]
        return problems

    def _killed_between(self, first, second):
        # A call that was on its way at the kill lands after it.
        until = min(second, first + _NOTING_SECONDS)
        return any(first - 1 <= at <= until for at in self._simulation.kills)

    def _owed(self):
        """Not to someone who had blocked the bot, or was banned or barred around that time."""
        for letter, chat_id, since, until in self._due():
            kept_out = self._simulation.bans.touched(letter.player, chat_id, since, until + 60)
            if not kept_out and letter not in self._blocked:
                yield letter

    def _due(self):
        """Each letter, the group that it is about, and the times between which it fell due."""
        tournaments = self._simulation.tournaments
        with schema.inspect(self._simulation.database) as sql:
            for number, at in self._announced.items():
                query = "SELECT player_id FROM transfers WHERE kind = 'start' AND at < ? - 1"
                for (player,) in sql.execute(query, (at,)):
                    yield Letter("announcement", number, player), 0, at, at
            for token, chat_id in sql.execute("SELECT token, chat_id FROM tournaments"):
                at, followers = tournaments.invited.get(token, (0, ()))
                for player in followers:
                    letter = Letter("invitation", token, player)
                    yield letter, chat_id, at, tournaments.seen_at[token]
            for number, chat_id, at, player in sql.execute(
                "SELECT id, chat_id, ends_at, player_id FROM tournaments"
                " JOIN entries ON id = tournament_id WHERE state != 'open'"
            ):
                yield Letter("result", str(number), player), chat_id, at, at


def _number_in(message):
    return re.search(r"News (\d+)", message.text)[1]


def _as_letter(message):
    if message.chat.kind != "private":
        return None
    if "News" in message.text and menu_buttons(message, "news"):
        return Letter("announcement", _number_in(message), message.chat.id)
    offered = {words[0]: words[1] for words in menu_buttons(message, "tournament") if words[1:]}
    if "enter" in offered and has_any(message.text, "tournament-invitation"):
        return Letter("invitation", offered["enter"], message.chat.id)
    closed = "view" in offered and has_any(message.text, "tournament-over")
    listing = menu_button(message, "tournament", "new")
    if closed and not listing and not has_any(message.text, "contest-title"):
        return Letter("result", offered["view"], message.chat.id)
    return None
