"""Commands for the people in ADMIN_IDS."""

import logging

from bot.casino import letters
from bot.casino.operator import accounts, announcements
from bot.casino.operator.accounts import identify
from bot.casino.players import records
from bot.casino.session import Visit
from bot.engine.rules import HALVES
from bot.views.buttons import button
from bot.views.catalog import catalog
from bot.views.names import display_name
from bot.views.parsing.arguments import parse_number, parse_person
from bot.views.screen import Screen, paragraphs
from bot.views.screens import operator as views
from bot.views.screens.history import round_screen
from bot.views.screens.menu import support_text
from handlers.commands.declaration import command
from handlers.commands.history import shown_proof
from handlers.delivery.letters import sealed
from handlers.request import NotServedError, Request
from storage.players import Player

logger = logging.getLogger(__name__)

_MOST_CHIPS = 10**9


@command("status", who="operators")
async def status(request: Request) -> Screen:
    await request.enter()
    casino = request.casino
    found = await request.report(accounts.status, slow=True)
    today = casino.policy.local(casino.clock.wall()).date()
    plot = await request.draw("usage_picture", [tuple(day) for day in found.days], today)
    return Screen(views.status_text(request.t, found, casino.database.queue_depth), attachment=plot)


@command("player", who="operators", chats="private", reads_text=True)
async def player(request: Request) -> Screen:
    """`/player WHO [ROUND]`, with the number that the player sees. Buttons carry a round's id."""
    who = await _whom(request, 1, 2, 3, 4)
    await request.enter()
    t = request.t
    zone = request.casino.policy.zone
    (_, word, *rest) = request.padded_words(4)
    if not word:
        found = await request.report(lambda session: accounts.dossier(session, who), slow=True)
        return views.dossier_screen(t, found, zone) if found else _unknown(request)
    player_id = await request.report(lambda session: identify(session, who))
    if request.pressed and word != "page":
        round_id = parse_number(word) or 0
        played = await request.report(
            lambda session: records.played_round(session, player_id, round_id)
        )
    else:
        number = parse_number(rest[0] if request.pressed else word.lstrip("#№") or rest[0]) or 0
        page = parse_number(rest[1]) or 1
        shown = await request.report(
            lambda session: records.rounds_numbered(session, player_id, number, page), slow=True
        )
        if request.pressed or len(shown.rounds) > 1:
            return views.players_rounds_screen(t, player_id, shown, number, zone)
        played = next(iter(shown.rounds), None)
    if played is None:
        raise NotServedError("admin-no-such-round")
    if rest[0] == "proof":
        return await shown_proof(request, played.round)
    proof = button(t, "verify", "player", player_id, played.round.id, "proof")
    keyboard = [[button(t, "back", "player", player_id), proof]]
    return round_screen(t, played, 1, zone)._replace(keyboard=keyboard)


@command("grant", who="operators", reads_text=True)
async def grant(request: Request) -> Screen:
    return await _adjust(request, 1)


@command("take", who="operators", reads_text=True)
async def take(request: Request) -> Screen:
    return await _adjust(request, -1)


@command("ban", who="operators", reads_text=True)
async def ban(request: Request) -> Screen:
    return await _set_banned(request, banned=True)


@command("unban", who="operators", reads_text=True)
async def unban(request: Request) -> Screen:
    return await _set_banned(request, banned=False)


@command("announce", who="operators", chats="private", reads_text=True)
async def announce(request: Request) -> Screen:
    if request.pressed:
        choice, number = request.padded_words(2)
        found = await request.do(
            lambda visit: announcements.decide(
                visit, parse_number(number) or 0, request.message_id, send=choice == "send"
            )
        )
    elif 0 < len(request.text.encode("utf-16-le")) // 2 <= announcements.MAX_TEXT:
        found = await request.do(
            lambda visit: announcements.draft(visit, visit.player.id, request.text)
        )
    else:
        found = None
        await request.enter()
    if found is None:
        return Screen(request.t("announce-usage", limit=announcements.MAX_TEXT))
    return views.progress_screen(request.t, found)


async def _adjust(request: Request, sign: int) -> Screen:
    who = await _whom(request, 2)
    chips = parse_number(request.words[1]) or 0
    if not 0 < chips <= _MOST_CHIPS:
        await request.refuse("admin-usage")
    amount = sign * chips * HALVES

    def adjust(visit: Visit) -> tuple[Player | None, bool]:
        player, done = accounts.adjust(visit, identify(visit, who), amount)
        if player and done:
            t = catalog(visit.policy.language_of(player))
            told = t("told-adjusted", change=t.net(amount), balance=t.chips(player.balance))
            _tell(visit, player, told)
        return player, done

    player, done = await request.do(adjust)
    if player is None:
        return _unknown(request)
    if done:
        admin = request.player.id
        logger.info("Admin %s changed player %s by %s chips", admin, player.id, sign * chips)
    t = request.t
    key = "admin-adjusted" if done else "admin-too-much"
    return Screen(t(key, name=display_name(t, player.name), balance=t.chips(player.balance)))


async def _set_banned(request: Request, *, banned: bool) -> Screen:
    who = await _whom(request, 1)
    state = "banned" if banned else "unbanned"

    def set_banned(visit: Visit) -> Player | None:
        player_id = identify(visit, who)
        if banned and player_id in (visit.player.id, *visit.policy.admin_ids):
            return visit.find_player(player_id)
        player = accounts.set_banned(visit, player_id, banned=banned)
        if player:
            _tell(visit, player, catalog(visit.policy.language_of(player))(f"told-{state}"))
        return player

    player = await request.do(set_banned)
    t = request.t
    if player is None:
        return _unknown(request)
    if banned and not player.banned:
        raise NotServedError("admin-not-yourself")
    logger.info("Admin %s set banned=%s for player %s", request.player.id, banned, player.id)
    return Screen(t(f"admin-{state}", name=display_name(t, player.name)))


def _tell(visit: Visit, player: Player, text: str) -> None:
    """The letter is stored with the change that it tells of, so neither can be lost alone."""
    if player.id != visit.player.id:
        contact = visit.policy.support_contact
        t = catalog(visit.policy.language_of(player))
        footer = support_text(t, player, contact) if contact else ""
        letters.post(visit, player.id, sealed(Screen(paragraphs(text, footer))))


def _unknown(request: Request) -> Screen:
    who = parse_person(request.words[0])
    return Screen(request.t("admin-unknown-player", id=f"<code>{who}</code>"))


async def _whom(request: Request, *word_counts: int) -> int | str:
    who = parse_person(request.words[0]) if len(request.words) in word_counts else None
    return who or await request.refuse("admin-usage")
