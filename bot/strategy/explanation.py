"""Why a move is best: a reason and its numbers, which the catalog words.

The reason compares the best move with one rival: the mistake that was made, or else the move that
tempts most. A rule of the game is named as the reason only if the rival would win without it.
"""

from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from bot.engine.cards import ACE, POINTS, card_worth, suit_of
from bot.engine.hand import DOUBLE, EVEN_MONEY, HIT, SPLIT, STAND, SURRENDER, Action, make_hand
from bot.engine.payout import Reason as Payout
from bot.engine.payout import bonus
from bot.strategy.chances import Chances, Forecast
from bot.strategy.hands import typical_points
from bot.strategy.review import shortfall
from bot.strategy.situation import Situation
from bot.strategy.values import GIVE_UP, Outlook, best_action

# In bets. Two moves this near are a close call, and a mistake that costs less than a slip is one.
CLOSE = 0.02
SLIP = 0.05
# The dealer's cards that bust most often.
_WEAK_CARDS = range(2, 7)
_DEALER_STANDS = 17
_GOOD_TOTAL = 18
# A split hand that wins this much more often than the pair is plainly a better start.
_BETTER_START = 0.04
# A pair that totals less is split for the hands that it may then double.
_SMALL_PAIR = 10


class Reason(StrEnum):
    """A value is the tail of its message's key in the catalog."""

    INSURANCE = "insurance"
    EVEN_MONEY = "even-money"

    STAND_DEALER_BUSTS = "stand-dealer-busts"
    STAND_LESSER_EVIL = "stand-lesser-evil"
    STAND_MADE_HAND = "stand-made-hand"
    STAND_SOFT = "stand-soft"
    STAND_DOUBLED = "stand-doubled"

    HIT_CANNOT_BUST = "hit-cannot-bust"
    HIT_DEALER_STRONG = "hit-dealer-strong"
    HIT_DEALER_HOLDS = "hit-dealer-holds"
    HIT_SOFT = "hit-soft"
    HIT_SEVENTEEN = "hit-seventeen"
    BONUS = "bonus"
    BONUS_NOT_DOUBLE = "bonus-not-double"
    JACKPOT = "jackpot"

    DOUBLE_ONE_CARD = "double-one-card"
    DOUBLE_GOOD_CARD = "double-good-card"
    DOUBLE_DEALER_BUSTS = "double-dealer-busts"
    DOUBLE_AGAIN_LATER = "double-again-later"
    DOUBLE_RESCUE_LATER = "double-rescue-later"
    DOUBLE_TO_DRAW = "double-to-draw"
    NO_DOUBLE_NO_EDGE = "no-double-no-edge"
    NO_DOUBLE_WEAK_CARD = "no-double-weak-card"
    NO_DOUBLE_KEEP_DRAWING = "no-double-keep-drawing"
    NO_RAISE_BLACKJACK = "no-raise-blackjack"

    SPLIT_ACES = "split-aces"
    SPLIT_BETTER_START = "split-better-start"
    SPLIT_DEALER_BUSTS = "split-dealer-busts"
    SPLIT_TWO_STAKES = "split-two-stakes"
    SPLIT_THEN_DOUBLE = "split-then-double"
    SPLIT_LOSES_LESS = "split-loses-less"
    NO_SPLIT_GOOD_HAND = "no-split-good-hand"
    NO_SPLIT_WEAK_HANDS = "no-split-weak-hands"

    SURRENDER = "surrender"
    SURRENDER_EARLY = "surrender-early"
    SURRENDER_DOUBLED = "surrender-doubled"
    NO_SURRENDER = "no-surrender"
    NO_SURRENDER_AHEAD = "no-surrender-ahead"


# A reason, and the chances that its message quotes, by their names there.
_Grounds: TypeAlias = tuple[Reason, dict[str, float]]


class Explanation(NamedTuple):
    situation: Situation
    values: dict[Action, float]
    best: Action
    reason: Reason
    chances: dict[str, float]

    @property
    def runner_up(self) -> Action:
        return _best_except(self.values, self.best)

    @property
    def close(self) -> bool:
        return self.values[self.best] - self.values[self.runner_up] < CLOSE


def explain(situation: Situation, made: Action | None) -> Explanation:
    """`made` is the player's own move, if there was one. The situation must offer a choice."""
    values = situation.values()
    best = best_action(values)
    if made is None or made is best or made not in values:
        rival = _tempting(situation, values, best)
    elif best in (DOUBLE, SPLIT) and made in (HIT, STAND) and HIT in values:
        # A second stake has to beat the better of the two moves that cost nothing.
        rival = max(HIT, STAND, key=values.__getitem__)
    else:
        rival = made
    reason, chances = _Comparison(situation, values, best, rival).grounds()
    return Explanation(situation, values, best, reason, chances)


def length_matters(situation: Situation) -> bool:
    """Whether the same total in two cards would be played differently."""
    if len(situation.cards) == 2 or situation.doubles:
        return False
    points = typical_points(situation.total, 2, soft=situation.soft)
    assert points, "every total that leaves a choice can be made of two cards"
    cards = tuple(card_worth(each, suit) for suit, each in enumerate(points))
    short = situation._replace(cards=cards)
    return best_action(short.values()) is not best_action(situation.values())


def is_blunder(values: dict[Action, float], made: Action) -> bool:
    return shortfall(values, made) >= SLIP


def _best_except(values: dict[Action, float], *left_out: Action) -> Action:
    return best_action({move: value for move, value in values.items() if move not in left_out})


def _tempting(situation: Situation, values: dict[Action, float], best: Action) -> Action:
    """What a player would wonder about, which is not always the second best."""
    runner_up = _best_except(values, best)
    if values[best] - values[runner_up] < CLOSE:
        return runner_up
    # Nobody thinks of fives or tens as a pair: they are a 10 and a 20.
    if best in (HIT, STAND) and SPLIT in values and situation.pair not in (5, 10):
        return SPLIT
    if best is HIT and runner_up is DOUBLE and 9 <= situation.total <= 11:
        return DOUBLE
    if best is HIT:
        return STAND
    if best is STAND and HIT in values:
        return HIT
    if best is STAND and DOUBLE in values:
        return DOUBLE
    if runner_up is SURRENDER and not situation.doubles:
        return _best_except(values, best, SURRENDER)
    return runner_up


class _Comparison:
    def __init__(
        self, situation: Situation, values: dict[Action, float], best: Action, rival: Action
    ) -> None:
        self.situation = situation
        self.values = values
        self.best = best
        self.rival = rival
        felt = situation.felt
        self.hand = felt.boxes[0].hand
        self.outlook = Outlook(felt)
        self.forecast = Forecast(self.outlook)
        self.dealer_is_weak = POINTS[situation.up] in _WEAK_CARDS

    def grounds(self) -> _Grounds:
        if self.situation.insurance:
            return self._decline()
        if self.best is SURRENDER:
            return self._surrender()
        if self.rival is SURRENDER:
            return self._no_surrender()
        if self.rival in (DOUBLE, SPLIT) and self._blackjack_decides():
            return Reason.NO_RAISE_BLACKJACK, {"blackjack": self.outlook.blackjack}
        if self.best is SPLIT:
            return self._split()
        if self.best is STAND:
            return self._no_split() if self.rival is SPLIT else self._stand()
        if self._bonus_decides():
            return self._bonus()
        if self.rival is SPLIT:
            return self._no_split()
        if self.best is DOUBLE:
            return self._double()
        return self._no_double() if self.rival is DOUBLE else self._hit()

    def _after(self, move: Action) -> Chances:
        return self.forecast.of(move, self.hand)

    def _rival_wins_with(self, **options: Any) -> bool:
        """Whether the choice between the two would go the other way under these other rules."""
        rules = self.situation.rules._replace(**options)
        if rules == self.situation.rules:
            return False
        values = self.situation._replace(rules=rules).values()
        return values[self.rival] > values[self.best]

    def _blackjack_decides(self) -> bool:
        return self.outlook.blackjack > 0 and self._rival_wins_with(hole_card=True, peek=True)

    def _bonus_decides(self) -> bool:
        return self._after(self.best).bonus > 0 and self._rival_wins_with(bonuses="none")

    def _would_rescue(self) -> bool:
        """If so, a double's losses include hands given up for half, and would mislead."""
        weak_hand = self.outlook.standing[_DEALER_STANDS - 1]
        return self.situation.rules.surrender_after_double and weak_hand < GIVE_UP

    def _good_card(self) -> dict[str, float]:
        return {"good": self.forecast.next_card_reaches(self.hand, _GOOD_TOTAL)}

    def _decline(self) -> _Grounds:
        """No table shows enough small cards to make insurance or even money pay."""
        blackjack = self.outlook.blackjack_before_peek
        if self.rival is EVEN_MONEY:
            return Reason.EVEN_MONEY, {"win": 1 - blackjack}
        needed = 1 / (1 + self.situation.rules.insurance_pays)
        return Reason.INSURANCE, {"blackjack": blackjack, "needed": needed}

    def _surrender(self) -> _Grounds:
        playing_on = self._after(_best_except(self.values, SURRENDER, SPLIT))
        if self._blackjack_decides():
            blackjack = self.outlook.blackjack
            return Reason.SURRENDER_EARLY, {"blackjack": blackjack, "lose": playing_on.lose}
        if self.rival is SPLIT:
            return Reason.NO_SPLIT_WEAK_HANDS, {"lose": self._after(SPLIT).lose}
        if self.hand.doubles:
            return Reason.SURRENDER_DOUBLED, {"lose": self._after(self.rival).lose}
        return Reason.SURRENDER, {"win": playing_on.win, "lose": playing_on.lose}

    def _no_surrender(self) -> _Grounds:
        ahead = self.values[self.best] > 0
        reason = Reason.NO_SURRENDER_AHEAD if ahead else Reason.NO_SURRENDER
        return reason, {"win": self._after(self.best).win}

    def _stand(self) -> _Grounds:
        standing = self._after(STAND)
        drawing = self._after(self.rival)
        bust = self.forecast.next_card_busts(self.hand)
        if self.hand.total >= _DEALER_STANDS and not self.hand.soft:
            return Reason.STAND_MADE_HAND, {"bust": bust, "holds": 1 - standing.lose}
        if self.hand.total >= _DEALER_STANDS and drawing.lose > standing.lose:
            return Reason.STAND_SOFT, {"ours": standing.lose, "theirs": drawing.lose}
        if self.hand.doubles or not bust:
            return Reason.STAND_DOUBLED, {"win": drawing.win, "lose": drawing.lose}
        if self.dealer_is_weak:
            return Reason.STAND_DEALER_BUSTS, {"dealer": self.forecast.dealer_busts, "bust": bust}
        return Reason.STAND_LESSER_EVIL, {"bust": bust, "dealer": self.forecast.dealer_busts}

    def _hit(self) -> _Grounds:
        standing = self._after(STAND)
        drawing = self._after(HIT)
        wins = {"ours": drawing.win, "theirs": standing.win}
        losses = {"ours": drawing.lose, "theirs": standing.lose}
        if self.hand.soft and self.hand.total >= _DEALER_STANDS:
            return Reason.HIT_SOFT, wins
        if not self.forecast.next_card_busts(self.hand):
            return Reason.HIT_CANNOT_BUST, wins
        if self.hand.total >= _DEALER_STANDS:
            return Reason.HIT_SEVENTEEN, wins
        if self.dealer_is_weak:
            return Reason.HIT_DEALER_HOLDS, losses
        return Reason.HIT_DEALER_STRONG, losses

    def _bonus(self) -> _Grounds:
        situation = self.situation
        seven = card_worth(7, suit_of(situation.cards[0]))
        made = make_hand((*situation.cards, seven), self.hand.stake, split=situation.split)
        prize = bonus(situation.rules, made, situation.up) if situation.pair == 7 else None
        if prize and prize[0] is Payout.SUPER_777:
            return Reason.JACKPOT, {"bonus": dict(self.outlook.by_suit(7))[seven]}
        reason = Reason.BONUS_NOT_DOUBLE if self.rival is DOUBLE else Reason.BONUS
        return reason, {"bonus": self._after(self.best).bonus}

    def _double(self) -> _Grounds:
        doubled = self._after(DOUBLE)
        if self.hand.doubles and doubled.win <= doubled.lose:
            standing = self._after(STAND)
            if doubled.win - standing.win < CLOSE and SURRENDER in self.values:
                return Reason.DOUBLE_RESCUE_LATER, self._good_card()
            return Reason.DOUBLE_TO_DRAW, {"ours": doubled.win, "theirs": standing.win}
        if not self.hand.doubles and self._rival_wins_with(max_doubles=1):
            return Reason.DOUBLE_AGAIN_LATER, {"again": self.forecast.doubles_again(self.hand)}
        if self._rival_wins_with(surrender_after_double=False):
            return Reason.DOUBLE_RESCUE_LATER, self._good_card()
        if self.dealer_is_weak and (self.hand.soft or self.hand.total < 10):
            return Reason.DOUBLE_DEALER_BUSTS, {"dealer": self.forecast.dealer_busts}
        if self._would_rescue() or doubled.win <= doubled.lose:
            return Reason.DOUBLE_GOOD_CARD, self._good_card()
        return Reason.DOUBLE_ONE_CARD, {"win": doubled.win, "lose": doubled.lose}

    def _no_double(self) -> _Grounds:
        good_card = self._good_card()
        # No one card takes a total below 7 to 18.
        if self._would_rescue() and good_card["good"]:
            return Reason.NO_DOUBLE_WEAK_CARD, good_card
        doubled = self._after(DOUBLE)
        if self.values[DOUBLE] < CLOSE and doubled.win - doubled.lose < CLOSE / 2:
            return Reason.NO_DOUBLE_NO_EDGE, {"win": doubled.win, "lose": doubled.lose}
        return Reason.NO_DOUBLE_KEEP_DRAWING, {"ours": self._after(HIT).win, "theirs": doubled.win}

    def _split(self) -> _Grounds:
        if self.situation.pair == ACE:
            return Reason.SPLIT_ACES, {"ten": self.outlook.chances[10]}
        each = self._after(SPLIT)
        whole = self._after(self.rival)
        if each.win - whole.win >= _BETTER_START:
            return Reason.SPLIT_BETTER_START, {"ours": each.win, "theirs": whole.win}
        if self.hand.total < _SMALL_PAIR and each.win <= each.lose:
            return Reason.SPLIT_THEN_DOUBLE, {"win": each.win}
        if self.values[SPLIT] <= 0:
            return Reason.SPLIT_LOSES_LESS, {"ours": each.lose, "theirs": whole.lose}
        if self.dealer_is_weak:
            return Reason.SPLIT_DEALER_BUSTS, {"dealer": self.forecast.dealer_busts}
        return Reason.SPLIT_TWO_STAKES, {"win": each.win, "lose": each.lose}

    def _no_split(self) -> _Grounds:
        each = self._after(SPLIT)
        whole = self._after(self.best)
        if self.values[self.best] > 0 and whole.lose < each.lose:
            return Reason.NO_SPLIT_GOOD_HAND, {"ours": whole.lose, "theirs": each.lose}
        return Reason.NO_SPLIT_WEAK_HANDS, {"lose": each.lose}
