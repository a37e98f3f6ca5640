"""How often a move wins, pushes and loses, with best play afterwards."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.cards import POINTS, card_worth
from bot.engine.hand import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action, Box, Hand, make_hand
from bot.engine.payout import blackjack_tie, bonus, long_hand_bonus
from bot.strategy.dealer import BUST, CARD_POINTS
from bot.strategy.values import AFTER_CARD, GIVE_UP, Outlook, best_action

_LONGEST_BONUS = 7


class Chances(NamedTuple):
    """The first three sum to one. A surrender is a loss."""

    win: float
    push: float
    lose: float
    # Of the wins, those that are paid a bonus.
    bonus: float = 0.0


_LOST = Chances(win=0.0, push=0.0, lose=1.0)


class Forecast:
    """Follows the choices that an outlook values highest, and counts how they end."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._known: dict[tuple[int, bool, int, int], Chances] = {}

    @property
    def dealer_busts(self) -> float:
        return self._outlook.dealer_totals[BUST]

    def next_card_busts(self, hand: Hand) -> float:
        after = AFTER_CARD[hand.total, hand.soft]
        return sum(self._outlook.chances[points] for points, total, _ in after if total > 21)

    def next_card_reaches(self, hand: Hand, least: int) -> float:
        chances = self._outlook.chances
        after = AFTER_CARD[hand.total, hand.soft]
        return sum(chances[points] for points, total, _ in after if least <= total <= 21)

    def doubles_again(self, hand: Hand) -> float:
        """The chance that doubling this hand brings a card on which to double once more."""
        size = len(hand.cards) + 1
        return sum(
            self._outlook.chances[points]
            for points, total, soft in AFTER_CARD[hand.total, hand.soft]
            if total < 21 and self._choice(total, size, hand.doubles + 1, soft=soft) is DOUBLE
        )

    def of(self, move: Action, hand: Hand) -> Chances:
        """For a split, they are those of one of the new hands, if it is not split again."""
        if move is HIT:
            return self._draw_to(hand, 0)
        if move is DOUBLE:
            return self._draw_to(hand, hand.doubles + 1)
        if move is SPLIT:
            return self._split_hand(hand)
        if move is SURRENDER:
            return _LOST
        return self._blackjack() if hand.blackjack else self._stand(hand.total)

    def _stand(self, total: int) -> Chances:
        totals = self._outlook.dealer_totals
        win = totals[BUST] + sum(totals[:total])
        push = totals[total]
        if total == 21 and self._outlook.rules.player_21_wins:
            win += push
            push = 0.0
        return Chances(win, push, max(1 - win - push, 0.0))

    def _blackjack(self) -> Chances:
        both = self._outlook.blackjack
        _, odds = blackjack_tie(self._outlook.rules, self._outlook.up)
        if odds > 0:
            return Chances(1.0, 0.0, 0.0)
        return Chances(1 - both, 0.0, both) if odds else Chances(1 - both, both, 0.0)

    def _split_hand(self, pair: Hand) -> Chances:
        outlook = self._outlook
        outcomes = []
        for points in CARD_POINTS:
            hand = make_hand((pair.cards[0], card_worth(points, 0)), pair.stake, split=True)
            values = outlook.unsplit_values(Box(pair.stake, (hand,)))
            outcomes.append((outlook.chances[points], self.of(best_action(values), hand)))
        return _average(outcomes)

    def _draw_to(self, hand: Hand, doubles: int) -> Chances:
        """One more card for a hand whose cards are known, so that 6-7-8 and 7-7-7 count."""
        outlook = self._outlook
        chances = self._draw(hand.total, len(hand.cards), doubles, soft=hand.soft)
        third = 21 - hand.total
        if len(hand.cards) != 2 or third not in POINTS:
            return chances
        made = make_hand((*hand.cards, card_worth(third, 0)), hand.stake, doubles)
        if not bonus(outlook.rules, made, outlook.up):
            return chances
        return chances._replace(bonus=chances.bonus + outlook.chances[third] * self._stand(21).win)

    def _draw(self, total: int, size: int, doubles: int, *, soft: bool) -> Chances:
        size = min(size + 1, _LONGEST_BONUS)
        outcomes = []
        for points, new_total, new_soft in AFTER_CARD[total, soft]:
            state = (new_total, new_soft, size, doubles)
            if state not in self._known:
                self._known[state] = self._play_on(new_total, size, doubles, soft=new_soft)
            outcomes.append((self._outlook.chances[points], self._known[state]))
        return _average(outcomes)

    def _play_on(self, total: int, size: int, doubles: int, *, soft: bool) -> Chances:
        outlook = self._outlook
        if total > 21:
            return _LOST
        if total == 21:
            chances = self._stand(total)
            paid = long_hand_bonus(outlook.rules, size, doubled=doubles > 0)
            return chances._replace(bonus=chances.win) if paid else chances
        move = self._choice(total, size, doubles, soft=soft)
        if move is STAND:
            return self._stand(total)
        if move is SURRENDER:
            return _LOST
        return self._draw(total, size, 0 if move is HIT else doubles + 1, soft=soft)

    def _choice(self, total: int, size: int, doubles: int, *, soft: bool) -> Action:
        """The best value is one of the moves' own, so it tells which move that is."""
        outlook = self._outlook
        best = outlook.play_on(total, size, doubles, soft=soft)
        if best == outlook.standing[total]:
            return STAND
        if doubles:
            return SURRENDER if best == GIVE_UP else DOUBLE
        return HIT if best == outlook.draw(total, size, 0, soft=soft) else DOUBLE


def chances_by_move(outlook: Outlook, hand: Hand, moves: Iterable[Action]) -> dict[Action, Chances]:
    """For each of these moves that plays the hand out as one hand."""
    forecast = Forecast(outlook)
    return {move: forecast.of(move, hand) for move in moves if move in (STAND, HIT, DOUBLE)}


def _average(outcomes: list[tuple[float, Chances]]) -> Chances:
    return Chances(
        win=sum([chance * each.win for chance, each in outcomes]),
        push=sum([chance * each.push for chance, each in outcomes]),
        lose=sum([chance * each.lose for chance, each in outcomes]),
        bonus=sum([chance * each.bonus for chance, each in outcomes]),
    )
