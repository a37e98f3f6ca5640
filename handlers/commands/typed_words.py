"""Bets and moves that are typed. In private they act only where `cursor` lets them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.casino import cursor, eligibility
from bot.casino.session import QUIZ, WALLET, Visit
from bot.casino.snapshot import Closure
from bot.casino.table import play, typed_moves
from bot.casino.table.outcomes import HintAsked, Refused
from bot.engine.hand import Action
from bot.engine.refusal import Refusal
from bot.engine.table.state import Verb
from bot.views.buttons import link, slot_button
from bot.views.catalog import Catalog, catalog
from bot.views.parsing import arguments
from bot.views.parsing.arguments import BadBet
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.screens.menu import leave_screen
from bot.views.table.toasts import bad_bet_text, press_toast, refusal_buttons, refusal_text
from handlers.commands import coach
from handlers.commands.closure import tell_of_closure
from handlers.commands.declaration import command, menu_for
from handlers.request import Request

_Outcome = TypeVar("_Outcome")


@command("bet", correctable=True)
async def bet(request: Request) -> Screen | Toast | None:
    def place(visit: Visit) -> Closure | Toast | None:
        t = catalog(visit.language)
        text = request.text
        bets = arguments.parse_share(text) or arguments.parse_bets(text, t.language)
        if closure := eligibility.closure(visit, visit.place.chat_id):
            return closure
        if isinstance(bets, BadBet):
            return Toast(bad_bet_text(t, bets, play.terms_here(visit)))
        if request.late:
            return Toast(t("bad-bet-late"))
        if refused := play.place_bet(visit, bets):
            apart = refused.reason is Refusal.OUTSIDE_LIMITS and arguments.may_mean_thousands(text)
            why = bad_bet_text(t, BadBet.THOUSANDS_APART if apart else refused, refused.terms)
            return Toast(why, keyboard=refusal_buttons(t, refused))
        unseen = play.unseen_bet(visit)
        return unseen and Toast(press_toast(t, unseen[0]), points_to=unseen[1])

    answer = await request.do(lambda visit: _at_the_cursor(request, visit, place, ()))
    return await tell_of_closure(request, answer) if isinstance(answer, Closure) else answer


async def say(meanings: Sequence[Verb | Action], request: Request) -> Screen | Toast | None:
    """`meanings` are all the buttons that the word may stand for."""

    def move(visit: Visit) -> Toast | None:
        t = catalog(visit.language)
        if request.late and {Verb.DEAL, Verb.REPEAT} & set(meanings):
            return Toast(t("bad-bet-late"))
        outcome = typed_moves.say_one_of(visit, meanings)
        if isinstance(outcome, list):
            first, second = (t(f"action-{action}") for action in outcome[:2])
            return Toast(t("word-ambiguous", first=first, second=second))
        if isinstance(outcome, Refused):
            if outcome.reason is Refusal.WRONG_PHASE and Verb.HINT in meanings:
                return Toast(t("what-next"), keyboard=[[link(t, "play"), link(t, "learn")]])
            return _refusal(t, outcome)
        # The table that comes down says the rest.
        return Toast(press_toast(t, outcome)) if isinstance(outcome, HintAsked) else None

    return await request.do(lambda visit: _at_the_cursor(request, visit, move, meanings))


@command("leave", despite_ban=True)
async def leave(request: Request) -> Screen | Toast | None:
    """A button or a word may not be meant, so it asks before it gives up a hand."""

    def leave_or_ask(visit: Visit) -> Screen | bool:
        hands = play.hands_at_stake(visit)
        for table_id, number in hands.items():
            if request.text == f"{visit.player.id} {number} {table_id:x}":
                return play.leave(visit, table_id)
        stored = visit.stored_table()
        if (request.pressed or request.in_words) and stored and stored.id in hands:
            return leave_screen(catalog(visit.language), visit.player, hands[stored.id], stored.id)
        return play.leave(visit)

    if request.pressed:
        left: Screen | Toast | bool | None = await request.do(leave_or_ask)
    else:
        left = await request.do(lambda visit: _at_the_cursor(request, visit, leave_or_ask, ()))
    if not isinstance(left, bool):
        return left
    toast = request.private_t("toast-left" if left else "refusal-not-seated")
    if request.pressed and request.text and left:
        return menu_for(request.t, group=request.group)._replace(toast=toast)
    return Toast(toast)


@command("slot", chats="private", reads_text=True, in_help=False)
async def call_down(request: Request) -> Screen | Toast | None:
    """The button for the other table or quiz, under one that a word has brought down."""
    if request.text == str(QUIZ):
        return await request.do(lambda visit: coach.open_quiz_screen(request, visit))
    slot = arguments.parse_number(request.text) or WALLET
    refused = await request.do(lambda visit: typed_moves.call_down(visit, slot))
    return refused and _refusal(request.t, refused)


def _at_the_cursor(
    request: Request,
    visit: Visit,
    at_a_table: Callable[[Visit], _Outcome],
    meanings: Sequence[Verb | Action],
) -> _Outcome | Screen | Toast | None:
    if visit.place.group:
        return at_a_table(visit)
    if not cursor.is_in_sight(visit):
        return _bring_down_last_touched(request, visit)
    if visit.player.slot == QUIZ:
        return coach.answer_open_quiz(request, visit, meanings)
    return at_a_table(visit)


def _bring_down_last_touched(request: Request, visit: Visit) -> Screen | Toast | None:
    t = catalog(visit.language)
    player = visit.player
    other = [] if player.lowest_slot == player.slot else [[slot_button(t, player.lowest_slot)]]
    if player.slot == QUIZ:
        quiz = coach.open_quiz_screen(request, visit)
        text = paragraphs(t("brought-down-quiz"), quiz.text)
        return quiz._replace(text=text, keyboard=[*other, *quiz.keyboard])
    refused = typed_moves.bring_down_last_touched(visit)
    return refused and Toast(refusal_text(t, refused), keyboard=other)


def _refusal(t: Catalog, refused: Refused) -> Toast:
    return Toast(refusal_text(t, refused), keyboard=refusal_buttons(t, refused))
