"""Short answers to presses and bets. Plain text, with the card or the cause first."""

from bot.casino.players.free_chips import Bonus, Rescue
from bot.casino.session import WALLET
from bot.casino.table import outcomes
from bot.casino.table.outcomes import BetPlaced, Moved, PressOutcome, Refused
from bot.engine.hand import DRAWING_ACTIONS
from bot.engine.refusal import Refusal
from bot.engine.rules import BOXES, HALVES
from bot.engine.table.state import Terms
from bot.views.buttons import link, slot_button
from bot.views.catalog import Catalog
from bot.views.coach.explanations import hint_text
from bot.views.formats import streak_news
from bot.views.hands import cards_text, hand_text, total_text
from bot.views.parsing.arguments import BadBet
from bot.views.screen import Keyboard
from bot.views.table.buttons import lower_minimum_button
from bot.views.table.lines import achievement_lines, bets_text, closure_text, limits

# Their toasts may cover the one that gave the card, so they give the total again.
_WITH_HAND = (Refusal.STALE, Refusal.DOUBLE_TAP)


def press_toast(t: Catalog, outcome: PressOutcome) -> str:
    match outcome:
        case Refused():
            return refusal_text(t, outcome)
        case outcomes.Opened():
            return t("toast-table-open")
        case Moved():
            return _moved(t, outcome)
        case outcomes.Dealt(hand, up, None):
            return t("toast-dealt", hand=hand_text(t, hand, in_play=True), up=cards_text(t, [up]))
        case outcomes.Dealt(hand, _, int(net)):
            return f"{hand_text(t, hand, in_play=False)}. {t('toast-net', net=t.net(net))}"
        case BetPlaced(bets=()):
            return t("toast-bet-cleared")
        case BetPlaced(bets, place=place) if place:
            return t("toast-queued", place=place, bets=bets_text(t, bets))
        case BetPlaced(bets, game=str(game)):
            return t("toast-bet-on", game=t(f"game-short-{game}"), bets=bets_text(t, bets))
        case BetPlaced(bets, ready):
            return t("toast-ready" if ready else "toast-bet", bets=bets_text(t, bets))
        case outcomes.AllInAsked(bet, capped):
            return t("toast-maximum" if capped else "toast-all-in", chips=t.chips(bet * HALVES))
        case outcomes.HintAsked(felt, box, choices):
            return hint_text(t, felt, box, choices)
        case Bonus(paid=0):
            return t("toast-bonus-claimed", wait=t.duration(outcome.wait_seconds))
        case Bonus():
            paid = t("toast-bonus", paid=t.net(outcome.paid), balance=t.chips(outcome.balance))
            return "\n".join(
                filter(
                    None,
                    [
                        paid,
                        streak_news(t, outcome.streak),
                        *achievement_lines(t, outcome.achievements),
                    ],
                )
            )
        case Rescue():
            return rescue_text(t, outcome)
    return ""


def told_at(outcome: PressOutcome) -> int:
    """The revision at which this outcome's toast gives the presser's hand, if it does."""
    if isinstance(outcome, Refused):
        return outcome.revision if outcome.hand and outcome.reason in _WITH_HAND else 0
    return outcome.revision if isinstance(outcome, Moved) else 0


def refusal_text(t: Catalog, refused: Refused) -> str:
    if refused.hand and refused.reason in _WITH_HAND:
        return t(
            f"refusal-{refused.reason.value}-with-hand", hand=total_text(refused.hand, in_play=True)
        )
    if refused.reason is Refusal.TABLE_FULL and refused.free_boxes:
        return t("refusal-few-boxes", free=refused.free_boxes)
    if refused.closure and refused.closure.reason is refused.reason:
        return closure_text(t, refused.closure)
    balance = t.chips(refused.balance)
    text = t(f"refusal-{refused.reason.value}", balance=balance, **limits(refused.terms))
    if refused.queued and refused.reason in (Refusal.NO_FUNDS, Refusal.OUTSIDE_LIMITS):
        return f"{text}\n{press_toast(t, refused.queued)}"
    return f"{text} {t(f'advice-{refused.gift}')}" if refused.gift else text


def refusal_buttons(t: Catalog, refused: Refused) -> Keyboard:
    """For a refusal that is sent as a message: the button that mends it."""
    if refused.reason in (Refusal.TABLE_CLOSED, Refusal.TOURNAMENT_PLAYED):
        return [[slot_button(t, WALLET)]]
    if refused.affordable_minimum:
        return [[lower_minimum_button(t, refused.affordable_minimum)]]
    return [[link(t, refused.gift)]] if refused.gift else []


def bad_bet_text(t: Catalog, problem: BadBet | Refused, terms: Terms) -> str:
    """The cause, and what is allowed."""
    if isinstance(problem, BadBet):
        cause = t(f"bad-bet-{problem.value}", boxes=BOXES)
    elif problem.affordable_minimum:
        return t("broke-minimum", min=terms.min_bet)
    elif problem.reason is Refusal.OUTSIDE_LIMITS:
        cause = t("bad-bet-limits")
    else:
        cause = refusal_text(t, problem)
        if problem.reason is not Refusal.NO_FUNDS:
            return cause
    return f"{cause}\n\n{t('bet-usage', **limits(terms))}"


def rescue_text(t: Catalog, rescue: Rescue) -> str:
    if rescue.paid:
        return t("rescue-paid", paid=t.net(rescue.paid), balance=t.chips(rescue.balance))
    if rescue.bonus_waits:
        return t("advice-bonus")
    if rescue.wait_seconds:
        return t("rescue-wait", wait=t.duration(rescue.wait_seconds))
    return t("rescue-not-needed")


def _moved(t: Catalog, moved: Moved) -> str:
    action, hand, next_hand, net, _ = moved
    if action in DRAWING_ACTIONS:
        card = cards_text(t, hand.cards[-1:])
        total = total_text(hand, in_play=not hand.doubles)
        text = t("toast-bust" if hand.total > 21 else "toast-drew", card=card, total=total)
    else:
        text = t(f"toast-{action}", total=hand.total)
    if net is not None:
        return f"{text} {t('toast-net', net=t.net(net))}"
    if next_hand and next_hand != hand:
        return f"{text} {t('toast-next-hand', hand=hand_text(t, next_hand, in_play=True))}"
    return text
