"""Plain words in a private chat, as the command or the table button that they stand for."""

from functools import cache
from typing import NamedTuple, TypeAlias

from bot.engine.hand import Action
from bot.engine.table.state import Verb
from bot.views.parsing.arguments import parse_game, reads_as_a_bet, spellings, word_list

_WITH_ARGUMENT = ("play", "bet", "rules", "chart", "train", "language", "top", "history")
_WORDED_COMMANDS = (
    *_WITH_ARGUMENT, "start", "menu", "help", "games", "friends", "balance", "bonus", "rescue",
    "tournament", "stats", "graph", "achievements", "verify", "seed", "settings", "leave", "forget",
)  # fmt: skip
_WORDED_BUTTONS: tuple[Verb | Action, ...] = (
    *Action, Verb.DEAL, Verb.REPEAT, Verb.TWICE, Verb.ADD_BOX, Verb.CLEAR, Verb.HINT,
)  # fmt: skip


class Asked(NamedTuple):
    command: str
    text: str = ""


Meaning: TypeAlias = Asked | Verb | Action


def understand(text: str) -> Meaning | None:
    if meaning := _looked_up(text):
        return meaning
    if reads_as_a_bet(text):
        return Asked("bet", text)
    if parse_game(text):
        return Asked("play", text)
    first, *rest = text.split(maxsplit=1) or [""]
    meaning = _looked_up(first)
    if isinstance(meaning, Asked) and meaning.command in _WITH_ARGUMENT:
        return Asked(meaning.command, *rest)
    return None


def _looked_up(words: str) -> Meaning | None:
    meanings = _meanings()
    return next((meanings[word] for word in spellings(words) if word in meanings), None)


@cache
def _meanings() -> dict[str, Meaning]:
    meanings: dict[str, Meaning] = {}
    for name in _WORDED_COMMANDS:
        meanings |= dict.fromkeys([name, *word_list(f"words-command-{name}")], Asked(name))
    for verb in _WORDED_BUTTONS:
        meanings |= dict.fromkeys(word_list(f"words-move-{verb}"), verb)
    return meanings
