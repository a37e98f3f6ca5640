"""Words typed in private, in chats that hold two tables and a quiz.

A word may act only on the table that is lowest in the chat, as Telegram has it, and that the
player last opened or pressed.
"""

import json
import math
from collections import defaultdict
from typing import NamedTuple

from bot.views.parsing import button_data
from tests.faults.players import Sight
from tests.faults.wording import has_any, is_stale
from tests.support.keyboards import buttons, is_table
from tests.support.texts import text

_MOVES = ("hit", "stand", "deal", "repeat")
_TYPISTS = 6
_QUIZ = "the quiz"
# A table that the player has called down may still be on its way when their word is read.
_ON_ITS_WAY_SECONDS = 0.5


class Sent(NamedTuple):
    player: int
    # None where they asked to open a table.
    move: str | None
    at: float


class Effect(NamedTuple):
    """What the bot did about an update, by table id."""

    at: float
    # Each table that it drew, with its round's number afterwards.
    drawn: dict[int, int]
    # Those whose bet or round changed.
    acted_on: set[int]
    # Their slots, since a tournament may close before its table is drawn.
    slots: set[int]


class FinishedTable(NamedTuple):
    """Its buttons name only its tournament."""

    tournament_id: int


class Words:
    def __init__(self, simulation):
        self._simulation = simulation
        self._world = simulation.world
        self._chance = simulation.chance
        # By update id.
        self._sent = {}
        self._links_pressed = {}
        # By player: each table or quiz that was posted, and when.
        self._lowest = defaultdict(list)
        self._newest_message = defaultdict(int)
        self._about_to_type = []

    def see(self, message):
        player = message.chat.id
        if message.id > self._newest_message[player] and (what := _table_or_quiz(message)):
            self._newest_message[player] = message.id
            self._lowest[player].append((self._world.clock.now(), what))

    def each_second(self):
        """A few players keep two tables open, and type just after they have touched something."""
        typists = self._about_to_type
        self._about_to_type = []
        for room in typists:
            self.type(room, room.users[0])
        for player in self._chance.sample(range(1, _TYPISTS + 1), 2):
            room = self._simulation.rooms[player]
            if room.chat.refusal:
                continue
            if len(room.table_ids) > 1:
                self._touch_something(room, room.users[0])
                self._about_to_type.append(room)
            elif room.tables:
                self._simulation.tournaments.compete(room, room.users[0])
            else:
                self.open(room.users[0], "/play")

    def _touch_something(self, room, user):
        players = self._simulation.players
        upper = room.tables[min(room.tables)]
        links = [data for data in buttons(upper).values() if data.startswith("n:")]
        choice = self._chance.random()
        if choice < 0.2:
            if players.takes_time(user):
                self._world.say(user, room.chat, "/train")
        elif choice < 0.35 and links:
            if query := players.press_elsewhere(user, upper, links[-1]):
                self._links_pressed[query.update["update_id"]] = (user.id, _table_or_quiz(upper))
        elif choice < 0.7:
            self._simulation.injected["press on the upper message"] += 1
            players.press(room, user, Sight.of(upper))
        else:
            players.press(room, user, Sight.of(room.tables[max(room.tables)]))

    def type(self, room, user):
        """Telegram gives no keyboard to someone who has blocked the bot."""
        move = self._chance.choice([*_MOVES, "bet"])
        words = "20" if move == "bet" else text(f"words-move-{move}").partition(",")[0]
        if room.chat.refusal or not self._simulation.players.takes_time(user):
            return
        if len(room.table_ids) > 1:
            under_a_quiz = self._lowest[user.id][-1][1] == _QUIZ
            self._simulation.injected["word with two tables open"] += 1
            self._simulation.injected["word with a quiz below them"] += under_a_quiz
        self.send(user, words, move)

    def open(self, user, command):
        self.send(user, command, None)

    def send(self, user, words, move):
        self._world.say(user, self._world.chats[user.id], words)
        update_id = self._world.updates[-1]["update_id"]
        self._sent[update_id] = Sent(user.id, move, self._world.clock.now())

    def note_opening(self, user, update_id):
        self._sent[update_id] = Sent(user.id, None, self._world.clock.now())

    def _effects(self):
        """By update id. A later line is of a later try, which replaces the earlier one."""
        effects = {}
        for line in (self._simulation.folder / "tables-changed").read_text().splitlines():
            update_id, at, drawn, acted_on, slots = json.loads(line)
            effects[update_id] = Effect(at, dict(drawn), set(acted_on), set(slots))
        return effects

    def typed_moves(self):
        """The table, round, player and move of each. A move may have ended its round."""
        return {
            (table_id, effect.drawn[table_id] - ended, sent.player, sent.move)
            for update_id, effect in self._effects().items()
            if (sent := self._sent.get(update_id))
            for table_id in effect.acted_on
            for ended in (0, 1)
        }

    def problems(self):
        effects = self._effects()
        return [*self._not_the_lowest(effects), *self._not_the_last_touched(effects)]

    def _not_the_lowest(self, effects):
        for update_id, sent in self._sent.items():
            effect = effects.get(update_id)
            if not (sent.move and effect and effect.acted_on):
                continue
            self._simulation.injected["stake or move by a word"] += 1
            lowest = self._lowest_between(sent.player, sent.at, effect.at + _ON_ITS_WAY_SECONDS)
            finished = set(map(FinishedTable, effect.slots))
            was_lowest = effect.acted_on <= lowest or finished <= lowest
            # The first bet in a chat opens its table.
            if None not in lowest and not was_lowest:
                yield (
                    f"player {sent.player} typed {sent.move!r} at {sent.at:.1f} under {lowest},"
                    f" and it acted at {effect.at:.1f} on {effect.acted_on}, which was not lowest"
                )

    def _lowest_between(self, player, since, until):
        posted = [(-math.inf, None), *self._lowest[player]]
        *_, before = [what for at, what in posted if at < since]
        return {before, *[what for at, what in posted if since <= at <= until]}

    def _not_the_last_touched(self, effects):
        taps = {t.query.update["update_id"]: t for t in self._simulation.taps if t.private}
        # By player. A press that was refused or never answered leaves more than one possible.
        turned_to = defaultdict(set)
        for update_id in sorted(taps.keys() | self._sent.keys() | self._links_pressed.keys()):
            effect = effects.get(update_id, Effect(0, {}, set(), set()))
            if tap := taps.get(update_id):
                toast = tap.query.toast
                if toast is not None and not is_stale(toast) and not has_any(toast, "banned"):
                    turned_to[tap.player].clear()
                turned_to[tap.player].add(button_data.parse(tap.data).table_id)
            elif update_id in self._links_pressed:
                player, table_id = self._links_pressed[update_id]
                turned_to[player].add(table_id)
            else:
                player, move, _ = self._sent[update_id]
                if move is None or not turned_to[player]:
                    turned_to[player] = set(effect.drawn) or turned_to[player]
                elif effect.acted_on - turned_to[player]:
                    yield (
                        f"player {player} typed {move!r} for table {turned_to[player]},"
                        f" and it went to the wrong table, {effect.acted_on}"
                    )


def _table_or_quiz(message):
    """A table's id, the name of something else that words could be meant for, or None."""
    if is_table(message):
        return button_data.parse(Sight.of(message).options[0]).table_id
    if has_any(message.text, "drill-number", "drill-score"):
        return _QUIZ
    if has_any(message.text, "contest-title"):
        standings = button_data.parse(buttons(message)[text("button-standings")])
        return FinishedTable(int(standings.arguments[-1]))
    return None
