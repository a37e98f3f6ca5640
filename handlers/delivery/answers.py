"""Makes a handler's answer into a reply. In a group it is named, owned and ready to be merged."""

from functools import partial
from typing import Any, TypeVar, cast

from bot.casino import cursor
from bot.casino.session import QUIZ
from bot.casino.table import upkeep
from bot.views.buttons import touching
from bot.views.catalog import Catalog
from bot.views.names import display_name
from bot.views.parsing.button_data import owned
from bot.views.parsing.links import start_link
from bot.views.screen import Button, Screen, Toast, fits_a_group, paragraphs
from handlers.delivery.replies import Reply
from handlers.request import Request
from storage.players import Player

_Answer = TypeVar("_Answer", bound=Screen | Toast)


def reply_to(
    request: Request, answer: Screen | Toast, command: str, subject: object, replaces: int | None
) -> Reply:
    origin = request.origin
    screen = Screen(answer.text, answer.keyboard) if isinstance(answer, Toast) else answer
    reply = Reply(origin.place, screen, origin.user_id, subject, replaces=replaces)
    if not request.group:
        if screen.quiz:
            reply.screen = screen._replace(keyboard=touching(screen.keyboard, QUIZ))
        if screen.quiz and _moves_the_quiz(request.player, replaces):
            reply.noted = partial(cursor.note_quiz_message, origin.user_id, new=not replaces)
        return reply
    t = request.t
    keyboard = [
        [button._replace(data=owned(button.data, origin.user_id)) for button in row]
        for row in screen.keyboard
    ]
    reply.screen = screen._replace(keyboard=keyboard)
    reply.name = origin.name
    reply.language = request.transaction.language
    reply.thread_id = origin.thread_id
    reply.reply_to = origin.thread_id or None
    reply.brief = screen.brief or screen.text
    reply.passing = True
    reply.prompt = command in ("settings", "tournament")
    if isinstance(answer, Toast) and origin.user_id:
        reply.screen = Screen(f"{answer.text}\n👤 {display_name(t, origin.name)}", keyboard)
    if screen.for_everyone:
        reply.subject = (origin.place, origin.thread_id, command)
        reply.brief = ""
    if screen.tells_of_closure:
        reply.brief = ""
        reply.passing = False
        reply.noted = partial(upkeep.note_closure_answer, origin.place.chat_id)
    if url := private_link(request, screen):
        name = t(f"button-{screen.in_private.split()[0]}")
        reply.brief = t("in-private", screen=name, url=url)
        if not fits_a_group(screen):
            reply.screen = _shortened(t, screen._replace(text=screen.brief or name), url)
    return reply


def _moves_the_quiz(player: Player, replaces: int | None) -> bool:
    return replaces != player.quiz_message_id or bool(player.called_down_at)


def _shortened(t: Catalog, screen: Screen, url: str) -> Screen:
    """A round's file stays, with its link: a private chat has only the player's own rounds."""
    if screen.attachment and screen.attachment.kind == "document":
        return screen
    return Screen(screen.text, [[Button(t("button-in-private"), "", url=url)]])


def owning_up(request: Request, answer: _Answer) -> _Answer:
    """The same answer, saying that the words after the command were left out."""
    note = request.t("text-unread")
    changes: dict[str, Any] = {"text": paragraphs(answer.text, note)}
    if isinstance(answer, Screen) and answer.brief:
        changes["brief"] = paragraphs([answer.brief, note])
    return cast(_Answer, answer._replace(**changes))


def private_link(request: Request, screen: Screen) -> str | None:
    username = request.telegram.bot.username
    return start_link(username, screen.in_private) if screen.in_private else None
