"""A hand against the dealer's card, as people write it: "16 против 10", "A7 vs 9", "два туза 6"."""

import re
from functools import cache
from typing import NamedTuple

from bot.engine.cards import ACE, POINTS, RANKS, Card, card_worth
from bot.engine.rules import GAMES, Game
from bot.strategy.hands import HIGH_ACE, typical_points
from bot.views.catalog import catalog
from bot.views.parsing.phrases import Words, first_place, has_any, is_form_of, words_of

_SUIT_SIGNS = dict(zip("♠♥♦♣shdc", [0, 1, 2, 3, 0, 1, 2, 3], strict=True))
# As poker players write them, and the Cyrillic letter that looks like an ace's.
_LATIN_RANKS = {"a": ACE, "t": 10, "j": 10, "q": 10, "k": 10, "а": ACE}
# As the table shows a soft total: 7/17.
_BOTH_TOTALS = re.compile(r"\b([2-9]|10)/(1[2-9]|20)\b")
_LETTERED_CARD = re.compile(r"(\w)([shdc]?)")
_MOST_CARDS = 12
_LONGEST_TYPICAL = 7
# So many letters tell the games' names apart in any of their cases.
_GAME_STEM = 5


class AskedHand(NamedTuple):
    cards: tuple[Card, ...]
    up: Card
    doubled: bool
    split: bool
    game: Game | None


class _Value(NamedTuple):
    """A card's points or a total."""

    points: int
    suit: int | None = None
    # A card's name, such as "eights", which alone stands for a pair.
    named: bool = False
    # A letter that is a word too, such as "a".
    doubtful: bool = False


def has_two_sides(text: str, language: str | None) -> bool:
    """Whether the text sets one number or card against another, even impossible ones."""
    sides = _sides(words_of(text), language)
    return sides is not None and all(_values(side, language) for side in sides)


def parse_hand(text: str, language: str | None) -> AskedHand | None:
    """With no word such as "against", the last card is the dealer's. The hand may be bust."""
    words = words_of(_BOTH_TOTALS.sub(r"s\2", text))
    size, words = _without_size(words, language)
    if sides := _sides(words, language):
        own_words, dealer_words = sides
        own = _values(own_words, language)
        dealer = sorted(_values(dealer_words, language), key=lambda value: value.doubtful)
    else:
        values = _values(words, language)
        own_words = words
        own = values[:-1]
        dealer = values[-1:]
    if not own or not dealer or not ACE <= dealer[0].points <= HIGH_ACE:
        return None
    doubled = has_any(words, "words-ask-doubled", language)
    own = _meant(own, own_words, language)
    cards = _cards(own, own_words, language, size or (3 if doubled else 2))
    if not cards or len(cards) > _MOST_CARDS:
        return None
    if has_any(words, "words-ask-suited", language):
        cards = tuple(card_worth(POINTS[card], 1) for card in cards)
    split = has_any(words, "words-ask-split", language)
    return AskedHand(cards, _card(dealer[0], 3), doubled, split, _game(words, language))


def _sides(words: Words, language: str | None) -> tuple[Words, Words] | None:
    """The player's words and the dealer's."""
    against = first_place(words, "words-ask-against", language)
    if against is None and "v" in words[1:-1]:
        # It is not on the list, since in French it is also a jack.
        against = words.index("v", 1)
    if against is not None:
        return words[:against], words[against + 1 :]
    dealer = first_place(words, "words-ask-dealer", language)
    if dealer is None:
        return None
    own = first_place(words, "words-ask-own", language)
    if own is not None and own > dealer:
        return words[own + 1 :], words[dealer + 1 : own]
    return words[:dealer], words[dealer + 1 :]


def _without_size(words: Words, language: str | None) -> tuple[int, Words]:
    """Takes out the number in "16 in three cards"."""
    place = first_place(words, "words-ask-cards", language)
    before = _values(words[place - 1 : place], language) if place else []
    if place and before and 2 <= before[0].points <= _LONGEST_TYPICAL:
        return before[0].points, words[: place - 1] + words[place + 1 :]
    return 0, words


def _values(words: Words, language: str | None) -> list[_Value]:
    values: list[_Value] = []
    for word in words:
        is_suit = word in _SUIT_SIGNS and word not in _rank_letters(language)
        if is_suit and values and values[-1].suit is None:
            values[-1] = values[-1]._replace(suit=_SUIT_SIGNS[word])
        else:
            values += _read(word, language)
    return values


def _read(word: str, language: str | None) -> list[_Value]:
    if word.isdecimal():
        return _numbers(word)
    for points, forms in _listed("words-ask-numbers", language):
        if is_form_of(word, forms):
            return [_Value(points + 1)]
    for rank, forms in _listed("words-ask-ranks", language):
        if is_form_of(word, forms):
            return [_Value(min(rank, 10), named=True)]
    letters = _rank_letters(language)
    lettered = _LETTERED_CARD.findall(word)
    if len(lettered) > 2 or any(letter not in letters for letter, _ in lettered):
        return []
    doubtful = has_any([word], "words-ask-not-cards", language)
    return [
        _Value(letters[letter], _SUIT_SIGNS.get(suit), doubtful=doubtful)
        for letter, suit in lettered
    ]


def _numbers(digits: str) -> list[_Value]:
    """A number that is one card's twice, such as 88, is a pair."""
    half = digits[: len(digits) // 2]
    if digits == half * 2 and 2 <= int(half) <= 10:
        return [_Value(int(half)), _Value(int(half))]
    return [_Value(int(digits))]


def _meant(values: list[_Value], words: Words, language: str | None) -> list[_Value]:
    """Leaves out what only looks like a card, and makes two cards of a pair."""
    in_a_sentence = any(len(word) > 1 and not _read(word, language) for word in words)
    plain = [value for value in values if not value.doubtful]
    if plain and (in_a_sentence or any(value.points > HIGH_ACE for value in plain)):
        values = plain
    last = values[-1]
    if has_any(words, "words-ask-pair", language) or (len(values) == 1 and last.named):
        return [last._replace(suit=None), last._replace(suit=None)]
    totals = [value for value in values if value.points > HIGH_ACE]
    cards = [value for value in values if value.points <= HIGH_ACE]
    # A line that is copied from the table has both the cards and their total.
    return cards if len(cards) > 1 else totals[:1] or cards


def _cards(values: list[_Value], words: Words, language: str | None, size: int) -> tuple[Card, ...]:
    if len(values) > 1:
        if any(not ACE <= value.points <= HIGH_ACE for value in values):
            return ()
        return tuple(_card(value, place % 4) for place, value in enumerate(values))
    total = values[0].points
    soft = has_any(words, "words-ask-soft", language) or words[:1] == ["s"] or total == 21
    points = typical_points(total, size, soft=soft) or ()
    return tuple(card_worth(each, place % 4) for place, each in enumerate(points))


def _card(value: _Value, usual_suit: int) -> Card:
    points = ACE if value.points == HIGH_ACE else value.points
    return card_worth(points, usual_suit if value.suit is None else value.suit)


def _game(words: Words, language: str | None) -> Game | None:
    for game in GAMES:
        names = [catalog(code)(f"game-short-{game}") for code in (language, "ru", "en")]
        stems = tuple(words_of(name)[0][:_GAME_STEM] for name in names)
        if any(word.startswith(stems) for word in words):
            return game
    return None


@cache
def _listed(key: str, language: str | None) -> list[tuple[int, tuple[str, ...]]]:
    """An ordered word list, numbered from 1. Spaces separate the forms of one word."""
    return [
        (number, tuple(forms.split()))
        for code in (language, "ru", "en")
        for number, forms in enumerate(catalog(code)(key).split(", "), start=1)
    ]


@cache
def _rank_letters(language: str | None) -> dict[str, int]:
    letters = dict(_LATIN_RANKS)
    for code in ("ru", language):
        for rank in RANKS:
            if not rank.isdigit():
                letters[catalog(code)(f"rank-{rank}").lower()] = ACE if rank == "A" else 10
    return letters
