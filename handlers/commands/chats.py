"""Commands about a chat: its settings, and who may play there."""

import html
from functools import partial

from bot.casino.chats import membership
from bot.casino.chats.options import SECTIONS
from bot.casino.chats.settings import Configuration, configuration, configure
from bot.casino.snapshot import Closure
from bot.engine.refusal import Refusal
from bot.views.names import display_name
from bot.views.parsing.arguments import parse_number
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.screens import settings as views
from bot.views.table.lines import closure_text
from handlers.commands.closure import tell_of_closure
from handlers.commands.declaration import command
from handlers.delivery.answers import owning_up
from handlers.request import Request

_LAST_PAGE = 10**6


@command("settings", needs_wallet=False, reads_text=True, in_menu=True, listed="admins")
async def settings(request: Request) -> Screen | Toast | None:
    """Works in any topic: deleting the game's topic must not lock the admins out."""
    name, value, seen = request.padded_words(3) if request.pressed else ("", "", "")
    if name and not await request.is_admin():
        return await _refuse_a_press(request)
    number = parse_number(value)
    if request.group and name in ("people", "barred"):
        return await _people(request, min(number or 1, _LAST_PAGE), barred=name == "barred")
    if request.group and name in ("bar", "unbar") and number:
        return await _press_a_name(request, number, barred=name == "bar")

    change = partial(configure, name=name, value=value, seen_game=seen)
    shown = await request.do(change if value else configuration, in_any_topic=True)
    if shown.settings.closed and not name and not await request.is_admin():
        return await tell_of_closure(request, Closure(Refusal.CLOSED_BY_ADMINS))
    t = request.t
    if name in shown.steps and not value:
        return views.steps_screen(t, shown, name)
    section = views.section_of(name)
    if section in SECTIONS:
        screen = views.section_screen(t, shown, section, group=request.group, forum=request.forum)
    else:
        screen = views.settings_screen(t, shown, group=request.group)
    if request.pressed:
        return screen._replace(toast=_what_came_of_it(request, shown, name) if value else "")
    if request.anonymous_admin:
        return _for_an_anonymous_admin(request, screen)
    return owning_up(request, screen) if request.text else screen


def _what_came_of_it(request: Request, shown: Configuration, name: str) -> str:
    t = request.private_t
    if name in ("opens", "closes") and shown.settings.lacks_an_hour:
        return t("toast-other-hour")
    if name == "close" and shown.closure and not shown.settings.closed:
        # The admins have opened the table, but something else keeps it closed.
        return closure_text(t, shown.closure)
    return t("toast-saved")


def _for_an_anonymous_admin(request: Request, screen: Screen) -> Screen:
    admins = request.services.anonymous_admins
    chat_id = request.origin.place.chat_id
    now = request.casino.clock.now()
    if not request.text.isdigit():
        admins.note_request(chat_id, now)
        return owning_up(request, screen) if request.text else screen
    vouched = admins.vouch(chat_id, request.text, now)
    verdict = request.t("admins-vouched" if vouched else "admins-code-wrong")
    return screen._replace(text=paragraphs([verdict, screen.text]), brief=verdict)


async def _refuse_a_press(request: Request) -> Toast:
    await request.enter(in_any_topic=True)
    t = request.private_t
    origin = request.origin
    now = request.casino.clock.now()
    # A screen that an anonymous admin has opened is nobody's own.
    code = request.foreign and request.services.anonymous_admins.code_for(
        origin.place.chat_id, origin.user_id, now
    )
    if not code:
        return Toast(t("admins-only"))
    command = f"/settings@{request.telegram.bot.username} {code}"
    return Toast(paragraphs(t("admins-only"), t("admins-anonymous", command=command)))


async def _people(request: Request, page: int, *, barred: bool) -> Screen:
    listing = partial(membership.people, page=page, barred=barred)
    people = await request.do(listing, in_any_topic=True)
    return views.people_screen(request.t, people, page, barred=barred)


async def _press_a_name(request: Request, user_id: int, *, barred: bool) -> Screen:
    name = await _set_barred(request, user_id, barred=barred)
    t = request.private_t
    toast = t(
        "toast-barred" if barred else "toast-unbarred", name=html.unescape(display_name(t, name))
    )
    return views.bar_screen(request.t, name, barred=barred)._replace(toast=toast)


@command("kick", needs_wallet=False, chats="groups", who="admins", listed="admins")
async def kick(request: Request) -> Screen | Toast:
    return await _kick(request, barred=True)


@command("unkick", needs_wallet=False, chats="groups", who="admins", listed="admins")
async def unkick(request: Request) -> Screen | Toast:
    return await _kick(request, barred=False)


async def ask_for_my_name(name: str, request: Request) -> Toast | None:
    """A bare /kick may be meant for another bot, so it bars nobody."""
    admin = await request.is_admin()
    await request.enter(in_any_topic=True)
    command = f"/{name}@{request.telegram.bot.username}"
    return Toast(request.t("kick-with-my-name", command=command)) if admin else None


async def _kick(request: Request, *, barred: bool) -> Screen:
    user_id, name = request.replied_to or await request.refuse("kick-usage")
    await _set_barred(request, user_id, barred=barred)
    t = request.t
    return Screen(t("kicked" if barred else "unkicked", name=display_name(t, name)))


async def _set_barred(request: Request, user_id: int, *, barred: bool) -> str:
    """Gives their name, if the bot knows it."""
    if barred and user_id == request.origin.user_id:
        await request.enter(in_any_topic=True)
        await request.refuse("toast-not-yourself")
    return await request.do(
        lambda visit: membership.set_barred(visit, visit.place.chat_id, user_id, barred=barred),
        in_any_topic=True,
    )
