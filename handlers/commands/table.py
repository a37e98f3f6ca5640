"""Commands about the table."""

from collections.abc import Sequence

from bot.casino import eligibility
from bot.casino.session import NOBODY, Closure, Visit
from bot.casino.table import play, typed_moves
from bot.casino.table.outcomes import HintAsked, Refused
from bot.engine.hand import Action
from bot.engine.refusal import Refusal
from bot.engine.rules import Game
from bot.engine.table.state import Verb
from bot.views.catalog import catalog
from bot.views.parsing import arguments
from bot.views.parsing.arguments import BadBet, parse_bets, parse_game
from bot.views.parsing.links import start_link
from bot.views.screen import Button, Screen, Toast, fits_a_group, paragraphs
from bot.views.screens.menu import games_screen, leave_screen
from bot.views.screens.rules import basics_screen, rules_screen
from bot.views.table.lines import closure_text, limits
from bot.views.table.toasts import bad_bet_text, press_toast, refusal_text
from handlers.commands.declaration import command, menu_for
from handlers.request import Request


@command("play", needs_wallet=False, correctable=True, in_menu=True, listed="everywhere")
async def play_(request: Request) -> Screen | Toast | None:
    game = parse_game(request.text)
    if request.text and game is None:
        if arguments.reads_as_a_bet(request.text) and request.origin.user_id != NOBODY:
            return await bet(request)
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


async def tell_of_closure(request: Request, closure: Closure) -> Screen | Toast | None:
    if request.pressed:
        return Toast(closure_text(request.private_t, closure))
    chat_id = request.origin.place.chat_id
    t = request.t
    if not await request.casino.run(
        lambda session: eligibility.may_tell_of_closure(session, chat_id)
    ):
        return None
    url = start_link(request.telegram.bot.username, "games")
    return Screen(closure_text(t, closure), [[Button(t("button-play-in-private"), "", url=url)]])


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


@command("bet", correctable=True)
async def bet(request: Request) -> Screen | Toast | None:
    bets = arguments.parse_share(request.text) or parse_bets(request.text)
    if request.late and not isinstance(bets, BadBet):
        await request.refuse("bad-bet-late")

    def place(visit: Visit) -> Closure | Toast | None:
        t = catalog(visit.language)
        if closure := eligibility.closure(visit, visit.place.chat_id):
            return closure
        if isinstance(bets, BadBet):
            return Toast(bad_bet_text(t, bets, play.terms_here(visit)))
        if refused := play.place_bet(visit, bets):
            apart = arguments.may_mean_thousands(request.text)
            outside = refused.reason is Refusal.OUTSIDE_LIMITS
            problem = BadBet.THOUSANDS_APART if apart and outside else refused
            return Toast(bad_bet_text(t, problem, refused.terms))
        unseen = play.unseen_bet(visit)
        return unseen and Toast(press_toast(t, unseen[0]), points_to=unseen[1])

    answer = await request.do(place)
    return await tell_of_closure(request, answer) if isinstance(answer, Closure) else answer


async def say(
    verb: Verb | Action, request: Request, others: Sequence[Verb | Action] = ()
) -> Toast | None:
    """`others` are what else the word may mean."""
    if request.late and {verb, *others} & {Verb.DEAL, Verb.REPEAT}:
        await request.refuse("bad-bet-late")
    outcome = await request.do(lambda visit: typed_moves.say_one_of(visit, (verb, *others)))
    if isinstance(outcome, list):
        first, second = (request.t(f"action-{action}") for action in outcome[:2])
        return Toast(request.t("word-ambiguous", first=first, second=second))
    # The table that comes down says the rest.
    worth_telling = isinstance(outcome, Refused | HintAsked)
    return Toast(press_toast(request.t, outcome)) if worth_telling else None


@command("leave", despite_ban=True)
async def leave(request: Request) -> Screen | Toast:
    """A button or a word may not be meant, so it asks before it gives up a hand."""

    def leave_or_ask(visit: Visit) -> Screen | bool:
        hands = play.hands_at_stake(visit)
        player = visit.player
        stored = visit.stored_table()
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
        return menu_for(request.t, group=request.group)._replace(toast=toast)
    return Toast(toast)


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
    name, details = request.padded_words(2) if request.pressed else ("", "")
    game = parse_game(name) if details else await request.named_game()
    terms = await request.do(lambda visit: play.terms_of(visit, game))
    t = request.t
    screen = rules_screen(t, terms) if details else basics_screen(t, terms)
    # In a group, the brief has a button to the private chat below it.
    fuller = paragraphs([screen.brief, t("rules-limits", **limits(terms))])
    fits = screen.brief and fits_a_group(Screen(fuller, screen.keyboard[:1]))
    return screen._replace(brief=fuller) if fits else screen
