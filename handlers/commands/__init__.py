"""Every command. A menu button runs one of these too, with the button's arguments."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.views.screen import Screen, Toast
from handlers.commands import (
    coaching,
    general,
    moderation,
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
    "kick": Command(moderation.kick, needs_wallet=False, common=True),
    "unkick": Command(moderation.unkick, needs_wallet=False, common=True),
    "friends": Command(general.friends, needs_wallet=False),
    "tournament": Command(tournaments.tournament, needs_wallet=False),
    "news": Command(general.news),
    "player": Command(operator.player, common=True),
    "announce": Command(operator.announce, common=True),
    "status": Command(operator.status, common=True),
    "grant": Command(operator.grant, common=True),
    "take": Command(operator.take, common=True),
    "ban": Command(operator.ban, common=True),
    "unban": Command(operator.unban, common=True),
}
# All that a button on an inline message can ask for, besides the table's own.
INLINE_COMMANDS = {
    "open": Command(table.open_inline),
    "menu": COMMANDS["menu"],
    "rules": COMMANDS["rules"],
}
UNKNOWN = Command(general.unknown, needs_wallet=False)
