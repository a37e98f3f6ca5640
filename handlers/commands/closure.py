"""What a group is told while its table is closed."""

from bot.casino import eligibility
from bot.casino.snapshot import Closure
from bot.views.buttons import link
from bot.views.parsing.links import start_link
from bot.views.screen import Button, Screen, Toast
from bot.views.table.lines import closure_text
from handlers.request import NotServedError, Request


async def tell_of_closure(request: Request, closure: Closure) -> Screen | Toast | None:
    """Members share one answer, which stays until the next is due. An admin always gets one."""
    if request.pressed:
        return Toast(closure_text(request.private_t, closure))
    t = request.t
    chat_id = request.origin.place.chat_id
    text = closure_text(t, closure)
    url = start_link(request.telegram.bot.username, "games")
    in_private = [Button(t("button-play-in-private"), "", url=url)]
    if await _is_known_admin(request):
        return Screen(text, [[link(t, "settings")], in_private])
    if await request.casino.run(lambda session: eligibility.may_tell_of_closure(session, chat_id)):
        return Screen(text, [in_private], tells_of_closure=True)
    return None


async def _is_known_admin(request: Request) -> bool:
    try:
        return await request.is_admin()
    except NotServedError:
        return False
