"""Questions for the coach, in people's own words."""

from enum import StrEnum

from bot.engine.rules import Game
from bot.strategy import drills
from bot.views.parsing.arguments import parse_game, says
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


def parse_drill(text: str) -> tuple[Game | None, str | None] | None:
    """A game, a topic, or one and then the other. None if the text is anything else."""
    if not text:
        return None, None
    if game := parse_game(text):
        return game, None
    if topic := _topic(text):
        return None, topic
    first, _, rest = text.replace("_", " ").partition(" ")
    game = parse_game(first)
    topic = _topic(rest)
    return (game, topic) if game and topic else None


def _topic(text: str) -> str | None:
    if drills.is_topic(text):
        return text
    return next((theme for theme in drills.THEMES if says(text, f"theme-{theme}")), None)
