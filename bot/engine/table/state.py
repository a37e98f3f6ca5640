"""A table's stored state. `betting` and `turns` change it, and `view` shows it.

Named tuples are stored by position, so their new fields go last.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.hand import Action
from bot.engine.record import Record, replay
from bot.engine.round import Felt
from bot.engine.rules import BOXES, HALVES, Chips, Game, Halves, HouseRule, Rules, rules_for
from bot.engine.table.copying import replace
from bot.engine.table.evening import Evening

# How long bets wait for their table to be shown before they are returned.
DELIVERY_CAP_SECONDS = 60

# As the amount of an insurance button: it answers for all of the presser's boxes.
ALL_BOXES = 1
# With no bet for this long, a shared table closes and shows its evening.
IDLE_SECONDS = 120


class Terms(NamedTuple):
    """What a bet is placed under. They hold until the round is settled."""

    game: Game
    house_rules: tuple[HouseRule, ...]
    min_bet: int
    max_bet: int
    betting_seconds: int
    turn_seconds: int
    boxes: int = BOXES

    @property
    def rules(self) -> Rules:
        return rules_for(self.game, self.house_rules)

    def has_limits_of(self, other: "Terms") -> bool:
        return (self.min_bet, self.max_bet) == (other.min_bet, other.max_bet)

    def allows(self, bets: tuple[Chips, ...]) -> bool:
        return all(self.min_bet <= bet <= self.max_bet for bet in bets)


class Timer(NamedTuple):
    """Runs for `seconds` from when `revision` is first shown."""

    due: float
    seconds: int
    revision: int
    # Not shown yet. `due` is then when the table stops waiting for that.
    waiting: bool = False

    def shown(self, revision: int, at: float) -> "Timer":
        if revision < self.revision or not self.waiting:
            return self
        return Timer(at + self.seconds, self.seconds, self.revision)


class Moment(NamedTuple):
    """Everything that a change needs from the outside world."""

    now: float
    shown: int
    fresh_seed: str
    # Each player's wallet, plus what this table already holds for them.
    funds: Mapping[int, Halves]
    phrases: Mapping[int, str]
    # False while writes to the chat fail.
    visible: bool
    # Asked of an absent player. If so, the moves that are made for them may count against them.
    could_move: Callable[[int], bool]
    # If given, it chooses the moves of absent players whose hands were never shown to them.
    best_move: Callable[[Felt, int], Action] | None = None

    def timer(self, seconds: int, revision: int, patience: int = DELIVERY_CAP_SECONDS) -> Timer:
        if self.shown < revision:
            return Timer(self.now + patience, seconds, revision, waiting=True)
        return Timer(self.now + seconds, seconds, revision)


class Verb(StrEnum):
    CHIP = "chip"
    ADD_BOX = "box"
    TWICE = "twice"
    CLEAR = "clear"
    ALL_IN = "all-in"
    CONFIRM_ALL_IN = "sure"
    EDIT_BET = "edit"
    REPEAT = "repeat"
    DEAL = "deal"
    GAME = "game"
    GIFT = "gift"
    HINT = "hint"
    QUEUE = "queue"
    HALVE = "halve"


class Press(NamedTuple):
    """A table button: what it asks for, and the revision that it was drawn at."""

    verb: Verb | Action
    amount: int
    revision: int


@dataclass(frozen=True)
class Seat:
    player: int
    bets: tuple[Chips, ...] = ()
    # The revisions at which the seat last changed and at which its active hand came up,
    # or, between rounds, its bet was typed.
    changed: int = 0
    hand_since: int = 0
    ready: bool = False
    gone: bool = False
    hinted: bool = False
    asked_all_in_at: float | None = None
    last_press: Press | None = None
    pressed_at: float = 0.0
    timer: Timer | None = None


class Mistake(NamedTuple):
    cards: tuple[Card, ...]
    up: Card
    better: Action


class Standing(NamedTuple):
    """What a round left a player with."""

    player: int
    balance: Halves
    achievements: tuple[str, ...]
    # The costliest, if they made any.
    mistake: Mistake | None = None
    decisions: int = 0
    correct: int = 0


class News(StrEnum):
    """A value is the tail of its message's key in the catalog."""

    RETURNED = "returned"
    SEATED = "seated"
    GAVE_WAY = "gave-way"
    ONE_BOX = "one-box"
    LAPSED = "lapsed"
    DROPPED = "dropped"
    # Last week's best by accuracy; by winnings, if nobody made enough decisions for that.
    CHAMPION = "champion"
    TOP_WINNER = "top-winner"
    NEW_TERMS = "new-terms"
    CLOSED = "closed"
    REMOVED = "removed"


class Notice(NamedTuple):
    news: News
    player: int


class Waiting(NamedTuple):
    """A place in the queue. Its chips are held only from when it is seated."""

    player: int
    bets: tuple[Chips, ...]
    since: float


class Result(NamedTuple):
    number: int
    record: Record
    owners: tuple[int, ...]
    standings: tuple[Standing, ...] = ()

    def bets_of(self, player: int) -> tuple[Chips, ...]:
        return tuple(self.record.bets[index] for index in boxes_of(self.owners, player))


class Seating(NamedTuple):
    """Who may sit at a table, and what follows from that."""

    # A bet that finds no box waits for one.
    queue: bool
    # Timers deal and end turns, so a bet binds from when it is placed.
    timed: bool
    # Everyone presses the same buttons, which may be a few seconds old.
    one_keyboard: bool


_ONE_OWNER = Seating(queue=False, timed=False, one_keyboard=False)
_ANYONE = Seating(queue=True, timed=True, one_keyboard=True)


@dataclass(frozen=True)
class Table:
    # Whether anyone may sit down: see `seating`.
    group: bool
    terms: Terms
    # The game that was picked; `terms` follow it once no bet is bound by them.
    game: Game
    seed: str
    number: int = 1
    revision: int = 1
    # The revision that opened this round's present phase. Older buttons are stale for everyone.
    opened: int = 1
    changed_at: float = 0.0
    closed: bool = False
    seats: tuple[Seat, ...] = ()
    record: Record | None = None
    last: Result | None = None
    # Who played the last round and has not left, the longest seated first.
    regulars: tuple[int, ...] = ()
    betting_timer: Timer | None = None
    regulars_timer: Timer | None = None
    # The revision that opened this round's betting; 0 while that is still `opened`.
    betting_opened: int = 0
    # Set if a timer opened this phase. It is due once the phase has been shown.
    surprise: Timer | None = None
    # What the table has to tell, until the next deal.
    notices: tuple[Notice, ...] = ()
    queue: tuple[Waiting, ...] = ()
    # Regulars for whom a box is kept until the deal, since others want one.
    reserved: tuple[int, ...] = ()
    # Whose time ran out at their last decision.
    lapsed: tuple[int, ...] = ()
    settled_at: float = 0.0
    # When the game was last changed, a few times back.
    picked_at: tuple[float, ...] = ()
    # Whether the round in play was dealt with hints; None leaves it to the chat's setting.
    hints: bool | None = None
    # The last week in which it was used, as that week's Monday.
    week: int = 0
    # How many of the smallest chips a private table's owner has outgrown.
    chip_step: int = 0
    # An inline table's own; any other follows its chat.
    language: str | None = None
    # What a shared table has played since it last opened.
    evening: Evening | None = None
    # The result of an earlier round is not shown: it belongs to an evening that is over.
    first_shown_round: int = 0
    # When a group's playing hours next close or open this table; 0 if they never do.
    hours_change_at: float = 0.0

    @property
    def seating(self) -> Seating:
        return _ANYONE if self.group else _ONE_OWNER

    @property
    def felt(self) -> Felt | None:
        return replay(self.record).felt if self.record else None

    @property
    def owners(self) -> tuple[int, ...]:
        """The player of each box."""
        return tuple([seat.player for seat in self.seats for _ in seat.bets])

    @property
    def due(self) -> float | None:
        timers = (self.betting_timer, self.regulars_timer, *[seat.timer for seat in self.seats])
        deadlines = [timer.due for timer in timers if timer]
        if deadlines or self.record:
            return min(deadlines, default=None)
        if self.evening and not self.closed:
            deadlines.append(self.changed_at + max(IDLE_SECONDS, 2 * self.terms.betting_seconds))
        if self.hours_change_at:
            deadlines.append(self.hours_change_at)
        return min(deadlines, default=None)

    def seat_of(self, player: int) -> Seat:
        for seat in self.seats:
            if seat.player == player:
                return seat
        return Seat(player)

    def place_of(self, player: int) -> int:
        """In the queue, from 1; 0 for someone who is not in it."""
        return next((n for n, entry in enumerate(self.queue, 1) if entry.player == player), 0)

    def next_bets(self, player: int) -> tuple[Chips, ...]:
        """What the player has asked to bet at the next deal, from a seat or from the queue."""
        if place := self.place_of(player):
            return self.queue[place - 1].bets
        return () if self.record else self.seat_of(player).bets

    def telling(self, news: News, players: Iterable[int]) -> "Table":
        added = [Notice(news, player) for player in players]
        return replace(self, notices=tuple(dict.fromkeys([*self.notices, *added])))

    def escrow_of(self, player: int) -> Halves:
        """What belongs in escrow. A private bet has no deadline, so it is held from the deal."""
        if felt := self.felt:
            return sum([felt.boxes[index].staked for index in boxes_of(self.owners, player)])
        return sum(self.seat_of(player).bets) * HALVES if self.seating.timed else 0

    def waiting_box(self, player: int) -> int | None:
        """The player's first box with a decision to make."""
        if felt := self.felt:
            owners = self.owners
            for index in felt.waiting():
                if owners[index] == player:
                    return index
        return None

    def seats_with(self, seat: Seat) -> tuple[Seat, ...]:
        seats = tuple([seat if old.player == seat.player else old for old in self.seats])
        return seats if seat in seats else (*seats, seat)

    def with_seat(self, seat: Seat) -> "Table":
        return replace(self, seats=self.seats_with(seat))

    def revised(self, now: float) -> "Table":
        """The next revision, which has to be drawn."""
        return replace(self, revision=self.revision + 1, changed_at=now)

    def reopened(self, now: float) -> "Table":
        """The next revision, which makes earlier buttons stale, apart from this round's chips."""
        betting_opened = self.betting_opened or self.opened
        return replace(self.revised(now), opened=self.revision + 1, betting_opened=betting_opened)


def boxes_of(owners: tuple[int, ...], player: int) -> list[int]:
    return [index for index, owner in enumerate(owners) if owner == player]
