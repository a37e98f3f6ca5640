"""Runs use cases, and passes on the tables that they changed once those are committed."""

import asyncio
import logging
from collections.abc import Callable, Container
from functools import partial
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.casino.backlog import Backlog
from bot.casino.operator import recovery
from bot.casino.origin import Origin
from bot.casino.policy import Policy
from bot.casino.session import Session, TurnedAway, Visit
from bot.casino.snapshot import Snapshot
from bot.clock import Bell, Clock
from storage import key_values, updates
from storage.database import Database, Sql
from storage.errors import StorageUnavailableError, UnreadableRowError
from storage.players import Player

logger = logging.getLogger(__name__)

T = TypeVar("T")

_SAVE_BACKLOG_SECONDS = 1


class Served(NamedTuple, Generic[T]):
    outcome: T | TurnedAway
    # None for a repeated update.
    player: Player | None
    language: str | None


class Casino:
    def __init__(
        self, database: Database, policy: Policy, clock: Clock, unreachable: Container[int]
    ) -> None:
        self.database = database
        self.policy = policy
        self.clock = clock
        self.watchers: list[Callable[[Snapshot], None]] = []
        self.alarms: list[Callable[[UnreadableRowError], object]] = []
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Rung by every commit that changes anything.
        self.bell = Bell()
        self.backlog = Backlog(clock, self.bell)
        self._unreachable = unreachable
        self._saved_listened_at = 0.0

    async def run(self, use_case: Callable[[Session], T]) -> T:
        now = self.clock.now()
        wall = self.clock.wall()

        def work(sql: Sql) -> tuple[T, Session]:
            session = Session(sql, self.policy, now, wall, self._unreachable)
            return use_case(session), session

        return await self._commit(work)

    async def serve(
        self,
        origin: Origin,
        use_case: Callable[[Visit], T],
        second_tap: Callable[[Visit], T] | None = None,
        *,
        in_any_topic: bool = False,
    ) -> Served[T]:
        """Run a use case for an update, at most once however often the update comes.

        `second_tap` answers the second tap of a double tap, in its place.
        """
        now = self.clock.now()
        wall = self.clock.wall()

        def work(sql: Sql) -> tuple[Served[T], Session]:
            visit = Visit(sql, self.policy, now, origin, wall, self._unreachable)
            turned_away = visit.admit(in_any_topic=in_any_topic)
            if turned_away is TurnedAway.REPEATED:
                return Served(turned_away, None, None), visit
            answer = second_tap if turned_away is TurnedAway.SECOND_TAP else None
            outcome = answer(visit) if answer else turned_away or use_case(visit)
            return Served(outcome, visit.player, visit.language), visit

        return await self._commit(work)

    async def run_once(self, update_id: int, use_case: Callable[[Session], T]) -> T | None:
        """For an update that comes from Telegram itself, not from a player."""

        def unless_repeated(session: Session) -> T | None:
            return use_case(session) if updates.claim(session.sql, update_id, session.now) else None

        return await self.run(unless_repeated)

    async def run_until_stored(
        self, use_case: Callable[[Session], T], update_id: int | None = None
    ) -> T | None:
        """Waits out a locked or full database. With `update_id`, a repeated update does nothing."""
        while True:
            try:
                if update_id is None:
                    return await self.run(use_case)
                return await self.run_once(update_id, use_case)
            except StorageUnavailableError as error:
                logger.error("The database refused a write: %s", error)
                await self.clock.sleep(0.5)

    async def report(self, query: Callable[[Session], T], *, slow: bool = False) -> T:
        session = partial(
            Session,
            policy=self.policy,
            now=self.clock.now(),
            wall=self.clock.wall(),
            unreachable=self._unreachable,
        )
        read = self.database.read_slowly if slow else self.database.read
        while True:
            try:
                return await read(lambda sql: query(session(sql)))
            except UnreadableRowError as row:
                await self._set_aside(row)

    def turn_of(self, person: int) -> asyncio.Lock:
        """Held while a person's report is made, so that a hundred of theirs delay others by one."""
        return self._turns.setdefault(person, asyncio.Lock())

    async def recall(self, name: key_values.Fact) -> float:
        return await self.database.read(lambda sql: key_values.number(sql, name))

    async def remember(self, name: key_values.Fact, value: float) -> None:
        await self.database.write(lambda sql: key_values.save(sql, name, value))

    async def load_backlog(self) -> None:
        self.backlog.listened_at = await self.recall("listened_at")

    async def save_backlog(self) -> float | None:
        """So that the next start knows how long its backlog can have waited."""
        if not self.backlog.attentive:
            return None
        listened_at = self.backlog.listened_at
        if listened_at != self._saved_listened_at:
            await self.remember("listened_at", listened_at)
            self._saved_listened_at = listened_at
        return _SAVE_BACKLOG_SECONDS

    async def _set_aside(self, row: UnreadableRowError) -> None:
        stakes = await self.report(partial(recovery.stakes_held, row=row), slow=True)
        if await self.run(partial(recovery.set_aside, row=row, stakes=stakes)):
            logger.error("Set aside: %s", row)
            for alarm in self.alarms:
                alarm(row)

    async def _commit(self, work: Callable[[Sql], tuple[T, Session]]) -> T:
        def watched(sql: Sql) -> tuple[T, Session, bool]:
            before = sql.total_changes
            result, session = work(sql)
            session.finish()
            return result, session, sql.total_changes != before

        while True:
            try:
                result, session, changed = await self.database.write(watched)
                break
            except UnreadableRowError as row:
                await self._set_aside(row)
        if changed:
            self.bell.ring()
        for note in session.notes:
            logger.info("%s", note)
        for snapshot in session.snapshots:
            for watcher in self.watchers:
                watcher(snapshot)
        return result
