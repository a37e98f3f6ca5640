"""Commands about the table."""

from bot.casino.session import NOBODY
from bot.casino.table import play
from bot.engine.refusal import Refusal
from bot.engine.rules import Game
from bot.views.parsing import arguments
from bot.views.parsing.arguments import parse_game
from bot.views.screen import Screen, Toast, fits_a_group, paragraphs
from bot.views.screens.menu import games_screen
from bot.views.screens.rules import basics_screen, rules_screen
from bot.views.table.lines import limits
from bot.views.table.toasts import refusal_text
from handlers.commands import typed_words
from handlers.commands.closure import tell_of_closure
from handlers.commands.declaration import command
from handlers.request import Request


@command("play", needs_wallet=False, correctable=True, in_menu=True, listed="everywhere")
async def play_(request: Request) -> Screen | Toast | None:
    game = parse_game(request.text)
    if request.text and game is None:
        if arguments.reads_as_a_bet(request.text) and request.origin.user_id != NOBODY:
            return await typed_words.bet(request)
        screen = await games(request)
        return screen._replace(text=paragraphs(request.t("unknown-game"), screen.text))
    return await bring_down(request, game)


async def bring_down(request: Request, game: Game | None) -> Screen | Toast | None:
    refused = await request.do(lambda visit: play.open_table(visit, game))
    if refused is None:
        return None
    if refused.closure:
        return await tell_of_closure(request, refused.closure)
    pointing = refused.reason in (Refusal.TABLE_JUST_MOVED, Refusal.TABLE_STAYS)
    text = refusal_text(request.private_t, refused)
    return Toast(text, points_to=refused.message_id if pointing else None)


@command("open", inline=True)
async def open_inline(request: Request) -> Toast:
    name, code = request.padded_words(2)
    game = parse_game(name) or "classic"
    language = arguments.parse_language(code)
    refused = await request.do(lambda visit: play.open_inline(visit, game, language))
    t = request.private_t
    return Toast(refusal_text(t, refused) if refused else t("toast-table-open"))


@command("games", needs_wallet=False, in_help=False, link="alone", in_menu=True)
async def games(request: Request) -> Screen:
    await request.enter()
    screen = games_screen(
        request.t, every=True, invites=request.casino.policy.invites and not request.group
    )
    return screen._replace(text=request.t("games-title")) if request.group else screen


@command(
    "rules",
    needs_wallet=False,
    correctable=True,
    link="with argument",
    inline=True,
    in_menu=True,
    listed="everywhere",
)
async def rules(request: Request) -> Screen:
    named, details = request.padded_words(2) if request.pressed else (request.text, "")
    terms = await request.terms(named)
    t = request.t
    screen = rules_screen(t, terms) if details else basics_screen(t, terms)
    # In a group, the brief has a button to the private chat below it.
    fuller = paragraphs([screen.brief, t("rules-limits", **limits(terms))])
    fits = screen.brief and fits_a_group(Screen(fuller, screen.keyboard[:1]))
    return screen._replace(brief=fuller) if fits else screen
