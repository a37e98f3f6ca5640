"""The operator bans players and groups' admins bar them, and each is lifted after a while."""

import math
from dataclasses import dataclass

from bot.demo.world import BOT, User
from storage import chat_bans, players, schema

_EVERY_SECONDS = 6
_LASTS_SECONDS = 25
_REPEAT_SECONDS = 10


@dataclass
class Ban:
    user: User
    # The first id of the group that bars them, or 0 for the operator's ban.
    group: int
    # When it was asked for, seen in the database, asked to be lifted, and seen to be gone.
    asked: float
    stored: float = math.inf
    lifting: float = math.inf
    lifted: float = math.inf
    repeat_at: float = 0


class Bans:
    def __init__(self, simulation):
        self._simulation = simulation
        self._world = simulation.world
        self._all = []
        self._next_at = self._world.clock.now() + 10

    def each_second(self):
        simulation = self._simulation
        now = self._world.clock.now()
        eagerness = 0.6 if simulation.planted else 0.2
        for ban in self._all:
            if ban.stored < now < ban.lifting and simulation.chance.random() < eagerness:
                self._try_to_bet(ban)
        if now < self._next_at:
            return
        self._next_at = now + _EVERY_SECONDS
        rooms = [r for r in simulation.rooms.values() if r.chat.has_bot and not r.chat.refusal]
        groups = [room for room in rooms if room.group]
        if groups and len(self._all) % 3:
            room = simulation.chance.choice(groups)
            ban = Ban(simulation.chance.choice(room.users[1:]), room.first_id, now)
        else:
            ban = Ban(simulation.chance.choice(rooms).users[-1], 0, now)
        # A slow /unkick may land late, so nobody is barred from the same group again soon.
        if self._is_known(ban.user) and not any(
            (old.user, old.group) == (ban.user, ban.group) and old.lifted > now - 200
            for old in self._all
        ):
            self._all.append(ban)
            self._command(ban, "")

    def _try_to_bet(self, ban):
        for room in self._simulation.rooms.values():
            theirs = ban.user in room.users and ban.group in (0, room.first_id)
            if theirs and room.group and room.chat.has_bot:
                self._world.say(ban.user, room.chat, "/bet 20", room.topic)
                return

    def follow_up(self, lift_all):
        now = self._world.clock.now()
        for ban in [ban for ban in self._all if ban.lifted > now]:
            in_force = self._is_stored(ban)
            if in_force and ban.stored > now:
                ban.stored = now
                ban.repeat_at = now + _LASTS_SECONDS
                self._simulation.injected["bar" if ban.group else "ban"] += 1
            elif in_force and (now >= ban.repeat_at or (lift_all and ban.lifting > now)):
                ban.lifting = min(ban.lifting, now)
                ban.repeat_at = now + _REPEAT_SECONDS
                self._command(ban, "un")
            elif not in_force and ban.lifting < now:
                ban.lifted = now

    @property
    def anyone_is_banned(self):
        return any(not ban.group and ban.lifted == math.inf for ban in self._all)

    def _command(self, ban, un):
        world = self._world
        operator = self._simulation.operator
        if not ban.group:
            world.say(operator, world.chat(operator.id), f"/{un}ban {ban.user.id}")
            return
        room = self._simulation.room_that_was(ban.group)
        remark = world.say(ban.user, room.chat, "...", room.topic)
        world.say(room.admin, room.chat, f"/{un}kick@{BOT['username']}", room.topic, remark)

    def _is_known(self, user):
        """A ban of someone whom the bot has met always lands, however long an outage holds it."""
        with schema.inspect(self._simulation.database) as sql:
            return players.find(sql, user.id) is not None

    def _is_stored(self, ban):
        with schema.inspect(self._simulation.database) as sql:
            if not ban.group:
                return players.find(sql, ban.user.id).banned
            chat_ids = (ban.group, self._simulation.room_that_was(ban.group).chat.id)
            return any(chat_bans.on(sql, chat_id, ban.user.id, 0) for chat_id in chat_ids)

    def _against(self, player, chat_id):
        group = self._simulation.first_ids.get(chat_id, 0)
        return [ban for ban in self._all if ban.user.id == player and ban.group in (0, group)]

    def touched(self, player, chat_id, since, until):
        """Whether they may have been kept from playing there at some time between these."""
        return any(b.asked <= until and since <= b.lifted for b in self._against(player, chat_id))

    def problems(self):
        """While one was certainly in force: no stake, no tournament round begun, and no prize."""
        with schema.inspect(self._simulation.database) as sql:
            events = sql.execute(
                """SELECT 'staked', player_id, chat_id, at, 0 FROM transfers
                       JOIN tables ON tables.id = table_id WHERE kind = 'stake' AND wallet < 0
                   UNION ALL SELECT 'won a prize', player_id, 0, at, 0 FROM transfers
                       WHERE kind = 'prize'
                   UNION ALL SELECT 'played a tournament', player_id, held.chat_id, at, held.id
                       FROM results JOIN rounds ON rounds.id = round_id
                       JOIN tournaments AS held ON held.id = tournament_id"""
            ).fetchall()
        problems = []
        finished_a_hand = set()
        for what, player, chat_id, at, tournament in events:
            for ban in self._against(player, chat_id):
                # The ledger keeps whole seconds.
                if not ban.stored < at < ban.lifting - 1:
                    continue
                # The hand that was already dealt may be finished.
                if tournament and (id(ban), tournament) not in finished_a_hand:
                    finished_a_hand.add((id(ban), tournament))
                else:
                    state = "barred" if ban.group else "banned"
                    problems.append(f"player {player} {what} while {state}, in {chat_id} at {at}")
        return problems
