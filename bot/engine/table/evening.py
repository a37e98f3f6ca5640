"""What a shared table has played since it opened. It is shown when play stops.

These tuples are stored by position, so their new fields go last.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple, TypeVar

from bot.engine.cards import Card, count
from bot.engine.hand import Action
from bot.engine.payout import settle_hand
from bot.engine.round import Felt
from bot.engine.rules import Halves


class Tally(NamedTuple):
    player: int
    net: Halves
    decisions: int
    correct: int

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.player,
            self.net + other.net,
            self.decisions + other.decisions,
            self.correct + other.correct,
        )


class BestHand(NamedTuple):
    """The one that won most."""

    net: Halves
    player: int
    cards: tuple[Card, ...]


class Decision(NamedTuple):
    player: int
    # Its code, from `bot.strategy.situation`.
    situation: str
    made: Action
    best: Action
    # In bets: what a mistake cost, or by how little a right move beat the next best.
    margin: float


class Evening(NamedTuple):
    rounds: int = 0
    tallies: tuple[Tally, ...] = ()
    best: BestHand | None = None
    # The costliest mistake, and the right move that was the closest call.
    worst: Decision | None = None
    hardest: Decision | None = None

    def without(self, player: int) -> "Evening":
        return Evening(
            rounds=self.rounds,
            tallies=tuple([tally for tally in self.tallies if tally.player != player]),
            best=_unless_theirs(self.best, player),
            worst=_unless_theirs(self.worst, player),
            hardest=_unless_theirs(self.hardest, player),
        )

    def after(
        self,
        felt: Felt,
        owners: tuple[int, ...],
        results: Iterable[Tally],
        decisions: Iterable[Decision],
    ) -> "Evening":
        tallies = {tally.player: tally for tally in self.tallies}
        for added in results:
            before = tallies.get(added.player, Tally(added.player, 0, 0, 0))
            tallies[added.player] = before.plus(added)
        hands = [
            BestHand(settle_hand(felt.rules, box, hand, felt.dealer).net, owner, hand.cards)
            for owner, box in zip(owners, felt.boxes, strict=True)
            for hand in box.hands
        ]
        won = [hand for hand in (self.best, *hands) if hand and hand.net > 0]
        known = [each for each in (self.worst, self.hardest, *decisions) if each]
        wrong = [decision for decision in known if decision.made != decision.best]
        right = [decision for decision in known if decision.made == decision.best]
        return Evening(
            rounds=self.rounds + 1,
            tallies=tuple(tallies.values()),
            best=max(won, key=lambda hand: (hand.net, count(hand.cards)), default=None),
            worst=max(wrong, key=attrgetter("margin"), default=None),
            hardest=min(right, key=attrgetter("margin"), default=None),
        )


_Highlight = TypeVar("_Highlight", BestHand, Decision)


def _unless_theirs(highlight: _Highlight | None, player: int) -> _Highlight | None:
    return None if highlight and highlight.player == player else highlight
