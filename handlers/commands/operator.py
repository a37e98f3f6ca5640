"""Commands for the people in ADMIN_IDS."""

from bot.casino import letters
from bot.casino.operator import accounts, announcements, overview
from bot.casino.players import records
from bot.casino.session import Visit
from bot.engine.rules import HALVES, Halves, as_chips
from bot.views.catalog import catalog
from bot.views.names import display_name
from bot.views.parsing.arguments import parse_amount, parse_number, parse_person
from bot.views.screen import Screen, paragraphs
from bot.views.screens import operator as views
from bot.views.screens.menu import support_text
from handlers.commands.declaration import command
from handlers.commands.history import shown_proof
from handlers.delivery.letters import sealed
from handlers.request import NotServedError, Request
from storage.players import Player

_MOST_CHIPS = 10**9


@command("status", who="operators")
async def status(request: Request) -> Screen:
    await request.enter()
    casino = request.casino
    found = await request.report(overview.status, slow=True)
    screen = Screen(views.status_text(request.t, found, casino.database.queue_depth))
    if not views.fits_a_caption(screen.text):
        return screen
    today = casino.policy.local(casino.clock.wall()).date()
    plot = await request.draw("usage_picture", [tuple(day) for day in found.days], today)
    return screen._replace(attachment=plot)


@command("player", who="operators", chats="private", reads_text=True)
async def player(request: Request) -> Screen:
    """`/player WHO [ROUND]`, with the number that the player sees."""
    await request.enter()
    who, rest = _whom(request)
    found = await request.report(lambda session: accounts.find(session, who)) if who else None
    if found is None:
        return _not_found(request)
    if not rest:
        dossier = await request.report(lambda session: accounts.dossier(session, found))
        return views.dossier_screen(request.t, dossier, request.casino.policy.zone)
    if request.pressed:
        return await _follow_button(request, found.id)
    number = parse_number(rest)
    if not number:
        return views.not_understood_screen(request.t, "admin-not-a-round", rest)
    return await _rounds_page(request, found.id, number, page=1)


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
        author = await request.enter()
        audience = await request.report(announcements.audience, slow=True)
        found = await request.casino.run(
            lambda session: announcements.draft(session, author.id, request.text, audience)
        )
    else:
        found = None
        await request.enter()
    if found is None:
        return Screen(request.t("announce-usage", limit=announcements.MAX_TEXT))
    return views.progress_screen(request.t, found)


async def _follow_button(request: Request, player_id: int) -> Screen:
    """After the player's id it has `page NUMBER PAGE`, or a round's id and perhaps `proof`."""
    _, first, second, third = request.padded_words(4)
    if first == "page":
        page = parse_number(third) or 1
        return await _rounds_page(request, player_id, parse_number(second) or 0, page=page)
    round_id = parse_number(first) or 0
    played = await request.report(
        lambda session: records.played_round(session, player_id, round_id)
    )
    if played is None:
        raise NotServedError("admin-no-such-round")
    if second == "proof":
        return await shown_proof(request, played.round)
    return views.players_round_screen(request.t, played, request.casino.policy.zone)


async def _rounds_page(request: Request, player_id: int, number: int, *, page: int) -> Screen:
    """The rounds with this number; with 0, all of them."""
    t = request.t
    zone = request.casino.policy.zone
    shown = await request.report(
        lambda session: records.rounds_numbered(session, player_id, number, page)
    )
    if not shown.rounds:
        raise NotServedError("admin-no-such-round")
    if not number:
        return views.players_rounds_screen(t, player_id, shown, zone)
    if len(shown.rounds) == 1 and not request.pressed:
        return views.players_round_screen(t, shown.rounds[0], zone)
    places = await request.report(
        lambda session: [records.kind_of_place(session, each.round) for each in shown.rounds]
    )
    return views.same_number_screen(t, shown, places, zone)


async def _adjust(request: Request, sign: int) -> Screen:
    who, rest = _whom(request)
    if not (who and rest):
        await request.refuse("admin-usage")

    def adjust(visit: Visit) -> Screen | None:
        t = catalog(visit.language)
        player = accounts.find(visit, who)
        if player is None:
            return None
        amount = _parse_halves(rest, visit.language)
        if amount is None:
            return views.not_understood_screen(t, "admin-not-an-amount", rest)
        done = accounts.adjust(visit, player, sign * amount)
        if done:
            theirs = catalog(visit.policy.language_of(player))
            change = theirs.net(sign * amount)
            balance = theirs.chips(player.balance)
            _tell(visit, player, theirs("told-adjusted", change=change, balance=balance))
            chips = as_chips(sign * amount)
            visit.notes.append(
                f"Admin {visit.player.id} changed player {player.id} by {chips} chips"
            )
        key = "admin-adjusted" if done else "admin-too-much"
        return Screen(t(key, name=display_name(t, player.name), balance=t.chips(player.balance)))

    return await request.do(adjust) or _not_found(request)


def _parse_halves(text: str, language: str | None) -> Halves | None:
    """None unless it is a positive number of chips, whole or with a half."""
    grouped = "\N{NO-BREAK SPACE}".join(text.removeprefix("+").split())
    chips = parse_amount(grouped, language)
    if chips is None or not 0 < chips <= _MOST_CHIPS or chips * HALVES % 1:
        return None
    # A Russian 1,500 is one and a half, but whoever typed it may have meant thousands.
    if chips % 1 and text.endswith("500"):
        return None
    return int(chips * HALVES)


async def _set_banned(request: Request, *, banned: bool) -> Screen:
    who, rest = _whom(request)
    if rest or not who:
        await request.refuse("admin-usage")
    state = "banned" if banned else "unbanned"

    def set_banned(visit: Visit) -> Screen | None:
        t = catalog(visit.language)
        player = accounts.find(visit, who)
        if player is None:
            return None
        if banned and player.id in visit.policy.admin_ids:
            return Screen(t("admin-not-yourself"))
        if player.banned != banned:
            accounts.set_banned(visit, player, banned=banned)
            _tell(visit, player, catalog(visit.policy.language_of(player))(f"told-{state}"))
            visit.notes.append(f"Admin {visit.player.id} {state} player {player.id}")
        return Screen(t(f"admin-{state}", name=display_name(t, player.name)))

    return await request.do(set_banned) or _not_found(request)


def _tell(visit: Visit, player: Player, text: str) -> None:
    """The letter is stored with the change that it tells of, so neither can be lost alone."""
    if player.id != visit.player.id:
        contact = visit.policy.support_contact
        t = catalog(visit.policy.language_of(player))
        footer = support_text(t, player, contact) if contact else ""
        letters.post(visit, player.id, sealed(Screen(paragraphs(text, footer))))


def _not_found(request: Request) -> Screen:
    who, _ = _whom(request)
    if not who:
        return Screen(request.t("admin-usage"))
    return Screen(request.t("admin-unknown-player", id=f"<code>{who}</code>"))


def _whom(request: Request) -> tuple[int | str | None, str]:
    """The id or username that the text begins with, and the rest of the text."""
    first, _, rest = " ".join(request.text.split()).partition(" ")
    return parse_person(first), rest
