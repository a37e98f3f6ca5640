"""Released names that the bot no longer needs, as thin wrappers around what replaced them."""

import asyncio
import importlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from types import ModuleType

from bot.casino.chats import membership
from bot.casino.service import Casino, T
from bot.casino.session import Session, Visit
from bot.casino.table.apply import Show, change_table
from bot.casino.table.message_position import post_anew
from bot.casino.table.play import hands_at_stake, shuffle_here
from bot.engine.rules import HALVES, Halves
from bot.engine.table.step import Change
from bot.engine.tournament import MIN_BET
from bot.views.catalog import Catalog
from bot.views.screen import Attachment, Screen
from bot.views.screens.menu import help_of, link
from handlers.client.api import Telegram
from handlers.commands.declaration import COMMANDS, listed, menu_for, offered
from handlers.delivery.outbox import Outbox
from handlers.jobs.announcements import show_progress
from handlers.jobs.schedule import Schedule
from handlers.jobs.tournaments import TournamentJobs
from handlers.limits import FloodGuard
from storage.tables import StoredTable

LISTED_COMMANDS = PRIVATE_COMMANDS = tuple(name for name, c in offered(False).items() if c.in_help)
GROUP_COMMANDS, GROUP_ADMIN_COMMANDS = tuple(listed("members")), tuple(listed("admins"))
OPERATOR_COMMANDS = tuple(name for name, c in COMMANDS.items() if c.who == "operators")

_artist = ThreadPoolExecutor(1, "pictures")


async def until_stored(
    casino: Casino, use_case: Callable[[Session], T], update_id: int | None = None
) -> T | None:
    return await casino.insist(use_case, update_id)


@dataclass
class Announcer:
    casino: Casino
    telegram: Telegram
    outbox: Outbox
    busy: Callable[[], bool]

    async def send_pending(self) -> None:
        await self.outbox.letters.send_waiting(self.busy)
        await show_progress(self.casino, self.outbox)


class TournamentHost(TournamentJobs):
    async def send_letters(self) -> None:
        await self._outbox.letters.send_waiting()


class Chores(Schedule):
    def __init__(
        self,
        casino: Casino,
        outbox: Outbox,
        flood_guard: FloodGuard,
        announcer: Announcer | None = None,
        host: TournamentHost | None = None,
    ) -> None:
        super().__init__(casino, outbox, flood_guard, announcer.busy if announcer else bool, host)


async def draw(picture: Callable[[ModuleType], bytes]) -> Attachment:
    png = await asyncio.get_running_loop().run_in_executor(
        _artist, lambda: picture(importlib.import_module("bot.views.pictures"))
    )
    return Attachment("photo", "picture.png", png)


def change_unseen(session: Session, stored: StoredTable, change: Change) -> None:
    change_table(session, stored, change, how=Show.NEVER)


def ask_for_new_message(session: Session, stored: StoredTable, number: int, revision: int) -> bool:
    post_anew(stored, number, revision)
    return True


def round_at_stake(visit: Visit) -> int | None:
    stored = visit.stored_table()
    return hands_at_stake(visit).get(stored.id) if stored else None


def help_screen(
    t: Catalog, names: Sequence[str] = PRIVATE_COMMANDS, mention: str = "", footer: str = ""
) -> Screen:
    return help_of(t, names, mention, footer)


def menu_screen(t: Catalog, group: bool = False, invites: bool = False) -> Screen:
    menu = menu_for(t, group)
    return menu._replace(keyboard=[*menu.keyboard, [link(t, "friends")]]) if invites else menu


def member_left(session: Session, chat_id: int, player: int) -> None:
    membership.unseat(session, player, chat_id)


def fine(stack: Halves, played: int, rounds: int) -> Halves:
    """What unplayed rounds used to cost."""
    return min((rounds - played) * MIN_BET * HALVES, stack)


def commitment_here(visit: Visit) -> str | None:
    return shuffle_here(visit)[0] if visit.stored_table() else None
