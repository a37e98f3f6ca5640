"""What a press came to, for its toast to tell."""

from typing import NamedTuple, TypeAlias

from bot.casino.players import free_chips
from bot.casino.snapshot import Closure, Gift
from bot.engine.cards import Card
from bot.engine.hand import Action, Hand
from bot.engine.payout import settle_box
from bot.engine.record import replay
from bot.engine.refusal import Refusal
from bot.engine.round import Felt
from bot.engine.rules import BOXES, Chips, Game, Halves
from bot.engine.table.state import Table, Terms, boxes_of


class Refused(NamedTuple):
    reason: Refusal
    terms: Terms
    balance: Halves = 0
    free_boxes: int = BOXES
    gift: Gift | None = None
    # The presser's active hand, for when the table has not caught up.
    hand: Hand | None = None
    revision: int = 0
    # The table's message.
    message_id: int | None = None
    closure: Closure | None = None
    # The bet with which the presser waits in the queue.
    queued: "BetPlaced | None" = None
    # The operator's minimum bet, if they can pay that but not their own table's.
    affordable_minimum: int = 0


class BetPlaced(NamedTuple):
    bets: tuple[Chips, ...]
    ready: bool
    # In the queue; 0 for a bet that has a box.
    place: int
    # The game, if it has changed since the pressed keyboard was drawn.
    game: Game | None = None


class AllInAsked(NamedTuple):
    bet: int
    # The wallet holds more than the table takes.
    capped: bool


class Moved(NamedTuple):
    action: Action
    hand: Hand
    # The presser's next hand, if this one is played out.
    next_hand: Hand | None
    # The presser's result, if this move ended the round.
    net: Halves | None
    revision: int


class Dealt(NamedTuple):
    hand: Hand
    up: Card
    # The presser's result, if the deal ended the round.
    net: Halves | None


class Opened:
    """The press found no table, and opened a new one in its message."""


class HintAsked(NamedTuple):
    felt: Felt
    box: int
    choices: tuple[Action, ...]


_GiftClaimed: TypeAlias = free_chips.Bonus | free_chips.Rescue
_Played: TypeAlias = BetPlaced | AllInAsked | Dealt | Moved | HintAsked
PressOutcome: TypeAlias = Refused | Opened | _Played | _GiftClaimed | None


def dealt(after: Table, player: int) -> Dealt | None:
    felt, boxes = _latest_round(after, player)
    if not boxes:
        return None
    hand = active_hand(after, player) or felt.boxes[boxes[0]].hands[0]
    return Dealt(hand, felt.dealer[0], _net(after, player))


def moved(before: Table, after: Table, player: int, action: Action) -> Moved:
    index = before.waiting_box(player)
    assert before.felt and index is not None
    hand = _latest_round(after, player)[0].boxes[index].hands[before.felt.boxes[index].active]
    active = active_hand(after, player)
    next_hand = None if active is hand else active
    return Moved(action, hand, next_hand, _net(after, player), after.revision)


def _latest_round(table: Table, player: int) -> tuple[Felt, list[int]]:
    """The round in play or just over, and the player's boxes in it."""
    if table.felt:
        return table.felt, boxes_of(table.owners, player)
    assert table.last
    return replay(table.last.record).felt, boxes_of(table.last.owners, player)


def _net(table: Table, player: int) -> Halves | None:
    if table.record:
        return None
    felt, boxes = _latest_round(table, player)
    return sum([settle_box(felt.rules, felt.boxes[index], felt.dealer) for index in boxes])


def active_hand(table: Table, player: int) -> Hand | None:
    index = table.waiting_box(player)
    return table.felt.boxes[index].hand if table.felt and index is not None else None
