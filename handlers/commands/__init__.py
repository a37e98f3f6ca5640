"""Every command. A menu button runs one of these too, with the button's arguments."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.views.screen import Screen, Toast
from handlers.commands import (
    chats,
    coaching,
    general,
    operator,
    records,
    table,
    tournaments,
    wallet,
)
from handlers.limits import PICTURE_COST
from handlers.request import Request


class Command(NamedTuple):
    handler: Callable[[Request], Awaitable[Screen | Toast | None]]
    needs_wallet: bool = True
    # Against the sender's rate limit.
    cost: int = 1
    # Other bots have it too, so in a group it counts only with this bot's name.
    common: bool = False
    # The handler reads `Request.text`. Otherwise, the answer says that any text was left out.
    reads_text: bool = False
    # Running it twice does no harm, so in private an edit of its message runs it again.
    correctable: bool = False
    despite_ban: bool = False


_correctable = partial(Command, reads_text=True, correctable=True)

COMMANDS = {
    "start": Command(general.start, needs_wallet=False, reads_text=True),
    "menu": Command(general.menu, needs_wallet=False),
    "help": Command(general.help_, needs_wallet=False),
    "language": _correctable(general.language, needs_wallet=False),
    "forget": Command(general.forget, despite_ban=True),
    "play": _correctable(table.play_, needs_wallet=False),
    "games": Command(table.games, needs_wallet=False),
    "bet": _correctable(table.bet),
    "leave": Command(table.leave, despite_ban=True),
    "rules": _correctable(table.rules, needs_wallet=False),
    "settings": Command(table.settings, needs_wallet=False),
    "balance": Command(wallet.balance),
    "bonus": Command(wallet.bonus),
    "rescue": Command(wallet.rescue),
    "remind": _correctable(wallet.remind),
    "top": _correctable(records.top),
    "stats": Command(records.stats_),
    "graph": Command(records.graph, cost=PICTURE_COST),
    "achievements": Command(records.achievements),
    "history": _correctable(records.history_),
    "round": Command(records.round_, reads_text=True),
    "proof": Command(records.proof, reads_text=True),
    "verify": _correctable(records.verify, needs_wallet=False),
    "seed": _correctable(records.seed),
    "chart": _correctable(coaching.chart, needs_wallet=False, cost=PICTURE_COST),
    "train": _correctable(coaching.train),
    "kick": Command(chats.kick, needs_wallet=False, common=True),
    "unkick": Command(chats.unkick, needs_wallet=False, common=True),
    "friends": Command(general.friends, needs_wallet=False),
    "tournament": Command(tournaments.tournament, needs_wallet=False, reads_text=True),
    "news": _correctable(general.news),
    "player": Command(operator.player, common=True, reads_text=True),
    "announce": Command(operator.announce, common=True, reads_text=True),
    "status": Command(operator.status, common=True),
    "grant": Command(operator.grant, common=True, reads_text=True),
    "take": Command(operator.take, common=True, reads_text=True),
    "ban": Command(operator.ban, common=True, reads_text=True),
    "unban": Command(operator.unban, common=True, reads_text=True),
}
# All that a button on an inline message can ask for, besides the table's own.
INLINE_COMMANDS = {
    "open": Command(table.open_inline),
    "menu": COMMANDS["menu"],
    "rules": COMMANDS["rules"],
}
UNKNOWN = _correctable(general.unknown, needs_wallet=False)
