"""Commands about a chat: its settings, and who may play there."""

from bot.casino.chats import membership
from bot.casino.chats.settings import configuration, configure
from bot.views.names import display_name
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.screens.settings import settings_screen, steps_screen
from handlers.commands.declaration import command
from handlers.delivery.answers import owning_up
from handlers.request import Request


@command("settings", needs_wallet=False, reads_text=True, in_menu=True, listed="admins")
async def settings(request: Request) -> Screen | Toast:
    """Works in any topic: deleting the game's topic must not lock the admins out."""
    name, value, seen = request.padded_words(3) if request.pressed else ("", "", "")
    chat_id, vouching = request.origin.place.chat_id, request.anonymous_admins
    if code := request.anonymous_admin and request.text.isdigit() and request.text:
        vouching.vouch(chat_id, code, request.casino.clock.now())
    allowed = not name or await request.is_admin()
    if allowed and value:
        shown = await request.do(lambda visit: configure(visit, name, value, seen), True)
    else:
        shown = await request.do(configuration, True)
    if not allowed:
        t, code = request.private_t, vouching.code_of(chat_id, request.origin.user_id)
        command = f"/settings@{request.telegram.bot.username} {code}"
        return Toast(paragraphs(t("admins-only"), t("admins-anonymous", command=command)))
    if name in shown.steps and not value:
        return steps_screen(request.t, shown, name)
    screen = settings_screen(request.t, shown, request.group, request.forum)
    if code:
        return screen._replace(text=paragraphs(request.t("admins-vouched"), screen.text))
    if request.text and not request.pressed:
        return owning_up(request, screen)
    return screen._replace(toast=request.private_t("toast-saved") if value else "")


@command("kick", needs_wallet=False, chats="groups", who="admins", listed="admins")
async def kick(request: Request) -> Screen | Toast:
    return await _set_barred(request, True)


@command("unkick", needs_wallet=False, chats="groups", who="admins", listed="admins")
async def unkick(request: Request) -> Screen | Toast:
    return await _set_barred(request, False)


async def ask_for_my_name(name: str, request: Request) -> Toast | None:
    """A bare /kick may be meant for another bot, so it bars nobody."""
    admin = await request.is_admin()
    await request.do(lambda _: None, True)
    command = f"/{name}@{request.telegram.bot.username}"
    return Toast(request.t("kick-with-my-name", command=command)) if admin else None


async def _set_barred(request: Request, barred: bool) -> Screen:
    user_id, name = request.replied_to or await request.refuse("kick-usage")
    await request.do(
        lambda visit: membership.set_barred(visit, visit.place.chat_id, user_id, barred), True
    )
    t = request.t
    return Screen(t("kicked" if barred else "unkicked", name=display_name(t, name)))
