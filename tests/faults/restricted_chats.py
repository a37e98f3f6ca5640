"""Supergroups that refuse every write for minutes, while their members can still press."""

from collections import Counter
from typing import NamedTuple

from bot.engine.record import decisions
from bot.strategy.review import best_free_move
from storage import schema
from tests.faults.checks import finished_rounds

SETTLED_SECONDS = 120
_LASTS_SECONDS = SETTLED_SECONDS + 5
_EVERY_SECONDS = 100


class Restriction(NamedTuple):
    room: object
    began: float
    ends: float


class RestrictedChats:
    def __init__(self, simulation):
        self._simulation = simulation
        self._clock = simulation.clock
        self._all = []
        self._next_at = self._clock.now() + _EVERY_SECONDS / 2
        # This many of the next deals will be refused, so that their hands are never seen.
        self.deals_to_refuse = 0

    def each_second(self):
        if self._clock.now() >= self._next_at:
            self._next_at += _EVERY_SECONDS
            self.deals_to_refuse += 1
            rooms = [room for room in self._simulation.rooms.values() if _may_restrict(room)]
            if in_play := [room for room in rooms if room.sights[-1].in_play]:
                self._restrict(self._simulation.chance.choice(in_play))

    def before_a_call(self, call):
        room = self.deals_to_refuse and self._simulation.rooms.get(int(call.get("chat_id", 0)))
        between_rounds = room and _may_restrict(room) and not room.sights[-1].in_play
        if between_rounds and ":stand:" in str(call.get("reply_markup")):
            self.deals_to_refuse -= 1
            self._restrict(room)

    def _restrict(self, room):
        now = self._clock.now()
        room.chat.write_refusal = "CHAT_RESTRICTED"
        room.needs_a_nudge = True
        self._all.append(Restriction(room, now, now + _LASTS_SECONDS))
        self._simulation.injected["restricted chat"] += 1

    def follow_up(self):
        for room, ends in {each.room: each.ends for each in self._all}.items():
            if self._clock.now() >= ends:
                room.chat.write_refusal = None

    @property
    def seconds_left(self):
        return max([each.ends - self._clock.now() for each in self._all], default=0)

    def touched(self, chat_id, at):
        """A table may be settled just after, if its last refusal was already on its way."""
        return any(r.room.chat.id == chat_id and r.began - 1 < at < r.ends + 5 for r in self._all)

    def problems(self):
        with schema.inspect(self._simulation.database) as sql:
            return [*self._held_stakes(sql), *self._unseen_hands(sql)]

    def _held_stakes(self, sql):
        for room, began, ends in self._all:
            held = Counter()
            since = {}
            spans = []
            for number, player, escrow, at in sql.execute(
                "SELECT round_number, player_id, escrow, at FROM transfers"
                " JOIN tables ON tables.id = table_id WHERE chat_id = ? ORDER BY transfers.id",
                (room.chat.id,),
            ):
                since.setdefault((number, player), at + 1)
                held[number, player] += escrow
                if not held[number, player]:
                    spans.append((since.pop((number, player)), at))
            for staked, released in [*spans, *((at, ends) for at in since.values())]:
                until = min(released, ends)
                # The bot counts anew after a restart.
                start = max(staked, began, *(at for at in self._simulation.starts if at < until))
                if until - start > SETTLED_SECONDS:
                    yield f"restricted chat {room.chat.id} held a stake for {until - start:.0f} s"

    def _unseen_hands(self, sql):
        """They are played by the best move that costs nothing, unless their player walked away."""
        simulation = self._simulation
        chats = dict(sql.execute("SELECT id, chat_id FROM tables"))
        for table_id, played in finished_rounds(sql):
            finished = played.round
            chat_id = chats.get(table_id)
            player = played.player_id
            if (
                not self.touched(chat_id, finished.at)
                or (table_id, finished.number) in simulation.players.seen_in_play
                or simulation.walked_away(player, chat_id, finished.at, _LASTS_SECONDS)
            ):
                continue
            for felt, move in decisions(finished.record):
                if move.absent and move.box in played.boxes:
                    simulation.injected["move for an unseen hand"] += 1
                    if move.action != best_free_move(felt, move.box):
                        yield f"round {finished.id}: an unseen hand was played badly"


def _may_restrict(room):
    chat = room.chat
    in_order = chat.has_bot and not chat.refusal and not chat.write_refusal
    return chat.kind == "supergroup" and in_order and room.sights
