"""Practice hands. A spot is the points of the dealer's card and of the hand: `10-6-10`."""

from collections.abc import Container, Sequence
from functools import lru_cache
from random import Random

from bot.engine.cards import POINTS, Card, count
from bot.engine.round import PLAY, Felt, lone_hand
from bot.engine.rules import Rules
from bot.strategy.values import action_values

# In a drill, and in the day's puzzle.
HANDS = 10
_PUZZLE_CANDIDATES = 3 * HANDS
# In bets: four times what a review lets pass.
_CLEAR_MARGIN = 0.02
# With weak spots of this total weight, half of the drills come from them.
_EVEN_WEIGHT = 2
_MOST_FROM_WEAK_SPOTS = 0.7
_OBVIOUS_HARD_TOTALS = frozenset((5, 6, 7, 18, 19, 20))


def spot_of(felt: Felt, index: int) -> str | None:
    """None for a decision that a drill cannot pose: insurance, or a doubled hand."""
    if felt.phase is not PLAY or felt.boxes[index].hand.doubles:
        return None
    return _spot(felt.dealer[0], felt.boxes[index].hand.cards)


def kind_of(spot: str) -> str:
    """The player's hand, whatever the dealer shows: `hard-16`, `soft-18` or `pair-8`."""
    _, *points = map(int, spot.split("-"))
    total, soft = count([POINTS.index(each) for each in points])
    if len(points) == 2 and points[0] == points[1]:
        return f"pair-{points[0]}"
    return f"{'soft' if soft else 'hard'}-{total}"


def pick(
    rules: Rules,
    weak_spots: dict[str, int],
    random: Random,
    asked: Container[str] = (),
    kind: str = "",
) -> tuple[Card, ...]:
    """The dealer's card, then the hand's: of this `kind`, if given, and no spot already `asked`."""
    weak = {spot: weight for spot, weight in weak_spots.items() if spot not in asked}
    weak = {spot: weight for spot, weight in weak.items() if kind in ("", kind_of(spot))}
    weight = sum(weak.values())
    if random.random() < min(weight / (weight + _EVEN_WEIGHT), _MOST_FROM_WEAK_SPOTS):
        (spot,) = random.choices(list(weak), list(weak.values()))
        return tuple(
            random.choice([card for card in rules.deck if POINTS[card] == int(points)])
            for points in spot.split("-")
        )
    while True:
        # Some totals, such as a hard 20 that is no pair, take three cards.
        up, *hand = random.choices(rules.deck, k=random.choice((3, 3, 4)) if kind else 3)
        total, soft = count(hand)
        spot = _spot(up, hand)
        pair = POINTS[hand[0]] == POINTS[hand[1]] != 10
        wanted = (
            kind_of(spot) == kind if kind else soft or pair or total not in _OBVIOUS_HARD_TOTALS
        )
        if total < 21 and wanted and spot not in asked:
            return (up, *hand)


@lru_cache(maxsize=4)
def puzzle(rules: Rules, day: int) -> list[tuple[Card, ...]]:
    """A day's hands, from easy to close, each with one clearly best move."""
    random = Random(day)
    margins: dict[tuple[Card, ...], float] = {}
    asked: set[str] = set()
    while len(margins) < _PUZZLE_CANDIDATES:
        up, *hand = cards = pick(rules, {}, random, asked)
        asked.add(_spot(up, hand))
        *_, second, best = sorted(action_values(lone_hand(rules, tuple(hand), up), 0).values())
        if best - second >= _CLEAR_MARGIN:
            margins[cards] = best - second
    return sorted(margins, key=margins.__getitem__)[:: _PUZZLE_CANDIDATES // HANDS][::-1]


def _spot(up: Card, hand: Sequence[Card]) -> str:
    return "-".join(map(str, (POINTS[up], *sorted(POINTS[card] for card in hand))))
