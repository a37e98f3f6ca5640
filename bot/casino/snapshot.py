"""A table as a transaction left it, ready to be drawn."""

from typing import Literal, NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from bot.engine.refusal import Refusal
from bot.engine.rules import Halves
from bot.engine.table.view import TableView
from storage.tables import Place

Gift: TypeAlias = Literal["bonus", "rescue"]


class Contest(NamedTuple):
    """Where the owner of a tournament's table stands."""

    tournament_id: int
    played: int
    rounds: int
    place: int | None
    behind_leader: Halves
    ends_at: float
    open: bool


class Closure(NamedTuple):
    """Why a group has no table just now, and the hour at which its playing hours begin."""

    reason: Refusal
    opens: int = 0
    zone: str = ""


class Owner(NamedTuple):
    """What a private table shows of its one player."""

    balance: Halves
    gift: Gift | None
    # If they can neither bet nor claim anything: when they get chips again, by the wall clock.
    chips_at: float
    # The operator's minimum bet, if they can pay that but not their own table's.
    affordable_minimum: int
    tips: tuple[str, ...]


class Snapshot(NamedTuple):
    """All that it takes to draw a table and deliver it."""

    table_id: int
    place: Place
    view: TableView
    language: str | None
    zone: ZoneInfo
    names: dict[int, str]
    hints: bool
    owner: Owner
    message_id: int | None
    posted: int
    repost: int
    # How far Telegram's clock is ahead of the timers'. The sender fills it in.
    clock_offset: float = 0.0
    thread_id: int = 0
    contest: Contest | None = None
    closure: Closure | None = None
    # The slot that was lowest, if a word brought this table down and did nothing else.
    instead_of: int | None = None

    @property
    def revision(self) -> int:
        return self.view.revision
