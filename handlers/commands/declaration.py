"""A command is declared once, on its handler. Routing, menus, help and links all read that."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

from bot.casino.session import NOBODY
from bot.views.catalog import Catalog
from bot.views.screen import Screen, Toast
from bot.views.screens.menu import menu_of
from handlers.request import Request

Handler: TypeAlias = Callable[[Request], Awaitable[Screen | Toast | None]]
_Handler = TypeVar("_Handler", bound=Handler)


class Command(NamedTuple):
    handler: Handler
    # If so, it refuses an anonymous admin or a channel, who have no wallet.
    needs_wallet: bool = True
    # How much it counts against the sender's rate limit.
    cost: int = 1
    # Other bots have it too, so in a group it counts only with this bot's name.
    common: bool = False
    # The handler reads `Request.text`. Otherwise, the answer says that any text was left out.
    reads_text: bool = False
    # Running it twice does no harm, so in private an edit of its message runs it again.
    correctable: bool = False
    despite_ban: bool = False
    chats: Literal["any", "private", "groups"] = "any"
    who: Literal["anyone", "admins", "operators"] = "anyone"
    # Whether /help has it, as `command-<name>`, and /menu, as `button-<name>`.
    in_help: bool = True
    in_menu: bool = False
    # Where Telegram's own list of commands has it.
    listed: Literal["nowhere", "private", "everywhere", "admins"] = "nowhere"
    # Its plain words are `words-command-<name>`. If it is correctable, an argument may follow them.
    worded_argument: bool = True
    # Whether a `?start=` link may run it.
    link: Literal["never", "alone", "with argument"] = "never"
    # Whether a button on an inline message may run it.
    inline: bool = False


# In the order of /help and of the menus.
COMMANDS: dict[str, Command] = {}


def command(name: str, **declared: Any) -> Callable[[_Handler], _Handler]:
    """Takes the fields of `Command`. The handler runs only for those whom they allow."""

    def declare(handler: _Handler) -> _Handler:
        @wraps(handler)
        async def guarded(request: Request) -> Screen | Toast | None:
            await _admit(request, entry)
            return await handler(request)

        implied = Command(guarded, reads_text="correctable" in declared, common="who" in declared)
        entry = implied._replace(**declared)
        COMMANDS[name] = entry
        return cast(_Handler, guarded)

    return declare


async def _admit(request: Request, declared: Command) -> None:
    if declared.needs_wallet and request.origin.user_id == NOBODY:
        await request.refuse("anonymous")
    if declared.who == "operators" and not request.operator:
        await request.refuse("admin-only")
    if declared.chats == ("private" if request.group else "groups"):
        await request.refuse(f"{declared.chats}-only")
    if declared.who == "admins" and not await request.is_admin():
        await request.refuse("admins-only")


def offered(*, group: bool, operator: bool = False) -> dict[str, Command]:
    """The commands that work in this kind of chat."""
    return {
        name: declared
        for name, declared in COMMANDS.items()
        if declared.chats != ("private" if group else "groups")
        and (declared.who != "operators" or (operator and not group))
    }


def listed(
    audience: Literal["private", "members", "admins"], *, operator: bool = False
) -> list[str]:
    """Telegram's list of commands. A group's admins see the members' too."""
    wanted = ("everywhere", audience)
    commands = offered(group=audience != "private", operator=operator).items()
    return [name for name, each in commands if each.listed in wanted or each.who == "operators"]


def menu_for(t: Catalog, *, group: bool) -> Screen:
    return menu_of(t, [name for name, declared in offered(group=group).items() if declared.in_menu])
