"""What players read in mid-play fits a phone's one line, so no alert interrupts them."""

import pytest

from bot.casino.players.free_chips import Bonus
from bot.casino.streaks import Streak
from bot.casino.table.outcomes import AllInAsked, BetPlaced, Dealt, Moved, Refused
from bot.engine.cards import CARDS
from bot.engine.hand import Action, make_hand
from bot.engine.refusal import Refusal
from bot.engine.table.state import Terms
from bot.views.catalog import LANGUAGES, catalog
from bot.views.screen import fits_a_toast
from bot.views.table.toasts import press_toast


def hand(cards):
    return make_hand(tuple(CARDS[name] for name in cards.split()), 200)


WIDEST = hand("10S 10H")
BUST = hand("10S 9H 10D")
NEXT = hand("AS 9H")
OUTCOMES = [
    *(
        Refused(reason, Terms("classic", (), 1000, 100_000, 20, 30), 199_999, boxes, hand=held)
        for reason in Refusal
        # This one gives the hour and its time zone, and never comes in mid-play.
        if reason is not Refusal.AFTER_HOURS
        for boxes, held in ((0, None), (2, NEXT))
    ),
    *(Moved(action, WIDEST, NEXT, None, 1) for action in Action),
    *(Moved(action, BUST, None, -99_999, 1) for action in Action),
    Moved(Action.HIT, BUST, NEXT, None, 1),
    Dealt(WIDEST, CARDS["10D"], None),
    Dealt(WIDEST, CARDS["10D"], 15_001),
    BetPlaced((5000, 5000, 5000), ready=False, place=0),
    BetPlaced((5000,), ready=True, place=0),
    AllInAsked(5000, capped=False),
    AllInAsked(100_000, capped=True),
    *(
        Bonus(
            paid=paid,
            balance=199_999,
            streak=Streak(7),
            next_amount=800,
            wait_seconds=86_000,
            achievements=(),
            may_be_rescued=False,
        )
        for paid in (800, 0)
    ),
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_moves_bets_and_refusals_take_one_line(language):
    toasts = [press_toast(catalog(language), outcome) for outcome in OUTCOMES]
    assert [toast for toast in toasts if not toast or not fits_a_toast(toast)] == []
