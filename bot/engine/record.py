"""A round is its rules, seeds, bets and moves: everything else is replayed from them."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from bot.engine.hand import Action
from bot.engine.refusal import Refusal
from bot.engine.round import Felt, Round, act, deal
from bot.engine.rules import Chips, Game, HouseRule, Rules, rules_for
from bot.engine.shoe import SeededShoe


class Manner(StrEnum):
    OWN = "own"
    HINTED = "hinted"
    # A time-out, a player who left, or the only move that the player could afford.
    FORCED = "forced"


class Move(NamedTuple):
    """Stored by position: new fields go last."""

    box: int
    action: Action
    manner: Manner = Manner.OWN
    # The player could not have paid for a double, a split or insurance.
    short_of_chips: bool = False
    # Forced because the player had left or run out of time.
    absent: bool = False
    # Of an absent player's move: they could have made it themselves, and had taken a hint for it.
    avoidable: bool = False
    after_hint: bool = False


class Record(NamedTuple):
    """Stored by position: new fields go last."""

    game: Game
    house_rules: tuple[HouseRule, ...]
    seed: str
    phrases: tuple[str, ...]
    bets: tuple[Chips, ...]
    moves: tuple[Move, ...] = ()
    shuffle: Literal[1] = 1

    @property
    def rules(self) -> Rules:
        return rules_for(self.game, self.house_rules)

    @property
    def absent_boxes(self) -> frozenset[int]:
        return frozenset([move.box for move in self.moves if move.absent])

    def after(self, move: Move) -> "Record":
        return self._replace(moves=(*self.moves, move))


@lru_cache(maxsize=4096)
def replay(record: Record) -> Round:
    if not record.moves:
        shoe = SeededShoe(record.rules, record.seed, record.phrases)
        return deal(record.rules, record.bets, shoe)
    move = record.moves[-1]
    played = act(replay(record._replace(moves=record.moves[:-1])), move.box, move.action)
    if isinstance(played, Refusal):
        raise ValueError(f"move {len(record.moves)} of the record is illegal: {played.value}")
    return played


def decisions(record: Record) -> Iterator[tuple[Felt, Move]]:
    """Each move, with the table as the player saw it just before."""
    for made, move in enumerate(record.moves):
        yield replay(record._replace(moves=record.moves[:made])).felt, move
