"""/rules, written from the table's option values."""

from bot.engine.payout import BONUS_TABLES, EVEN, Reason
from bot.engine.rules import GAMES, Rules
from bot.engine.table.state import Terms
from bot.strategy.edges import HOUSE_EDGE_PERCENT
from bot.views.buttons import button, link
from bot.views.catalog import Catalog
from bot.views.hands import odds_text
from bot.views.parsing.terms import packed
from bot.views.screen import Button, Screen, paragraphs
from bot.views.table.lines import differences


def basics_screen(t: Catalog, terms: Terms) -> Screen:
    """What a beginner needs for a first hand."""
    title = t("rules-title", game=t(f"game-{terms.game}"))
    rules = terms.rules
    buttons = [t(f"rules-button-{move}") for move in ("hit", "double", "split", "surrender")]
    limits = t("rules-limits", min=terms.min_bet, max=terms.max_bet, boxes=terms.boxes)
    house_rules = [t(f"setting-{rule}") for rule in terms.house_rules]
    text = paragraphs(
        title,
        _section(t("rules-differences"), _differences(t, rules)),
        t("rules-goal"),
        _section(t("rules-moves"), buttons if rules.surrender else buttons[:-1]),
        _section(t("rules-payouts"), [limits, *_payouts(t, rules)]),
        _section(t("rules-house"), house_rules),
        _section(t("rules-surprises"), _surprises(t, rules)),
    )
    details = button(t, "details", "rules", packed(terms), "+")
    keyboard = [[details], _way_on(t, terms)]
    brief = paragraphs(
        [title, *differences(t, rules), t("rules-brief"), t("rules-pays"), ", ".join(house_rules)]
    )
    return Screen(text, keyboard, brief=brief, in_private=f"rules {packed(terms)}")


def rules_screen(t: Catalog, terms: Terms) -> Screen:
    rules = terms.rules
    edges = [f"{t(f'game-{game}')} — {t.percent(HOUSE_EDGE_PERCENT[game] / 100)}" for game in GAMES]
    text = paragraphs(
        t("rules-title", game=t(f"game-{terms.game}")),
        t("rules-terms"),
        _section(t("rules-table"), _table(t, terms, rules)),
        _section(t("rules-moves"), _moves(t, rules)),
        _section(t("rules-payouts"), _payouts(t, rules)),
        _section(t("rules-bonuses"), _bonuses(t, rules)),
        _section(t("rules-surprises"), _surprises(t, rules)),
        [*_section(t("rules-edge"), edges), t("rules-edge-house") if terms.house_rules else ""],
    )
    chart = button(t, "chart", "chart", packed(terms))
    keyboard = [[chart, link(t, "seed")], _way_on(t, terms)]
    return Screen(text, keyboard, in_private=f"rules {packed(terms)}")


def _way_on(t: Catalog, terms: Terms) -> list[Button]:
    return [button(t, "play", "play", terms.game), link(t, "menu")]


def _differences(t: Catalog, rules: Rules) -> list[str]:
    """From the blackjack that people know."""
    differences = {
        "no-tens": not rules.tens,
        "redouble": rules.max_doubles > 1,
        "double-any": rules.double_on == "any_cards",
        "bonuses": rules.bonuses != "none",
    }
    return [t(f"difference-{name}") for name, applies in differences.items() if applies]


def _section(heading: str, items: list[str]) -> list[str]:
    lines = [f"• {item}" for item in items if item]
    return [f"<b>{heading}</b>", *lines] if lines else []


def _table(t: Catalog, terms: Terms, rules: Rules) -> list[str]:
    hidden = "hole-card" if rules.hole_card else "no-hole-card"
    if rules.peeks:
        hidden = "peek"
    return [
        t("rules-limits", min=terms.min_bet, max=terms.max_bet, boxes=terms.boxes),
        t("rules-decks" if rules.tens else "rules-decks-no-tens", decks=rules.decks),
        t("rules-dealer-hits-soft" if rules.hit_soft_17 else "rules-dealer-stands"),
        t(f"rules-{hidden}"),
    ]


def _moves(t: Catalog, rules: Rules) -> list[str]:
    double = t(f"rules-double-{rules.double_on}")
    if rules.max_doubles > 1:
        double += " " + t("rules-redouble", times=rules.max_doubles)
    surrenders = {
        "first": rules.surrender,
        "split": rules.surrender_after_split,
        "double": rules.surrender_after_double,
    }
    when = ", ".join(t(f"rules-surrender-{case}") for case in surrenders if surrenders[case])
    no_room = rules.split_aces == "resplit" and rules.max_hands == 2
    split_aces = "one_card" if no_room else rules.split_aces
    return [
        double,
        f"{t('rules-split', hands=rules.max_hands)} {t(f'rules-aces-{split_aces}')}",
        t("rules-surrender", when=when) if when else t("rules-no-surrender"),
        t("rules-insurance", odds=odds_text(rules.insurance_pays * EVEN)),
        t("rules-even-money") if rules.even_money else "",
    ]


def _payouts(t: Catalog, rules: Rules) -> list[str]:
    return [
        t("rules-pays"),
        t(f"rules-tie-{rules.blackjack_tie}"),
        t("rules-21-wins") if rules.player_21_wins else "",
    ]


def _bonuses(t: Catalog, rules: Rules) -> list[str]:
    table = BONUS_TABLES[rules.bonuses]
    if not table.odds:
        return []
    ranked = sorted(table.odds.items(), key=lambda bonus: bonus[1])
    lines = [f"{t(f'reason-{reason}')} — {odds_text(odds)}" for reason, odds in ranked]
    if table.super_needs_dealers_suit:
        lines[-1] += t("rules-super-same-suit")
    if not table.super_after_split:
        lines[-1] += t("rules-super-unsplit")
    return [*lines, t("rules-bonus-doubled" if table.after_double else "rules-bonus-undoubled")]


def _surprises(t: Catalog, rules: Rules) -> list[str]:
    odds = BONUS_TABLES[rules.bonuses].odds
    tie_under_ace = rules.blackjack_tie == "player_unless_ace" and rules.even_money
    surprises = {
        "dealer-blackjack": rules.blackjack_tie == "dealer",
        "early-surrender": rules.surrender and not rules.peeks,
        "cheap-insurance": rules.insurance_pays == 1,
        "seven-cards": odds.get(Reason.SEVEN_CARDS, 0) < odds.get(Reason.SIX_CARDS, 0),
        "tie-under-ace": tie_under_ace,
        "peek-under-ace": tie_under_ace and rules.peeks,
    }
    return [t(f"surprise-{name}") for name, applies in surprises.items() if applies]
