"""The game's terms, each explained by one table's rules."""

from bot.engine.payout import BONUS_TABLES, EVEN
from bot.engine.rules import Game, Rules
from bot.views.buttons import button, link
from bot.views.catalog import Catalog
from bot.views.hands import odds_text
from bot.views.parsing.button_data import menu_data
from bot.views.parsing.questions import Term
from bot.views.screen import Button, Screen, paragraphs, rows_of


def glossary_screen(t: Catalog) -> Screen:
    names = {term: t(f"button-term-{term}") for term in Term}
    in_order = sorted(Term, key=names.__getitem__)
    buttons = [Button(names[term], menu_data("term", term)) for term in in_order]
    keyboard = [*rows_of(buttons, 2), [link(t, "learn")]]
    return Screen(t("glossary-title"), keyboard, in_private="term")


def term_screen(t: Catalog, term: Term, game: Game, rules: Rules) -> Screen:
    here = [line for line in _at_this_table(t, term, rules) if line]
    heading = t("term-here", game=t(f"game-{game}")) if here else ""
    meaning = t(f"term-{term}")
    keyboard = [[button(t, "term", "term"), link(t, "learn")]]
    return Screen(paragraphs(meaning, [heading, *here]), keyboard, brief=meaning)


def _at_this_table(t: Catalog, term: Term, rules: Rules) -> list[str]:
    redouble = t("rules-redouble", times=rules.max_doubles) if rules.max_doubles > 1 else ""
    match term:
        case Term.BLACKJACK:
            return [t(f"rules-tie-{rules.blackjack_tie}")]
        case Term.DOUBLE:
            return [t(f"rules-double-{rules.double_on}"), redouble]
        case Term.REDOUBLE:
            return [redouble or t("term-not-here")]
        case Term.SPLIT:
            return [t("rules-split", hands=rules.max_hands), _split_aces(t, rules)]
        case Term.SURRENDER:
            return [_surrender(t, rules)]
        case Term.INSURANCE:
            return [t("rules-insurance", odds=odds_text(rules.insurance_pays * EVEN))]
        case Term.EVEN_MONEY:
            return [] if rules.even_money else [t("term-not-here")]
        case Term.DEALER:
            return [t("rules-dealer-hits-soft" if rules.hit_soft_17 else "rules-dealer-stands")]
        case Term.BONUS:
            return _bonuses(t, rules)
    return []


def _split_aces(t: Catalog, rules: Rules) -> str:
    no_room = rules.split_aces == "resplit" and rules.max_hands == 2
    return t("rules-aces-one_card" if no_room else f"rules-aces-{rules.split_aces}")


def _surrender(t: Catalog, rules: Rules) -> str:
    allowed = {
        "first": rules.surrender,
        "split": rules.surrender_after_split,
        "double": rules.surrender_after_double,
    }
    when = ", ".join(t(f"rules-surrender-{case}") for case in allowed if allowed[case])
    return t("rules-surrender", when=when) if when else t("rules-no-surrender")


def _bonuses(t: Catalog, rules: Rules) -> list[str]:
    table = BONUS_TABLES[rules.bonuses]
    if not table.odds:
        return [t("term-no-bonuses")]
    return [t("rules-bonus-doubled" if table.after_double else "rules-bonus-undoubled")]
