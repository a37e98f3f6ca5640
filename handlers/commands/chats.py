"""Commands about a chat: its settings, and who may play there."""

from functools import partial

from bot.casino.chats import membership
from bot.casino.chats.options import SECTIONS
from bot.casino.chats.settings import configuration, configure
from bot.casino.session import Closure, Visit
from bot.engine.refusal import Refusal
from bot.views.names import display_name
from bot.views.parsing.arguments import parse_number
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.screens import settings as views
from handlers.commands.declaration import command
from handlers.commands.table import tell_of_closure
from handlers.delivery.answers import owning_up
from handlers.request import Request

_LAST_PAGE = 10**6


@command("settings", needs_wallet=False, reads_text=True, in_menu=True, listed="admins")
async def settings(request: Request) -> Screen | Toast | None:
    """Works in any topic: deleting the game's topic must not lock the admins out."""
    name, value, seen = request.padded_words(3) if request.pressed else ("", "", "")
    if name and not await request.is_admin():
        return await _refuse_a_press(request)
    if name in ("people", "barred", "bar", "unbar") and request.group:
        return await _people(request, name, parse_number(value) or 1)
    change = partial(configure, name=name, value=value, seen_game=seen)
    shown = await request.do(change if value else configuration, in_any_topic=True)
    if shown.settings.closed and not name and not await request.is_admin():
        return await tell_of_closure(request, Closure(Refusal.CLOSED_BY_ADMINS))
    t = request.t
    toast = request.private_t("toast-saved") if value else ""
    if name in shown.steps and not value:
        return views.steps_screen(t, shown, name)
    if (section := views.section_of(name)) in SECTIONS:
        screen = views.section_screen(t, shown, section, group=request.group, forum=request.forum)
        return screen._replace(toast=toast)
    screen = views.settings_screen(t, shown, group=request.group)._replace(toast=toast)
    if request.anonymous_admin and request.text.isdigit():
        now = request.casino.clock.now()
        request.services.anonymous_admins.vouch(request.origin.place.chat_id, request.text, now)
        return screen._replace(text=paragraphs([t("admins-vouched"), screen.text]))
    return owning_up(request, screen) if request.text and not request.pressed else screen


async def _refuse_a_press(request: Request) -> Toast:
    await request.enter(in_any_topic=True)
    t = request.private_t
    origin = request.origin
    code = request.services.anonymous_admins.code_of(origin.place.chat_id, origin.user_id)
    command = f"/settings@{request.telegram.bot.username} {code}"
    return Toast(paragraphs(t("admins-only"), t("admins-anonymous", command=command)))


async def _people(request: Request, action: str, number: int) -> Screen:
    """`number` is the person to bar or let back, or else a page."""
    acts = action in ("bar", "unbar")
    barred = action in ("barred", "bar")
    page = 1 if acts else min(number, _LAST_PAGE)

    def act_and_list(visit: Visit) -> dict[int, str]:
        if acts:
            membership.set_barred(visit, visit.place.chat_id, number, barred=barred)
        return membership.people(visit, page, barred=barred)

    people = await request.do(act_and_list, in_any_topic=True)
    screen = views.people_screen(request.t, people, page, barred=barred)
    return screen._replace(toast=request.private_t("toast-saved") if acts else "")


@command("kick", needs_wallet=False, chats="groups", who="admins", listed="admins")
async def kick(request: Request) -> Screen | Toast:
    return await _set_barred(request, barred=True)


@command("unkick", needs_wallet=False, chats="groups", who="admins", listed="admins")
async def unkick(request: Request) -> Screen | Toast:
    return await _set_barred(request, barred=False)


async def ask_for_my_name(name: str, request: Request) -> Toast | None:
    """A bare /kick may be meant for another bot, so it bars nobody."""
    admin = await request.is_admin()
    await request.enter(in_any_topic=True)
    command = f"/{name}@{request.telegram.bot.username}"
    return Toast(request.t("kick-with-my-name", command=command)) if admin else None


async def _set_barred(request: Request, *, barred: bool) -> Screen:
    user_id, name = request.replied_to or await request.refuse("kick-usage")
    await request.do(
        lambda visit: membership.set_barred(visit, visit.place.chat_id, user_id, barred=barred),
        in_any_topic=True,
    )
    t = request.t
    return Screen(t("kicked" if barred else "unkicked", name=display_name(t, name)))
