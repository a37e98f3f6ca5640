"""Commands about chips."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from bot.casino.players import free_chips, rankings, reminders
from bot.casino.session import Visit
from bot.casino.table.apply import redraw_own_table
from bot.views.buttons import link, todays_row
from bot.views.parsing.arguments import parse_switch
from bot.views.screen import Screen
from bot.views.screens import wallet as views
from bot.views.table.toasts import press_toast, rescue_text
from handlers.commands.declaration import command
from handlers.request import Request

_Claimed = TypeVar("_Claimed", free_chips.Bonus, free_chips.Rescue)


class _Saver(Protocol):
    def __call__(self, visit: Visit, *, wanted: bool) -> None: ...


@command("balance", listed="private")
async def balance(request: Request) -> Screen:
    gift = await request.do(lambda visit: free_chips.available(visit, visit.player))
    return views.balance_screen(request.t, request.player, gift, group=request.group)


@command("bonus", in_menu=True, listed="everywhere")
async def bonus(request: Request) -> Screen:
    claimed = await request.do(partial(claim, free_chips.claim_bonus))
    player = request.player
    own = await request.report(lambda session: rankings.place_this_week(session, player))
    screen = views.bonus_screen(request.t, player, claimed, own, group=request.group)
    return screen._replace(toast=press_toast(request.private_t, claimed))


@command("rescue")
async def rescue(request: Request) -> Screen:
    claimed = await request.do(partial(claim, free_chips.claim_rescue))
    t = request.t
    keyboard = [[link(t, "bonus" if claimed.bonus_waits else "play"), link(t, "menu")]]
    if not request.group:
        keyboard.insert(0, todays_row(t))
    return Screen(rescue_text(t, claimed), keyboard, toast=rescue_text(request.private_t, claimed))


@command("remind", correctable=True, chats="private", in_help=False)
async def remind(request: Request) -> Screen:
    await switch(request, reminders.set_reminders)
    hour = request.casino.policy.reminder_hour
    return views.reminders_screen(request.t, hour, wanted=request.player.reminders)


async def switch(request: Request, save: _Saver) -> None:
    """Turns a choice on or off, as the request's text says. With no text, it changes nothing."""
    wanted = parse_switch(request.text)
    if request.text and wanted is None:
        await request.refuse("bad-switch")
    await request.do(lambda visit: None if wanted is None else save(visit, wanted=wanted))


def claim(free_chips_of: Callable[[Visit], _Claimed], visit: Visit) -> _Claimed:
    claimed = free_chips_of(visit)
    if claimed.paid:
        redraw_own_table(visit, visit.player.id)
    return claimed
