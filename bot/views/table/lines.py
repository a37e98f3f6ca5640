"""Lines that every kind of table has."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from bot.casino.players.achievements import TIERS, Achievement
from bot.casino.snapshot import Closure
from bot.engine.hand import EVEN_MONEY
from bot.engine.payout import BONUS_REASONS, Reason, settle_hand
from bot.engine.round import INSURANCE, Felt
from bot.engine.rules import Game, Rules
from bot.engine.table.state import Terms
from bot.views.catalog import Catalog
from bot.views.formats import countdown
from bot.views.hands import odds_text

_RARE_WINS = set(BONUS_REASONS) - {Reason.FIVE_CARDS, Reason.MIXED_678}


def title(t: Catalog, game: Game, number: int) -> str:
    return t("table-title", game=t(f"game-{game}"), number=str(number))


def seal(commitment: str) -> str:
    """Enough of the commitment to follow it by eye; /seed has the whole."""
    return f"🔒\N{NO-BREAK SPACE}{commitment[:4]}…{commitment[-4:]}"


def limits(terms: Terms) -> dict[str, int]:
    """The variables of every catalog entry that gives a table's limits."""
    return {"min": terms.min_bet, "max": terms.max_bet, "boxes": terms.boxes}


def bets_text(t: Catalog, bets: Sequence[int]) -> str:
    return " + ".join([t.number(bet) for bet in bets])


def achievement_name(t: Catalog, stored: str, progress: str = "") -> str:
    """With its medal. Tier 0 is one that has yet to be earned."""
    name, _, tier = stored.partition(":")
    counts = TIERS.get(Achievement(name))
    level = int(tier or 1)
    mark = "▫️"
    if level:
        mark = "🥉🥈🥇"[level - 1] if counts else "🏅"
    count = progress or (counts[max(level - 1, 0)] if counts else 0)
    return f"{mark} {t(f'achievement-{name}', count=count)}"


def achievement_lines(t: Catalog, names: Sequence[str]) -> list[str]:
    """A new title is told among them."""
    return [
        t("title-reached", title=t(name))
        if name.startswith("title-")
        else t("achievement-unlocked", name=achievement_name(t, name))
        for name in names
    ]


def insurance_offer(t: Catalog, felt: Felt) -> str:
    if felt.phase is not INSURANCE:
        return ""
    offer = t("insurance-offer", odds=odds_text(2 * felt.rules.insurance_pays))
    even_money = any(EVEN_MONEY in felt.legal(index) for index in felt.waiting())
    return f"{offer}\n{t('even-money-offer')}" if even_money else offer


def rare_win(t: Catalog, felt: Felt, names: Sequence[str] = ()) -> str:
    """A banner for the round's best rare bonus. At a shared table, each box has a name."""
    outcomes = [
        (settle_hand(felt.rules, box, hand, felt.dealer), index)
        for index, box in enumerate(felt.boxes)
        for hand in box.hands
        if hand.total == 21
    ]
    rare = [(outcome, index) for outcome, index in outcomes if outcome.reason in _RARE_WINS]
    if not rare:
        return ""
    outcome, index = max(rare, key=lambda win: win[0].odds)
    key = "jackpot" if outcome.reason is Reason.SUPER_777 else "rare-win"
    prize = f"{names[index]}: {t.net(outcome.net)}" if names else t.net(outcome.net)
    banner = t(key, reason=t(f"reason-{outcome.reason}"), odds=odds_text(outcome.odds), prize=prize)
    return f"<blockquote>{banner}</blockquote>"


def closure_text(t: Catalog, closure: Closure) -> str:
    return t(f"refusal-{closure.reason.value}", time=f"{closure.opens}:00", zone=closure.zone)


def deadline_line(t: Catalog, ends_at: float, zone: ZoneInfo) -> str:
    """A tournament's."""
    return t("tournament-ends", when=countdown(t, ends_at, zone))


def differences(t: Catalog, rules: Rules) -> list[str]:
    """What a Spanish game has that the blackjack which people know does not."""
    if rules.tens:
        return []
    return [t("tip-spanish"), t("tip-redouble") if rules.max_doubles > 1 else ""]
