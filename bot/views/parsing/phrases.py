"""Finding a catalog's words in a sentence. On their lists, `word*` stands for any ending."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from bot.views.parsing.arguments import word_list

Words: TypeAlias = list[str]

# What is left out inside a word: Ukrainian's apostrophe, and the hyphen of French's "dix-sept".
_JOINED = re.compile(r"(?<=[а-я])['’ʼ]|(?<=dix)-")
_WORD = re.compile(r"\d{1,4}|[^\W\d_]+|[♠♥♦♣]")


def words_of(text: str) -> Words:
    """Digits and letters come apart, so that "A7" is two words."""
    folded = text.replace("İ", "i").lower().replace("ё", "е").replace("ı", "i")
    return _WORD.findall(_JOINED.sub("", folded))


def is_form_of(word: str, forms: Iterable[str]) -> bool:
    return any(word.startswith(form[:-1]) if form.endswith("*") else word == form for form in forms)


def has_any(words: Words, key: str, language: str | None) -> bool:
    return first_place(words, key, language) is not None


def first_place(words: Words, key: str, language: str | None) -> int | None:
    """Where the first of the list's phrases begins."""
    for place in range(len(words)):
        for phrase in _phrases(key, language):
            found = words[place : place + len(phrase)]
            matches = (is_form_of(word, [form]) for word, form in zip(found, phrase, strict=True))
            if len(found) == len(phrase) and all(matches):
                return place
    return None


@cache
def _phrases(key: str, language: str | None) -> list[list[str]]:
    return [phrase.split() for phrase in word_list(key, language) if phrase]
