"""Words typed in private, which must act only on the table that was last opened or pressed."""

from collections import defaultdict

from bot.views.parsing import button_data
from tests.faults.players import Sight
from tests.faults.wording import has_any, is_stale
from tests.support.texts import text

_MOVES = ("hit", "stand", "deal", "repeat")
_TYPISTS = 4


class Words:
    def __init__(self, simulation):
        self._simulation = simulation
        self._world = simulation.world
        # By update id: the player, and what they typed; None where they asked to open a table.
        self._sent = {}
        self._about_to_type = None

    def each_second(self):
        """A few players keep two tables open, and type just after a press at either of them."""
        simulation = self._simulation
        room = simulation.rooms[simulation.chance.randint(1, _TYPISTS)]
        typist = self._about_to_type
        self._about_to_type = None
        if typist:
            self.type(typist, typist.users[0])
        if len(room.table_ids) > 1:
            message = simulation.chance.choice(list(room.tables.values()))
            simulation.players.press(room, room.users[0], Sight.of(message))
            self._about_to_type = room
        elif room.tables:
            simulation.tournaments.compete(room, room.users[0])
        else:
            self.open(room.users[0], "/play")

    def type(self, room, user):
        move = self._simulation.chance.choice([*_MOVES, "bet"])
        words = "20" if move == "bet" else text(f"words-move-{move}").partition(",")[0]
        if self._simulation.players.takes_time(user):
            self._simulation.injected["word with two tables open"] += len(room.table_ids) > 1
            self.send(user, words, move)

    def open(self, user, command):
        self.send(user, command, None)

    def send(self, user, words, move):
        self._world.say(user, self._world.chats[user.id], words)
        self._sent[self._world.updates[-1]["update_id"]] = (user.id, move)

    def note_opening(self, user, update_id):
        self._sent[update_id] = (user.id, None)

    def _drawn(self):
        """By update id, each table that it changed, with its round's number afterwards."""
        lines = (self._simulation.folder / "tables-changed").read_text().splitlines()
        rows = [[int(word) for word in line.split()] for line in lines]
        return {update: dict(zip(rest[::2], rest[1::2], strict=True)) for update, *rest in rows}

    def typed_moves(self):
        """The table, round, player and move of each. A move may have ended its round."""
        drawn = self._drawn()
        return {
            (table_id, number - ended, player, move)
            for update_id, (player, move) in self._sent.items()
            for table_id, number in drawn.get(update_id, {}).items()
            for ended in (0, 1)
        }

    def problems(self):
        drawn = self._drawn()
        problems = []
        taps = {t.query.update["update_id"]: t for t in self._simulation.taps if t.private}
        # By player. A press that was refused or never answered leaves more than one possible.
        turned_to = defaultdict(set)
        for update_id in sorted(taps.keys() | self._sent.keys()):
            changed = set(drawn.get(update_id, ()))
            if tap := taps.get(update_id):
                toast = tap.query.toast
                if toast is not None and not is_stale(toast) and not has_any(toast, "banned"):
                    turned_to[tap.player].clear()
                turned_to[tap.player].add(button_data.parse(tap.data).table_id)
                continue
            player, move = self._sent[update_id]
            if move is None or not turned_to[player]:
                turned_to[player] = changed or turned_to[player]
            elif changed - turned_to[player]:
                problems.append(
                    f"player {player} typed {move!r} for table {turned_to[player]},"
                    f" and it went to the wrong table, {changed}"
                )
        return problems
