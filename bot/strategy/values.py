"""The average result of each legal action, in units of the box's opening bet.

Draw chances are fixed at those of the shoe less the visible cards, which is what makes a hint
quick. docs/strategy.md gives the error against exact calculation.
"""

from typing import NamedTuple

from bot.engine.cards import ACE, POINTS, Card, card_worth
from bot.engine.hand import DOUBLE, HIT, STAND, SURRENDER, Action, Box, Hand, make_hand, playable
from bot.engine.payout import BLACKJACK_ODDS, EVEN, blackjack_tie, bonus, long_hand_bonus
from bot.engine.round import INSURANCE, Felt
from bot.strategy.dealer import BUST, CARD_POINTS, add_card, blackjack_card, dealer_odds

# The cards whose suits can earn a bonus.
SUITED_POINTS = (6, 7, 8)

GIVE_UP = -0.5
AFTER_CARD = {
    (total, soft): [(points, *add_card(total, points, soft=soft)) for points in CARD_POINTS]
    for total in range(2, 22)
    for soft in (False, True)
}


def action_values(felt: Felt, index: int) -> dict[Action, float]:
    """Values for the decision that box `index` faces, with best play afterwards."""
    outlook = Outlook(felt)
    box = felt.boxes[index]
    if felt.phase is INSURANCE:
        values = outlook.insurance_values(box)
        return {action: values[action] for action in felt.legal(index)}
    return outlook.play_values(box)


def best_action(values: dict[Action, float]) -> Action:
    return max(values, key=values.__getitem__)


class _Split(NamedTuple):
    """Split hands of one rank, each worth `paired` or `unpaired` by its second card."""

    unpaired: float
    paired: float
    pair_chance: float
    shoe_size: int
    max_hands: int

    def value(self, waiting: int, hands: int, pairs_drawn: int = 0, drawn: int = 0) -> float:
        """Of the hands that wait for a second card, in a box of `hands`."""
        if not waiting:
            return 0.0
        left = max(self.pair_chance * self.shoe_size - pairs_drawn, 0)
        chance = left / (self.shoe_size - drawn)
        again = self.paired + self.value(waiting - 1, hands, pairs_drawn + 1, drawn + 1)
        if hands < self.max_hands:
            again = max(again, self.value(waiting + 1, hands + 1, pairs_drawn + 1, drawn + 1))
        other = self.unpaired + self.value(waiting - 1, hands, pairs_drawn, drawn + 1)
        return chance * again + (1 - chance) * other


class Outlook:
    """The chances from one view of the table, and the values that follow from them."""

    def __init__(self, felt: Felt) -> None:
        rules = felt.rules
        self.rules = rules
        self.up = felt.dealer[0]
        self.visible = [card for box in felt.boxes for hand in box.hands for card in hand.cards]
        self.visible.append(self.up)
        unseen = [0] + [4 * rules.decks] * 9 + [(16 if rules.tens else 12) * rules.decks]
        for card in self.visible:
            unseen[POINTS[card]] = max(unseen[POINTS[card]] - 1, 0)
        self.unseen = unseen
        size = sum(unseen)

        natural = blackjack_card(POINTS[self.up])
        self.blackjack_before_peek = unseen[natural] / size if natural else 0.0
        self.chances = [left / size for left in unseen]
        if natural and rules.peeks:
            # The peek showed what the hidden card is not, so more such cards are left to draw.
            others = size - unseen[natural]
            self.chances = [left * (1 - 1 / others) / (size - 1) for left in unseen]
            self.chances[natural] = unseen[natural] / (size - 1)

        self.blackjack, totals = dealer_odds(rules, POINTS[self.up], unseen)
        self.dealer_totals = totals
        self.standing = [
            2 * (totals[BUST] + sum(totals[:total])) + totals[total] - 1 for total in range(22)
        ]
        self.wins_with_21 = 1 - self.blackjack - (0 if rules.player_21_wins else totals[21])
        self._best: dict[tuple[int, bool, int, int], float] = {}

    def play_values(self, box: Box) -> dict[Action, float]:
        hand = box.hand
        values = {
            action: value * 2**hand.doubles for action, value in self.unsplit_values(box).items()
        }
        if Action.SPLIT in playable(self.rules, box):
            values[Action.SPLIT] = self._split(box)
        return values

    def insurance_values(self, box: Box) -> dict[Action, float]:
        chance = self.blackjack_before_peek
        declined = max(self.play_values(box).values())
        if self.rules.peeks:
            against = blackjack_tie(self.rules, self.up)[1] / EVEN if box.hand.blackjack else -1
            declined = chance * against + (1 - chance) * declined
        insurance = (chance * self.rules.insurance_pays - (1 - chance)) / 2
        return {Action.DECLINE: declined, Action.INSURE: declined + insurance, Action.EVEN_MONEY: 1}

    def unsplit_values(self, box: Box, imagined: Card | None = None) -> dict[Action, float]:
        """Every action but a split, per unit of the hand's stake. `imagined` is yet to be dealt."""
        hand = box.hand
        if hand.total == 21:
            return {STAND: self._made_21(hand)}
        values = {}
        for action in playable(self.rules, box):
            if action is STAND:
                values[action] = self.standing[hand.total]
            elif action is HIT:
                values[action] = self._draw_to(hand, 0, imagined)
            elif action is DOUBLE:
                values[action] = 2 * self._draw_to(hand, hand.doubles + 1, imagined)
            elif action is SURRENDER:
                values[action] = GIVE_UP
        return values

    def _made_21(self, hand: Hand) -> float:
        if hand.blackjack:
            tie = blackjack_tie(self.rules, self.up)[1]
            return (self.blackjack * tie + (1 - self.blackjack) * BLACKJACK_ODDS) / EVEN
        return self._paid_21(bonus(self.rules, hand, self.up))

    def _paid_21(self, prize: tuple[object, int] | None) -> float:
        return self.wins_with_21 * (prize[1] / EVEN if prize else 1) - self.blackjack

    def _draw_to(self, hand: Hand, doubles: int, imagined: Card | None) -> float:
        """One more card for a hand whose cards are known, so that 6-7-8 and 7-7-7 count."""
        value = self.draw(hand.total, len(hand.cards), doubles, soft=hand.soft)
        third = 21 - hand.total
        if len(hand.cards) == 2 and third in SUITED_POINTS and self.rules.bonuses != "none":
            for card, chance in self.by_suit(third, imagined):
                made = make_hand((*hand.cards, card), hand.stake, doubles, split=hand.split)
                value += chance * (self._made_21(made) - self._paid_21(None))
        return value

    def by_suit(self, points: int, imagined: Card | None = None) -> list[tuple[Card, float]]:
        """The chance of each card of these points."""
        each = self.chances[points] / max(self.unseen[points], 1)
        cards = [card_worth(points, suit) for suit in range(4)]
        gone = {card: self.visible.count(card) + (card == imagined) for card in cards}
        return [(card, each * max(self.rules.decks - n, 0)) for card, n in gone.items()]

    def draw(self, total: int, size: int, doubles: int, *, soft: bool) -> float:
        """The value of one more card, for a hand of `size` cards."""
        size = min(size + 1, 7) if self.rules.bonuses != "none" else 3
        value = 0.0
        for points, new_total, new_soft in AFTER_CARD[total, soft]:
            if new_total > 21:
                value -= self.chances[points]
                continue
            state = (new_total, new_soft, size, doubles)
            best = self._best.get(state)
            if best is None:
                best = self.play_on(new_total, size, doubles, soft=new_soft)
                self._best[state] = best
            value += self.chances[points] * best
        return value

    def play_on(self, total: int, size: int, doubles: int, *, soft: bool) -> float:
        """The best value of a hand of three cards or more."""
        rules = self.rules
        if total == 21:
            return self._paid_21(long_hand_bonus(rules, size, doubled=doubles > 0))
        best = self.standing[total]
        if not doubles:
            best = max(best, self.draw(total, size, 0, soft=soft))
        elif rules.surrender_after_double:
            best = max(best, GIVE_UP)
        if doubles < rules.max_doubles and (doubles or rules.double_on == "any_cards"):
            best = max(best, 2 * self.draw(total, size, doubles + 1, soft=soft))
        return best

    def _split(self, box: Box) -> float:
        """Both halves, less what their re-splits take from the box's other hands."""
        rules = self.rules
        pair = POINTS[box.hand.cards[0]]
        halves = [self._half(box, card) for card in box.hand.cards]
        may_resplit = pair != ACE or rules.split_aces != "one_card"
        split = _Split(
            unpaired=(halves[0][0] + halves[1][0]) / 2,
            paired=(halves[0][1] + halves[1][1]) / 2,
            pair_chance=self.chances[pair],
            shoe_size=sum(self.unseen),
            max_hands=rules.max_hands if may_resplit else 0,
        )
        hands = len(box.hands)
        behind = hands - box.active - 1
        return split.value(behind + 2, hands + 1) - split.value(behind, hands)

    def _half(self, box: Box, first: Card) -> tuple[float, float]:
        """A split hand's value when its second card makes no new pair, and when it does."""
        pair = POINTS[first]
        unpaired = 0.0
        paired = 0.0
        for points in CARD_POINTS:
            seconds = [(card_worth(points, 0), self.chances[points])]
            if self.rules.bonuses != "none" and pair in SUITED_POINTS and points in SUITED_POINTS:
                seconds = self.by_suit(points)
            for second, chance in seconds:
                hand = make_hand((first, second), box.bet, split=True)
                value = chance * max(self.unsplit_values(Box(box.bet, (hand,)), second).values())
                if points == pair:
                    paired += value
                else:
                    unpaired += value
        chance = self.chances[pair]
        return unpaired / (1 - chance), paired / chance if chance else 0.0
