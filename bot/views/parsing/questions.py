"""Questions for the coach, in people's own words."""

from enum import StrEnum

from bot.views.parsing.hands import has_two_sides
from bot.views.parsing.phrases import has_any, words_of

# No question is longer, and reading one takes time in proportion.
_MOST_WORDS = 20


class Term(StrEnum):
    """One whose name contains another's comes before it."""

    EVEN_MONEY = "even-money"
    REDOUBLE = "redouble"
    INSURANCE = "insurance"
    SURRENDER = "surrender"
    DOUBLE = "double"
    SPLIT = "split"
    SOFT = "soft"
    BUST = "bust"
    PUSH = "push"
    BOX = "box"
    BONUS = "bonus"
    ACCURACY = "accuracy"
    STAND = "stand"
    HIT = "hit"
    DEALER = "dealer"
    BLACKJACK = "blackjack"


# These name no move, game or command, so a word or two alone can only be a question.
_ONLY_TERMS = (Term.SOFT, Term.BUST, Term.PUSH)


def question_in(text: str, language: str | None) -> tuple[str, str] | None:
    """The command that answers it, and its argument."""
    words = words_of(text)
    if len(words) > _MOST_WORDS:
        return None
    if has_two_sides(text, language):
        return "hint", text
    term = term_in(text, language)
    why = has_any(words, "words-ask-why", language)
    asks = why or "?" in text or has_any(words, "words-ask-meaning", language)
    if term and (asks or (term in _ONLY_TERMS and len(words) <= 2)):
        return "term", term.value
    return ("why", "") if why else None


def term_in(text: str, language: str | None) -> Term | None:
    if text in list(Term):
        return Term(text)
    words = words_of(text)[:_MOST_WORDS]
    return next((term for term in Term if has_any(words, f"words-term-{term}", language)), None)
