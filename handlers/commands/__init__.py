"""Every command. A menu button runs one of these too, with the button's arguments."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.views.screen import Screen, Toast
from handlers.commands import coaching, general, operator, records, table, wallet
from handlers.limits import PICTURE_COST
from handlers.request import Request


class Command(NamedTuple):
    handler: Callable[[Request], Awaitable[Screen | Toast | None]]
    needs_wallet: bool = True
    # Against the sender's rate limit.
    cost: int = 1


COMMANDS = {
    "start": Command(general.start, needs_wallet=False),
    "menu": Command(general.menu, needs_wallet=False),
    "help": Command(general.help_, needs_wallet=False),
    "language": Command(general.language, needs_wallet=False),
    "forget": Command(general.forget),
    "play": Command(table.play_, needs_wallet=False),
    "games": Command(table.games, needs_wallet=False),
    "bet": Command(table.bet),
    "leave": Command(table.leave),
    "rules": Command(table.rules, needs_wallet=False),
    "settings": Command(table.settings, needs_wallet=False),
    "balance": Command(wallet.balance),
    "bonus": Command(wallet.bonus),
    "rescue": Command(wallet.rescue),
    "remind": Command(wallet.remind),
    "top": Command(records.top),
    "stats": Command(records.stats_),
    "graph": Command(records.graph, cost=PICTURE_COST),
    "achievements": Command(records.achievements),
    "history": Command(records.history_),
    "round": Command(records.round_),
    "proof": Command(records.proof),
    "verify": Command(records.verify, needs_wallet=False),
    "seed": Command(records.seed),
    "chart": Command(coaching.chart, needs_wallet=False, cost=PICTURE_COST),
    "train": Command(coaching.train),
    "status": Command(operator.status),
    "grant": Command(operator.grant),
    "take": Command(operator.take),
    "ban": Command(operator.ban),
    "unban": Command(operator.unban),
}
UNKNOWN = Command(general.unknown, needs_wallet=False)
