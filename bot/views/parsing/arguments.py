"""Arguments as people type them."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cache

from babel.numbers import NumberFormatError, parse_decimal

from bot.engine.rules import BOXES, GAMES, Chips, Game
from bot.views.catalog import LANGUAGES, catalog

_ANY_LANGUAGE = "any"
_NO_BREAK_THOUSANDS = re.compile(r"(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))")
_DIGITS = re.compile(r"[0-9][0-9.,]{0,14}")
_DECIMAL = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_AMOUNT = re.compile(r"(?P<digits>[0-9.,]+)(?P<word>[^\W\d]*)")
# The second half of "1 050", which is no bet of its own.
_THOUSANDS_TAIL = re.compile(r"0[0-9]{2}")
_THOUSANDS_APART = re.compile(r"[0-9][\s.,']0[0-9]{2}(?![0-9]|\s?[^\W\d]\b)")
_IN_THOUSANDS = re.compile(r"[0-9]{1,3}(?: [0-9]{3})+(?![0-9])")
# Turkish puts the sign first.
_PERCENT = re.compile(r"([1-9][0-9]?|100) ?%|% ?([1-9][0-9]?|100)")
_CLOSING = " .,!?…)"
_CORE = re.compile(r"\w(?:.*\w)?")
_QWERTY = "`qwertyuiop[]asdfghjkl;'zxcvbnm,."
_JCUKEN = "ёйцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_QWERTY + _JCUKEN, _JCUKEN + _QWERTY)
_RANKINGS = ("chat", "all", "week", "last", "ever", "rich", "hide", "show", "skill", "net")
_USERNAME = re.compile(r"@([A-Za-z0-9_]{1,32})")
_NUMBER = re.compile(r"\d{1,18}")


class BadBet(Enum):
    """A value is the tail of its message's key in the catalog."""

    MISSING = "missing"
    NOT_WHOLE = "not-whole"
    THOUSANDS_APART = "thousands-apart"
    TOO_MANY = "too-many"


def parse_bets(text: str, language: str | None) -> tuple[Chips, ...] | BadBet | None:
    """The bet for each box, or None for all in."""
    if says(text, "words-all-in"):
        return None
    text = _folded(_NO_BREAK_THOUSANDS.sub("", text)).rstrip(_CLOSING)
    bets = []
    for amount in _amounts_in(text):
        bet = _whole_chips(amount, language)
        if bet is None:
            return BadBet.THOUSANDS_APART if _THOUSANDS_APART.search(text) else BadBet.NOT_WHOLE
        bets.append(bet)
    if not bets:
        return BadBet.MISSING
    return BadBet.TOO_MANY if len(bets) > BOXES else tuple(bets)


def _amounts_in(text: str) -> list[str]:
    """Each with the word for a thousand, if one follows it."""
    amounts: list[str] = []
    for word in text.replace("+", " ").split():
        word = word.rstrip(",;")
        if amounts and word in word_list("words-thousand"):
            amounts[-1] += word
        elif word and word not in word_list("words-chips"):
            amounts.append(word)
    return amounts


def _whole_chips(amount: str, language: str | None) -> Chips | None:
    match = _AMOUNT.fullmatch(amount)
    number = parse_amount(match["digits"], language) if match else None
    if not (match and number) or _THOUSANDS_TAIL.fullmatch(amount):
        return None
    if match["word"] in word_list("words-thousand"):
        return Chips(int(number * 1000))
    # In Russian, 1.000 has a fraction, and its writer cannot have meant one chip.
    whole = number.as_tuple().exponent == 0
    return Chips(int(number)) if whole and not match["word"] else None


def parse_amount(text: str, language: str | None) -> Decimal | None:
    """A number as this language writes it. A point or a comma that groups nothing is decimal."""
    digits = _folded(_NO_BREAK_THOUSANDS.sub("", text))
    if not _DIGITS.fullmatch(digits):
        return None
    with suppress(NumberFormatError):
        return parse_decimal(digits, catalog(language).language, strict=True)
    return Decimal(digits.replace(",", ".")) if _DECIMAL.fullmatch(digits) else None


def parse_share(text: str) -> Fraction | None:
    """A bet given as a part of the wallet."""
    if says(text, "words-half"):
        return Fraction(1, 2)
    found = _PERCENT.fullmatch(_folded(text).rstrip(_CLOSING))
    return Fraction(int(found[1] or found[2]), 100) if found else None


def reads_as_a_bet(text: str, language: str | None = _ANY_LANGUAGE) -> bool:
    """Whether the text is meant as a bet, even a mistyped one."""
    in_words = says(text, "words-all-in", "words-half", language=language)
    return in_words or text.lstrip("+% ")[:1].isdigit()


def may_mean_thousands(text: str) -> bool:
    """`1 500` reads as two boxes."""
    return bool(_IN_THOUSANDS.match(_folded(text)))


def parse_game(text: str, language: str | None = _ANY_LANGUAGE) -> Game | None:
    typed = spellings(text.replace("_", "-"))
    return next((game for game in GAMES if typed & _names_of(game, language)), None)


def games_like(text: str) -> list[Game]:
    """Those with a name, in any language, that has this text in it."""
    wanted = _folded(text)
    return [game for game in GAMES if any(wanted in name for name in _names_of(game))]


def _names_of(game: Game, language: str | None = _ANY_LANGUAGE) -> frozenset[str]:
    worded = word_list(f"words-game-{game}", language) | word_list(f"game-{game}", language)
    return worded | {game, game.replace("-", " ")}


def parse_language(text: str) -> str | None:
    for code in LANGUAGES:
        if spellings(text) & {code, *catalog(code)("words-language").split(", ")}:
            return code
    return None


def parse_ranking(text: str) -> tuple[set[str], bool]:
    """What /top's words ask for, and whether any of them was not understood."""

    def meaning(words: str) -> str:
        return next((name for name in _RANKINGS if _means(words, name, f"words-top-{name}")), "")

    asked = {meaning(text)} if meaning(text) else set(map(meaning, text.split()))
    return asked, "" in asked


def parse_switch(text: str) -> bool | None:
    on = _means(text, "on", "words-on")
    off = _means(text, "off", "words-off")
    return on if on or off else None


def _means(text: str, name: str, key: str) -> bool:
    """A button sends the name, which must work whatever an operator makes of the word list."""
    return text == name or says(text, key)


def parse_person(text: str) -> int | str | None:
    """An id, or a username without its @."""
    found = _USERNAME.fullmatch(text.strip())
    return parse_number(text) or (found[1] if found else None)


def parse_number(text: str) -> int | None:
    """A whole number that fits the database."""
    digits = text.strip().lstrip("#№ ")
    return int(digits) if _NUMBER.fullmatch(digits) else None


def says(text: str, *keys: str, language: str | None = _ANY_LANGUAGE) -> bool:
    """Whether the text is on one of these word lists."""
    typed = spellings(text)
    return any(typed & word_list(key, language) for key in keys)


def spellings(text: str) -> set[str]:
    """As typed and as meant in the other keyboard layout, without punctuation around it."""
    cores = [_CORE.search(_folded(each)) for each in (text, in_other_layout(text))]
    return {core[0] for core in cores if core}


def in_other_layout(text: str) -> str:
    return text.lower().translate(_OTHER_LAYOUT)


def _folded(text: str) -> str:
    """Digits of any script become ours."""
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), unicodedata.normalize("NFC", text))
    return " ".join(text.replace("İ", "i").lower().replace("ё", "е").replace("ı", "i").split())


@cache
def word_list(key: str, language: str | None = _ANY_LANGUAGE) -> frozenset[str]:
    """In this language, Russian and English. After a command, a word may be in any."""
    codes = LANGUAGES if language == _ANY_LANGUAGE else (language, "ru", "en")
    lists = [catalog(code)(key) for code in codes]
    return frozenset([_folded(word) for words in lists for word in words.split(", ")])
