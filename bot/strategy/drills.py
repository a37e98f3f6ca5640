"""Practice hands. A spot is the points of the dealer's card and of the hand: `10-6-10`."""

from collections import Counter
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from itertools import product
from random import Random

from bot.engine.cards import CARDS, POINTS, SUITS, Card, count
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
_OBVIOUS_KINDS = ("hard-5", "hard-6", "hard-7", "hard-18", "hard-19", "hard-20", "pair-10")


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
    weak = {s: n for s, n in weak_spots.items() if s not in asked and kind in ("", kind_of(s))}
    weight = sum(weak.values())
    from_weak = random.random() < min(weight / (weight + _EVEN_WEIGHT), _MOST_FROM_WEAK_SPOTS)
    dealt = _spots_by_kind().get(kind) or _spots_by_kind()[""]
    spots = weak if from_weak else {s: n for s, n in dealt.items() if s not in asked} or dealt
    (spot,) = random.choices(list(spots), list(spots.values()))
    return tuple(
        random.choice([card for card in rules.deck if POINTS[card] == int(points)])
        for points in spot.split("-")
    )


@cache
def _spots_by_kind() -> dict[str, Counter[str]]:
    """With how often each is dealt. Under "" are those of every kind that is worth asking."""
    suit = range(0, len(POINTS), len(SUITS))
    # A hard 20 that is no pair takes three cards.
    hands = [*product(suit, suit), (CARDS["4S"], CARDS["6S"], CARDS["KS"])]
    spots: dict[str, Counter[str]] = {}
    for hand in [hand for hand in hands if count(hand)[0] < 21]:
        against_each = [_spot(up, hand) for up in suit]
        kind = kind_of(against_each[0])
        for name in (kind,) if kind in _OBVIOUS_KINDS else (kind, ""):
            spots.setdefault(name, Counter()).update(against_each)
    return spots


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


def _spot(up: Card, hand: Iterable[Card]) -> str:
    return "-".join(map(str, (POINTS[up], *sorted(POINTS[card] for card in hand))))
