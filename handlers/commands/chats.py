"""Commands for a group's admins."""

from bot.casino.chats import membership
from bot.views.names import display_name
from bot.views.screen import Screen, Toast
from handlers.request import Request


async def kick(request: Request) -> Screen | Toast:
    return await _set_barred(request, True)


async def unkick(request: Request) -> Screen | Toast:
    return await _set_barred(request, False)


async def _set_barred(request: Request, barred: bool) -> Screen | Toast:
    allowed = request.group and await request.is_admin()
    if not allowed or not request.replied_to:
        await request.enter()
        key = "kick-usage" if allowed else "admins-only" if request.group else "groups-only"
        return Toast(request.t(key))
    user_id, name = request.replied_to
    await request.do(
        lambda visit: membership.set_barred(visit, visit.place.chat_id, user_id, barred), True
    )
    t = request.t
    return Screen(t("kicked" if barred else "unkicked", name=display_name(t, name)))
