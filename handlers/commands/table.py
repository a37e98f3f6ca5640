"""Commands about the table."""

from bot.casino.chats import settings as configuration
from bot.casino.session import NOBODY, Visit
from bot.casino.table import play, typed_moves
from bot.casino.table.outcomes import HintAsked, Refused
from bot.engine.hand import Action
from bot.engine.refusal import Refusal
from bot.engine.table.state import Verb
from bot.views.catalog import catalog
from bot.views.parsing.arguments import (
    BadBet,
    may_mean_thousands,
    parse_bets,
    parse_game,
    parse_language,
    parse_share,
    reads_as_a_bet,
)
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.screens.menu import games_screen, leave_screen, menu_screen
from bot.views.screens.rules import rules_screen
from bot.views.screens.settings import settings_screen, steps_screen
from bot.views.table.toasts import bad_bet_text, press_toast, refusal_text
from handlers.request import Request


async def play_(request: Request) -> Screen | Toast | None:
    game = parse_game(request.text)
    if request.text and game is None:
        if reads_as_a_bet(request.text) and request.origin.user_id != NOBODY:
            return await bet(request)
        screen = await games(request)
        return screen._replace(text=paragraphs(request.t("unknown-game"), screen.text))
    refused = await request.do(lambda visit: play.open_table(visit, game))
    if refused is None:
        return None
    pointing = refused.reason is Refusal.TABLE_JUST_MOVED
    text = refusal_text(request.private_t, refused)
    return Toast(text, points_to=refused.message_id if pointing else None)


async def open_inline(request: Request) -> Toast:
    name, language, *_ = [*request.words, "", ""]
    game = parse_game(name) or "classic"
    await request.do(lambda visit: play.open_inline(visit, game, parse_language(language)))
    return Toast(request.private_t("toast-table-open"))


async def games(request: Request) -> Screen:
    await request.enter()
    return games_screen(request.t)


async def bet(request: Request) -> Toast | None:
    bets = parse_share(request.text) or parse_bets(request.text)
    if isinstance(bets, BadBet):
        terms = await request.do(play.terms_here)
        return Toast(bad_bet_text(request.t, bets, terms))
    if request.late:
        await request.enter()
        return Toast(request.t("bad-bet-late"))
    refused = await request.do(lambda visit: play.place_bet(visit, bets))
    if refused is None:
        return None
    apart = refused.reason is Refusal.OUTSIDE_LIMITS and may_mean_thousands(request.text)
    return Toast(
        bad_bet_text(request.t, BadBet.THOUSANDS_APART if apart else refused, refused.terms)
    )


async def say(verb: Verb | Action, request: Request) -> Toast | None:
    if request.late and verb in (Verb.DEAL, Verb.REPEAT):
        await request.enter()
        return Toast(request.t("bad-bet-late"))
    outcome = await request.do(lambda visit: typed_moves.say(visit, verb))
    # The table that comes down says the rest.
    worth_telling = isinstance(outcome, Refused | HintAsked)
    return Toast(press_toast(request.t, outcome)) if worth_telling else None


async def leave(request: Request) -> Screen | Toast:
    """A button or a word may not be meant, so it asks before it gives up a hand."""

    def leave_or_ask(visit: Visit) -> Screen | bool:
        hands, player, stored = play.hands_at_stake(visit), visit.player, visit.stored_table()
        # A button from an earlier version names the round, but not its table.
        confirmed = [
            table_id
            for table_id, number in hands.items()
            if request.text in (f"{player.id} {number} {table_id:x}", f"{player.id} {number}")
        ]
        if len(confirmed) == 1:
            return play.leave(visit, confirmed[0])
        if (request.pressed or request.in_words) and stored and stored.id in hands:
            return leave_screen(catalog(visit.language), player, hands[stored.id], stored.id)
        return play.leave(visit)

    left = await request.do(leave_or_ask)
    if isinstance(left, Screen):
        return left
    toast = request.private_t("toast-left" if left else "refusal-not-seated")
    if request.pressed and request.text and left:
        return menu_screen(request.t, request.group, request.casino.policy.invites)._replace(
            toast=toast
        )
    return Toast(toast)


async def rules(request: Request) -> Screen:
    game = await request.named_game()
    terms = await request.do(lambda visit: play.terms_of(visit, game))
    return rules_screen(request.t, terms)


async def settings(request: Request) -> Screen | Toast:
    """Works in any topic: deleting the game's topic must not lock the admins out."""
    name, value, seen, *_ = [*(request.words if request.pressed else []), "", "", ""]
    allowed = not name or await request.is_admin()
    if allowed and value:
        shown = await request.do(
            lambda visit: configuration.configure(visit, name, value, seen), True
        )
    else:
        shown = await request.do(configuration.configuration, True)
    if not allowed:
        return Toast(request.private_t("admins-only"))
    if name in shown.steps and not value:
        return steps_screen(request.t, shown, name)
    screen = settings_screen(request.t, shown, request.group, request.forum)
    return screen._replace(toast=request.private_t("toast-saved") if value else "")
