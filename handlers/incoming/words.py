"""Plain words in a private chat, as the command or the table button that they stand for."""

from functools import cache
from typing import NamedTuple, TypeAlias

from bot.engine.hand import Action
from bot.engine.table.state import Verb
from bot.views.catalog import catalog
from bot.views.parsing.arguments import parse_game, reads_as_a_bet, spellings, word_list
from bot.views.parsing.questions import question_in
from handlers.commands import COMMANDS


class Asked(NamedTuple):
    command: str
    text: str = ""


Meaning: TypeAlias = Asked | Verb | Action

_COSTLY_MOVES = (Action.DOUBLE, Action.SPLIT, Action.SURRENDER, Action.INSURE, Action.EVEN_MONEY)


def understand(text: str) -> Meaning | None:
    return next(iter(meanings_of(text, None)), None)


def meanings_of(text: str, language: str | None) -> list[Meaning]:
    """In this language, Russian and English. Only a table's buttons can share a word."""
    meanings = _looked_up(text, language) or _without_fillers(text, language)
    # "Double?" asks about a move, and must not put chips on it.
    asks_about_a_move = "?" in text and any(each in _COSTLY_MOVES for each in meanings)
    if meanings and not asks_about_a_move:
        return meanings
    if question := question_in(text, language):
        return [Asked(*question)]
    if meanings:
        return [Asked("term")]
    if reads_as_a_bet(text, language):
        return [Asked("bet", text)]
    if parse_game(text, language):
        return [Asked("play", text)]
    first, *rest = text.split(maxsplit=1) or [""]
    asked = [each.command for each in _looked_up(first, language) if isinstance(each, Asked)]
    takes_words = [n for n in asked if COMMANDS[n].correctable and COMMANDS[n].worded_argument]
    return [Asked(name, *rest) for name in takes_words]


def _without_fillers(text: str, language: str | None) -> list[Meaning]:
    """As in "well, one more please". Only the ends are trimmed, a word at a time."""
    fillers = word_list("words-filler", catalog(language).language)
    words = text.split()
    while len(words) > 1:
        if spellings(words[0]) & fillers:
            del words[0]
        elif spellings(words[-1]) & fillers:
            del words[-1]
        else:
            break
        if meanings := _looked_up(" ".join(words), language):
            return meanings
    return []


def _looked_up(words: str, language: str | None) -> list[Meaning]:
    meanings = _meanings(catalog(language).language)
    return next((meanings[word] for word in spellings(words) if word in meanings), [])


@cache
def _meanings(language: str) -> dict[str, list[Meaning]]:
    meanings: dict[str, list[Meaning]] = {}
    for verb in (*Action, *Verb):
        key = f"words-move-{verb}"
        if catalog(None).has(key):
            for word in word_list(key, language):
                meanings.setdefault(word, []).append(verb)
    for name in COMMANDS:
        key = f"words-command-{name}"
        if catalog(None).has(key):
            for word in (name, *word_list(key, language)):
                meanings.setdefault(word, [Asked(name)])
    return meanings
