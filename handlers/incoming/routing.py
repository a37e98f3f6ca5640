"""Which command a message asks for."""

from functools import partial
from typing import NamedTuple

from bot.views.buttons import link
from bot.views.parsing.arguments import spellings
from bot.views.screen import Toast
from handlers.commands import COMMANDS, UNKNOWN, Command, chats, typed_words
from handlers.incoming.events import Typed
from handlers.incoming.words import Asked, meanings_of, understand
from handlers.request import Request

# In characters: four times the longest phrase for the shuffle. Only /announce takes more.
MAX_TYPED = 256


class Route(NamedTuple):
    name: str
    command: Command
    text: str = ""
    in_words: bool = False


class Router:
    def __init__(self) -> None:
        # By private chat: its last message, while an edit of it may still be run in its place.
        self._correctable: dict[int, int] = {}
        self._last_media = (0, "")

    def route(self, typed: Typed, language: str | None, *, operator: bool) -> Route | None:
        """None for a message that is not for this bot, or an edit that comes too late."""
        chat_id = typed.origin.place.chat_id
        if typed.edited and self._correctable.get(chat_id) != typed.message_id:
            return None
        self.note_moved_on(chat_id)
        if typed.media:
            return self._media(chat_id, typed.media)
        announcing = operator and typed.command == "announce"
        if len(typed.command) + len(typed.text) > MAX_TYPED and not announcing:
            return Route("", Command(_too_long)) if is_surely_ours(typed) else None
        if typed.origin.place.group:
            return _in_a_group(typed)
        route = _in_private(typed.command, typed.text, language)
        if route.command.correctable:
            self._correctable[chat_id] = typed.message_id
        return route

    def note_moved_on(self, chat_id: int) -> None:
        self._correctable.pop(chat_id, None)

    def _media(self, chat_id: int, media: str) -> Route | None:
        """An album's messages come one after another, and get one answer."""
        if self._last_media == (chat_id, media):
            return None
        self._last_media = (chat_id, media)
        return Route("", Command(_not_text))


def is_surely_ours(typed: Typed) -> bool:
    """Without reading its text."""
    command = COMMANDS.get(typed.command)
    return typed.addressed or (command is not None and not command.common)


async def _too_long(request: Request) -> Toast:
    await request.enter()
    return Toast(request.t("text-too-long", limit=MAX_TYPED))


async def _not_text(request: Request) -> Toast:
    await request.enter()
    t = request.t
    return Toast(t("not-text"), keyboard=[[link(t, "play"), link(t, "menu")]])


def linked_command(payload: str) -> tuple[str, str] | None:
    """The command that a `?start=` link asks for, and its argument."""
    name, _, argument = payload.partition("_")
    allowed = ("with argument",) if argument else ("alone", "with argument")
    return (name, argument) if COMMANDS.get(name, UNKNOWN).link in allowed else None


def _in_a_group(typed: Typed) -> Route | None:
    name = typed.command
    alias = understand(name) if typed.addressed and name not in COMMANDS else None
    name = alias.command if isinstance(alias, Asked) and not alias.text else name
    command = COMMANDS.get(name, UNKNOWN)
    if command.who == "admins" and typed.replied_to and not typed.addressed:
        return Route(name, Command(partial(chats.ask_for_my_name, name)))
    ours = typed.addressed or not (command is UNKNOWN or command.common)
    return Route(name, command, typed.text) if ours else None


def _in_private(name: str, text: str, language: str | None) -> Route:
    if name == "start":
        name, text = linked_command(text) or (name, text)
    # In the Russian layout, the slash key types a full stop.
    if not name and text.startswith("."):
        name, _, text = text[1:].partition(" ")
    if known := spellings(name) & COMMANDS.keys():
        name = known.pop()
        return Route(name, COMMANDS[name], text.strip())
    meanings = meanings_of(f"{name} {text}".strip(), language)
    if moves := [each for each in meanings if not isinstance(each, Asked)]:
        say = partial(typed_words.say, moves)
        return Route(moves[0], Command(say), in_words=True)
    asked = next(iter(meanings), None)
    if isinstance(asked, Asked):
        return Route(asked.command, COMMANDS[asked.command], asked.text, in_words=True)
    return Route(name, UNKNOWN)
