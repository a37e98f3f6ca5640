"""Any decision that a table can pose, and a short code for it that fits a button or a link."""

import re
from itertools import combinations
from string import ascii_letters
from typing import NamedTuple

from bot.engine.cards import ACE, POINTS, Card, count, suit_of
from bot.engine.hand import Action, Box, make_hand, price
from bot.engine.round import INSURANCE, PLAY, Felt
from bot.engine.rules import GAMES, HALVES, Game, HouseRule, Rules, rules_for
from bot.strategy.values import SUITED_POINTS, action_values

# A button has 64 bytes, and carries a command, a move, its owner and a checksum as well.
_LONGEST_CODE = 27
_CODE = re.compile(r"([0-9])([0-9]{2})([1-4])([0-3])([0-3])([a-zA-Z]{3,21})(?:-([a-zA-Z]+))?")
_INSURANCE_FLAG = 1
_SHORT_OF_CHIPS_FLAG = 2
# Hands with more cards than this play alike: in a game with bonuses for long hands, and without.
_LONG_FOR_A_BONUS = 6
_LONG = 3


class Setup(NamedTuple):
    game: Game
    house_rules: tuple[HouseRule, ...]


# Where several setups give the same rules, the one with the fewest house rules is kept.
_SETUPS = {
    rules_for(game, chosen): Setup(game, chosen)
    for size in reversed(range(len(HouseRule) + 1))
    for chosen in combinations(HouseRule, size)
    for game in GAMES
}


class Situation(NamedTuple):
    rules: Rules
    cards: tuple[Card, ...]
    up: Card
    doubles: int = 0
    # In the box, so more than one after a split.
    hands: int = 1
    # The question is whether to insure, and not yet how to play.
    insurance: bool = False
    # The player cannot pay for a double, a split or insurance.
    short_of_chips: bool = False
    # The other cards that are face up. They can tip a close decision.
    seen: tuple[Card, ...] = ()

    @property
    def game(self) -> Game:
        return _SETUPS[self.rules].game

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return _SETUPS[self.rules].house_rules

    @property
    def total(self) -> int:
        return count(self.cards)[0]

    @property
    def soft(self) -> bool:
        return count(self.cards)[1]

    @property
    def split(self) -> bool:
        return self.hands > 1

    @property
    def pair(self) -> int | None:
        """The points of each of two equal cards."""
        first, *others = [POINTS[card] for card in self.cards]
        return first if others == [first] else None

    @property
    def draws_to_triple(self) -> bool:
        """Whether one more card can make 6-7-8 or 7-7-7 for a bonus."""
        needed = {POINTS[card] for card in self.cards} | {21 - self.total}
        return self.rules.bonuses != "none" and len(self.cards) == 2 and needed <= {*SUITED_POINTS}

    @property
    def felt(self) -> Felt:
        """A table whose first box faces this decision, on a bet of one chip."""
        hand = make_hand(self.cards, HALVES << self.doubles, self.doubles, split=self.split)
        sibling = make_hand(self.cards[:1], HALVES, split=True)
        siblings = [sibling for _ in range(1, self.hands)]
        boxes = [Box(HALVES, (*siblings, hand), active=len(siblings))]
        if self.seen:
            boxes.append(Box(HALVES, (make_hand(self.seen, HALVES),), active=1))
        return Felt(self.rules, INSURANCE if self.insurance else PLAY, (self.up,), tuple(boxes))

    @property
    def moves(self) -> list[Action]:
        felt = self.felt
        if self.short_of_chips:
            return [move for move in felt.legal(0) if not price(felt.boxes[0], move)]
        return list(felt.legal(0))

    def values(self) -> dict[Action, float]:
        """The average result of each of the `moves`, in bets."""
        values = action_values(self.felt, 0)
        return {move: values[move] for move in self.moves}

    @property
    def kind(self) -> str:
        """The hand, whatever the dealer shows: `hard-16`, `pair-8`, `doubled-12`, `insurance`."""
        if self.insurance:
            return "insurance"
        if self.doubles:
            return f"doubled-{self.total}"
        if self.pair:
            return f"pair-{self.pair}"
        return f"{'soft' if self.soft else 'hard'}-{self.total}"

    @property
    def spot(self) -> str:
        """Situations that play alike share a spot, and a player learns them as one.

        It has the kind of hand, the dealer's points and the number of cards, and then whatever
        else can change the move: `hard-15 1 2 split`.
        """
        longest = _LONG if self.rules.bonuses == "none" else _LONG_FOR_A_BONUS
        words = [self.kind, str(POINTS[self.up]), str(min(len(self.cards), longest))]
        if self.insurance:
            return " ".join([*words, "blackjack"] if self.total == 21 else words)
        if self.draws_to_triple:
            suited = suit_of(self.cards[0]) == suit_of(self.cards[1])
            words.append("suited" if suited else "triple")
        if self.doubles and self.soft:
            words.append("soft")
        if self.doubles > 1:
            words.append("redoubled")
        if self.split:
            words.append("split")
        if self.short_of_chips:
            words.append("short")
        return " ".join([*words, *self.house_rules])

    @property
    def code(self) -> str:
        """Six digits, then a letter for each card. Those `seen` that do not fit are left out."""
        game, house_rules = _SETUPS[self.rules]
        chosen = sum(1 << bit for bit, rule in enumerate(HouseRule) if rule in house_rules)
        flags = _INSURANCE_FLAG if self.insurance else 0
        if self.short_of_chips:
            flags |= _SHORT_OF_CHIPS_FLAG
        digits = f"{list(GAMES).index(game)}{chosen:02}{self.hands}{self.doubles}{flags}"
        code = f"{digits}{_letters((self.up, *self.cards))}-{_letters(self.seen)}"
        return code[:_LONGEST_CODE].rstrip("-")


def situation_at(felt: Felt, index: int, *, short_of_chips: bool = False) -> Situation:
    """The decision that this box faces."""
    box = felt.boxes[index]
    seen: list[Card] = []
    for number, each in enumerate(felt.boxes):
        for place, hand in enumerate(each.hands):
            if number != index:
                seen += hand.cards
            elif place != box.active:
                # `hands` already stands for the card that each was split with.
                seen += hand.cards[1:]
    return Situation(
        rules=felt.rules,
        cards=box.hand.cards,
        up=felt.dealer[0],
        doubles=box.hand.doubles,
        hands=len(box.hands),
        insurance=felt.phase is INSURANCE,
        short_of_chips=short_of_chips,
        seen=tuple(seen),
    )


def kind_and_dealer(spot: str) -> tuple[str, int]:
    kind, up, *_ = spot.split()
    return kind, int(up)


def from_stored(code: str) -> Situation:
    situation = from_code(code)
    assert situation, f"{code} is not a situation"
    return situation


def from_code(code: str) -> Situation | None:
    """None unless it is the code of a decision with a choice in it."""
    found = _CODE.fullmatch(code)
    if not found or len(code) > _LONGEST_CODE:
        return None
    game, chosen, hands, doubles, flags = map(int, found.groups()[:5])
    if game >= len(GAMES):
        return None
    house_rules = tuple(rule for bit, rule in enumerate(HouseRule) if chosen >> bit & 1)
    up, *cards = map(ascii_letters.index, found[6])
    situation = Situation(
        rules=rules_for(list(GAMES)[game], house_rules),
        cards=tuple(cards),
        up=up,
        doubles=doubles,
        hands=hands,
        insurance=bool(flags & _INSURANCE_FLAG),
        short_of_chips=bool(flags & _SHORT_OF_CHIPS_FLAG),
        seen=tuple(map(ascii_letters.index, found[7] or "")),
    )
    if situation.insurance and (POINTS[up] != ACE or len(cards) != 2):
        return None
    return situation if len(situation.moves) > 1 else None


def _letters(cards: tuple[Card, ...]) -> str:
    return "".join(ascii_letters[card] for card in cards)
