"""People who start, follow, enter and end tournaments."""

from collections import defaultdict

from tests.faults.wording import has_any, menu_button
from tests.support.keyboards import start_command

_LASTS_SECONDS = 35
# Most groups hold a tournament now and then. These many hold one after another.
_KEEN_GROUPS = 3
# These players hurry into the daily tournament, so that even a short run's has prizes to pay.
_KEEN_PLAYERS = range(5, 17)


class Tournaments:
    def __init__(self, simulation):
        self._simulation = simulation
        self._world = simulation.world
        self._chance = simulation.chance
        self._players = simulation.players
        # By group: each member's one press of the button that asks for invitations.
        self._follows = defaultdict(dict)
        # By group: the first press to start its next tournament: when, and who had asked by then.
        self._starts = {}
        # By the tournament's token.
        self.invited = {}
        self.seen_at = {}

    def each_second(self):
        groups = [r for r in self._simulation.rooms.values() if r.group and r.chat.has_bot]
        for room in groups:
            keen = -room.first_id <= _KEEN_GROUPS and not room.chat.refusal
            if keen and self._chance.random() < 0.5:
                self.compete(room, self._chance.choice(room.users))
        if 0 < self._simulation.midnight - self._world.clock.now() < 100:
            for player in self._chance.sample(_KEEN_PLAYERS, 4):
                room = self._simulation.rooms[player]
                if len(room.table_ids) == 1 and not room.chat.refusal:
                    self.compete(room, room.users[0])

    def see(self, room, message):
        link = _link_of(message)
        if room.group and link and _token(link) not in self.seen_at:
            self.seen_at[_token(link)] = self._world.clock.now()
            self.invited[_token(link)] = self._starts.pop(room.first_id, (0, ()))

    def compete(self, room, user):
        """The next step with whatever tournament this chat has on offer."""
        step = self._in_a_group if room.group else self._in_private
        newest_first = reversed(room.chat.messages.values())
        if self._chance.random() < 0.1 or not any(step(room, user, m) for m in newest_first):
            self._world.say(user, room.chat, "/tournament", room.topic)

    def _in_private(self, _room, user, message):
        data = menu_button(message, "tournament", "enter")
        if data and (query := self._players.press_elsewhere(user, message, data)):
            self._simulation.words.note_opening(user, query.update["update_id"])
        return data

    def _in_a_group(self, room, user, message):
        if data := menu_button(message, "tournament", "close"):
            self._players.press_elsewhere(room.admin, message, data)
        elif data := menu_button(message, "tournament", "start"):
            self._follow_or_start(room, user, message, data)
        elif data := menu_button(message, "tournament", "end"):
            link = _link_of(message)
            if self._world.clock.now() < self.seen_at[_token(link)] + _LASTS_SECONDS:
                self._simulation.words.open(user, start_command(link))
            else:
                self._players.press_elsewhere(room.admin, message, data)
        return data

    def _follow_or_start(self, room, user, setup, start):
        follows = self._follows[room.first_id]
        if user.id not in follows:
            follow = menu_button(setup, "tournament", "follow")
            if query := self._players.press_elsewhere(user, setup, follow):
                follows[user.id] = query
        if followers := {i for i, q in follows.items() if has_any(q.toast, "tournament-following")}:
            self._starts.setdefault(room.first_id, (self._world.clock.now(), followers))
            self._players.press_elsewhere(room.admin, setup, start)


def _link_of(message):
    urls = [button.get("url", "") for row in message.keyboard for button in row]
    return next((url for url in urls if "?start=tournament_" in url), None)


def _token(link):
    return link.rpartition("_")[2]
