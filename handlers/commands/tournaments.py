"""/tournament, its links and its buttons."""

from collections.abc import Callable

from bot.casino.session import Session, Visit
from bot.casino.snapshot import Closure
from bot.casino.table import play
from bot.casino.tournaments import closing, daily, entering
from bot.casino.tournaments.entering import Denied, Setup, Standings
from bot.views.parsing.arguments import parse_game, parse_number
from bot.views.screen import Screen, Toast
from bot.views.screens.tournaments import TournamentViews, unpacked
from handlers.commands.closure import tell_of_closure
from handlers.commands.declaration import command
from handlers.request import Request
from storage.tournaments import Tournament


@command(
    "tournament",
    needs_wallet=False,
    reads_text=True,
    link="with argument",
    in_menu=True,
    listed="everywhere",
)
async def tournament_(request: Request) -> Screen | Toast | None:
    action, argument = request.padded_words(2)
    words = request.words[1:]
    number = parse_number(argument.lstrip("-")) or 0
    if not request.pressed:
        game = parse_game(request.text)
        if game and not request.group:
            return await _set_up(request, Setup(game))
        if action and not request.group:
            return await _enter(request, action)
        await request.named_game()
        return await _open(request)
    if action == "new":
        return await _set_up(request, unpacked(words))
    setup = unpacked(words) if action == "start" else None
    if setup:
        return await _start(request, setup)
    if action == "enter" and argument and not request.group:
        return await _enter(request, argument)
    if action == "view" and not request.group:
        return _shown(request, await request.do(lambda visit: entering.view(visit, number)))
    if action in ("end", "close"):
        return await _end(request, number, confirmed=action == "close")
    if action == "keep":
        return await _keep(request, number)
    if action == "follow" and request.group:
        following = await request.do(entering.follow)
        return Toast(
            request.private_t("tournament-following" if following else "tournament-not-following")
        )
    if action == "unfollow":
        await request.do(lambda visit: entering.unfollow(visit, -number))
        return Toast(request.private_t("tournament-not-following"))
    return await _open(request)


async def _open(request: Request) -> Screen | Toast | None:
    if not request.group:
        listed = await request.do(daily.listed)
        return _views(request).listing(listed)

    def call_or_offer(visit: Visit) -> Closure | Setup | Tournament | None:
        tournament = entering.running_here(visit)
        if tournament is None:
            game = parse_game(request.text) or play.terms_here(visit).game
            return entering.closure(visit) or Setup(game)
        return None if entering.call_down(visit, tournament) else tournament

    found = await request.do(call_or_offer)
    if isinstance(found, Closure):
        return await tell_of_closure(request, found)
    if isinstance(found, Setup):
        return _views(request).setup(found, group=True)
    if found is None:
        return None
    return Toast(request.private_t("tournament-above"), points_to=found.message_id)


async def _set_up(request: Request, setup: Setup | None) -> Screen:
    terms = await request.do(play.terms_here)
    return _views(request).setup(setup or Setup(terms.game), group=request.group)


async def _start(request: Request, setup: Setup) -> Screen | Toast | None:
    place = request.origin.place
    admin = await _is_admin(
        request, lambda session: session.settings_of(place.chat_id).tournaments_locked
    )
    tournament = await request.do(
        lambda visit: entering.start(visit, setup, request.message_id, admin=admin)
    )
    if isinstance(tournament, Denied):
        return _shown(request, tournament)
    if request.group:
        return Toast(request.private_t("tournament-begun"))
    return _shown(request, Standings(tournament, [], 0))


async def _enter(request: Request, token: str) -> Screen | Toast | None:
    return _shown(request, await request.do(lambda visit: entering.enter(visit, token)))


async def enter_daily(request: Request) -> Screen | Toast | None:
    return _shown(request, await request.do(daily.enter))


async def _end(request: Request, number: int, *, confirmed: bool) -> Screen | Toast | None:
    person = request.origin.user_id
    admin = await _is_admin(request, lambda session: entering.starter_of(session, number) != person)

    def end(visit: Visit) -> Tournament | Denied:
        tournament = entering.closable(visit, number, admin=admin)
        if confirmed and not isinstance(tournament, Denied):
            closing.begin(visit, number)
        return tournament

    tournament = await request.do(end)
    if isinstance(tournament, Denied):
        return _shown(request, tournament)
    if confirmed:
        return Screen(request.t("tournament-closing"))
    return _views(request).closing_question(tournament)


async def _keep(request: Request, number: int) -> Screen | Toast | None:
    """The question whether to end a tournament is taken back."""
    if not request.group:
        return _shown(request, await request.do(lambda visit: entering.view(visit, number)))
    running = await request.do(entering.running_here)
    if request.foreign:
        return Toast(request.private_t("not-yours"))
    goes_on = running and running.id == number and running.state == "open"
    return Screen(request.t("tournament-goes-on" if goes_on else "tournament-ended"))


async def _is_admin(request: Request, matters: Callable[[Session], bool]) -> bool:
    """Telegram is asked only when the answer matters."""
    return request.group and await request.report(matters) and await request.is_admin()


def _shown(request: Request, found: Standings | Denied | None) -> Screen | Toast | None:
    if isinstance(found, Denied):
        return Toast(request.private_t(found.value))
    return found and _views(request).in_private(found, request.player.id)


def _views(request: Request) -> TournamentViews:
    return TournamentViews(request.t, request.casino.policy, request.telegram.bot.username)
