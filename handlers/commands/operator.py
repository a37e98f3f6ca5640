"""Commands for the people in ADMIN_IDS."""

import logging

from bot.casino import administration
from bot.engine.rules import HALVES
from bot.views.names import display_name
from bot.views.screen import Screen
from bot.views.typed import parse_number
from handlers.request import NotServedError, Request

logger = logging.getLogger(__name__)

_MOST_CHIPS = 10**9


async def status(request: Request) -> Screen:
    await _numbers(request, 0)
    await request.enter()
    found, t = await request.casino.report(administration.status), request.t
    return Screen(
        t(
            "admin-status",
            players=found.players,
            wallets=t.chips(found.wallets),
            escrow=t.chips(found.escrow),
            tables=found.live_tables,
            rounds=found.rounds,
            queue=request.casino.database.queue_depth,
        )
    )


async def grant(request: Request) -> Screen:
    return await _adjust(request, 1)


async def take(request: Request) -> Screen:
    return await _adjust(request, -1)


async def ban(request: Request) -> Screen:
    return await _set_banned(request, True)


async def unban(request: Request) -> Screen:
    return await _set_banned(request, False)


async def _adjust(request: Request, sign: int) -> Screen:
    player_id, chips = await _numbers(request, 2)
    player, done = await request.do(
        lambda visit: administration.adjust(visit, player_id, sign * chips * HALVES)
    )
    t = request.t
    if player is None:
        return Screen(t("admin-unknown-player", id=str(player_id)))
    if done:
        logger.info(
            "Admin %s changed player %s by %s chips", request.player.id, player_id, sign * chips
        )
    key = "admin-adjusted" if done else "admin-too-much"
    return Screen(t(key, name=display_name(t, player.name), balance=t.chips(player.balance)))


async def _set_banned(request: Request, banned: bool) -> Screen:
    (player_id,) = await _numbers(request, 1)
    if banned and player_id == request.origin.user_id:
        await request.enter()
        raise NotServedError("admin-not-yourself")
    player = await request.do(lambda visit: administration.set_banned(visit, player_id, banned))
    t = request.t
    if player is None:
        return Screen(t("admin-unknown-player", id=str(player_id)))
    logger.info("Admin %s set banned=%s for player %s", request.player.id, banned, player_id)
    return Screen(
        t("admin-banned" if banned else "admin-unbanned", name=display_name(t, player.name))
    )


async def _numbers(request: Request, count: int) -> list[int]:
    """An admin's arguments: a player's id, then any chips. Anyone else is turned away."""
    numbers = [parse_number(word) or 0 for word in request.words]
    fit = len(numbers) == count and all(numbers) and sum(numbers[1:]) <= _MOST_CHIPS
    if request.operator and fit:
        return numbers
    await request.enter()
    raise NotServedError("admin-usage" if request.operator else "admin-only")
