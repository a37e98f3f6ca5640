"""Plain words in a private chat, as the command or the table button that they stand for."""

from functools import cache
from typing import NamedTuple, TypeAlias

from bot.engine.hand import Action
from bot.engine.table.state import Verb
from bot.views.catalog import catalog
from bot.views.parsing.arguments import parse_game, reads_as_a_bet, spellings, word_list
from handlers.commands import COMMANDS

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
    if not isinstance(meaning := _looked_up(first), Asked):
        return None
    declared = COMMANDS[meaning.command]
    takes_more = declared.correctable and declared.worded_argument
    return Asked(meaning.command, *rest) if takes_more else None


def _looked_up(words: str) -> Meaning | None:
    meanings = _meanings()
    return next((meanings[word] for word in spellings(words) if word in meanings), None)


@cache
def _meanings() -> dict[str, Meaning]:
    meanings: dict[str, Meaning] = {}
    for name in COMMANDS:
        if catalog(None).has(key := f"words-command-{name}"):
            meanings |= dict.fromkeys([name, *word_list(key)], Asked(name))
    for verb in _WORDED_BUTTONS:
        meanings |= dict.fromkeys(word_list(f"words-move-{verb}"), verb)
    return meanings
