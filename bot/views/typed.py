"""Arguments as people type them."""

import re
import unicodedata
from enum import Enum
from fractions import Fraction

from bot.engine.rules import BOXES, GAMES, Chips, Game
from bot.views.catalog import LANGUAGES, catalog

MAX_BET_TEXT = 100
_AMOUNT = re.compile(
    r"\+?(?P<whole>[0-9]{1,12})(?:[.,](?P<fraction>[0-9]{1,3}))?(?P<word>[^\W\d]*)"
)
_THOUSANDS_APART = re.compile(r"[0-9][\s.,']0[0-9]{2}(?![0-9]|\s?[^\W\d]\b)")
_USERNAME = re.compile(r"@([A-Za-z0-9_]{1,32})")
_NUMBER = re.compile(r"[0-9]{1,18}")


class BadBet(Enum):
    """A value is the tail of its message's key in the catalog."""

    MISSING = "missing"
    NOT_WHOLE = "not-whole"
    THOUSANDS_APART = "thousands-apart"
    TOO_MANY = "too-many"
    TOO_LONG = "too-long"


def parse_bets(text: str) -> tuple[Chips, ...] | BadBet | None:
    """The bet for each box, or None for all in."""
    if len(" ".join(text.split())) > MAX_BET_TEXT:
        return BadBet.TOO_LONG
    text = _folded(text).rstrip(".!")
    if text in _words("words-all-in"):
        return None
    if _THOUSANDS_APART.search(text):
        return BadBet.THOUSANDS_APART
    thousand = _words("words-thousand")
    tokens: list[str] = []
    for token in text.split():
        token = token.rstrip(",;")
        if tokens and token in thousand:
            tokens[-1] += token
        elif token and token not in _words("words-chips"):
            tokens.append(token)
    bets = []
    for token in tokens:
        match = _AMOUNT.fullmatch(token)
        # Without the thousand's letter, 1.500 could be one and a half or fifteen hundred.
        if not match or (match["word"] not in thousand and (match["word"] or match["fraction"])):
            return BadBet.NOT_WHOLE
        bet = Fraction(f"{match['whole']}.{match['fraction'] or 0}") * (
            1000 if match["word"] else 1
        )
        if not bet:
            return BadBet.NOT_WHOLE
        bets.append(Chips(int(bet)))
    if not bets:
        return BadBet.MISSING
    return BadBet.TOO_MANY if len(bets) > BOXES else tuple(bets)


def parse_game(text: str) -> Game | None:
    wanted = _folded(text).replace("_", "-")
    for game in GAMES:
        if wanted in (game, game.replace("-", " "), *_words(f"words-game-{game}")):
            return game
    return None


def games_like(text: str) -> list[Game]:
    """Those with a name, in any language, that has this text in it."""
    wanted = _folded(text).replace("ё", "е")
    return [
        game
        for game in GAMES
        if any(
            wanted in name.lower().replace("ё", "е")
            for name in (game, *_words(f"words-game-{game}"), *_words(f"game-{game}"))
        )
    ]


def parse_language(text: str) -> str | None:
    wanted = _folded(text)
    for code in LANGUAGES:
        if wanted in (code, *catalog(code)("words-language").split(", ")):
            return code
    return None


def parse_switch(text: str) -> bool | None:
    wanted = _folded(text).rstrip(".!")
    return (
        True if wanted in _words("words-on") else False if wanted in _words("words-off") else None
    )


def parse_person(text: str) -> int | str | None:
    """An id, or a username without its @."""
    found = _USERNAME.fullmatch(text.strip())
    return parse_number(text) or (found[1] if found else None)


def parse_number(text: str) -> int | None:
    """A whole number that fits the database."""
    digits = text.strip().lstrip("#№ ")
    return int(digits) if _NUMBER.fullmatch(digits) else None


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


def _words(key: str) -> set[str]:
    """In every language, whatever the chat's is."""
    return {word for code in LANGUAGES for word in catalog(code)(key).split(", ")}
