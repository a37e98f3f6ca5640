"""Quizzes: the day's puzzle, drills and reviews, and answers to them, pressed or typed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.casino.coach import quizzes
from bot.casino.coach.day_card import day_card
from bot.casino.coach.quizzes import QuizState
from bot.casino.players import achievements
from bot.casino.session import Visit
from bot.casino.table import play
from bot.engine.cards import NAMES
from bot.engine.hand import Action
from bot.engine.rules import Game
from bot.engine.table.state import Verb
from bot.strategy import drills
from bot.views.buttons import button_below, link
from bot.views.catalog import Catalog, catalog
from bot.views.coach.day_card import day_card_screen
from bot.views.coach.lessons import nothing_due_screen, only_in_private_screen
from bot.views.coach.quizzes import quiz_screen
from bot.views.parsing.arguments import parse_number
from bot.views.parsing.links import start_link
from bot.views.parsing.questions import parse_drill
from bot.views.parsing.terms import packed, unpacked
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.table.lines import achievement_lines
from handlers.commands.declaration import command
from handlers.request import Request
from storage.quizzes import Attempt


class _Answered(NamedTuple):
    state: QuizState
    # The move was taken as the answer to the open question.
    counted: bool
    unlocked: Sequence[str] = ()


@command("puzzle", needs_wallet=False, reads_text=True, link="alone", listed="everywhere")
async def puzzle(request: Request) -> Screen | Toast:
    if request.group:
        await request.enter()
        card = await request.report(lambda session: day_card(session, request.origin.place.chat_id))
        return day_card_screen(request.t, card, _link(request, "puzzle"))
    # A button of version 1 has the day, the number of answers so far, and a move.
    question, word = request.padded_words(2)
    if move := _pressed_move(request, word):
        day, _, number = question.partition("-")
        return await _press(
            request,
            lambda visit: quizzes.attempt_at_puzzle(visit, parse_number(day) or 0),
            parse_number(number),
            move,
        )
    state = await request.do(quizzes.open_puzzle)
    return screen_of(request, request.t, state)


@command("train", correctable=True, link="with argument")
async def train(request: Request) -> Screen | Toast:
    """It takes a game and a topic. With no topic, the drill under way goes on."""
    cards, _, word = request.text.partition(" ")
    if move := _pressed_move(request, word):
        return await _press_old_drill(request, cards, move)
    first, _, rest = request.text.replace("_", " ").partition(" ")
    # A link from a group carries that group's rules.
    carried = unpacked(first)
    asked = parse_drill(f"{carried.game} {rest}".strip() if carried else request.text)
    if asked is None:
        await request.refuse("refusal-no-such-drill")
    game, topic = asked
    if request.group:
        return await link_to_private(request, "train", game)

    def open_drill(visit: Visit) -> QuizState:
        begun = None if topic or carried else quizzes.drill_under_way(visit)
        if begun and game in (None, begun.quiz.game):
            return quizzes.reopen(visit, begun)
        terms = carried or play.terms_of(visit, game)
        return quizzes.open_drill(visit, terms.game, terms.rules, topic or drills.MIXED)

    state = await request.do(open_drill)
    return screen_of(request, request.t, state)


@command("review", chats="private", in_help=False, link="alone")
async def review(request: Request) -> Screen:
    return await request.do(lambda visit: review_screen(request, visit))


@command("quiz", chats="private", reads_text=True, in_help=False)
async def quiz(request: Request) -> Screen | Toast:
    """A button gives a quiz's id and, to answer it, the number of answers so far and a move."""
    quiz_id, number, word = request.padded_words(3)
    if not request.pressed:
        return await request.do(lambda visit: open_quiz_screen(request, visit))
    return await _press(
        request,
        lambda visit: quizzes.attempt_at(visit, parse_number(quiz_id) or 0),
        parse_number(number),
        _pressed_move(request, word),
    )


def puzzle_screen(request: Request, visit: Visit) -> Screen:
    """Like the next three, it runs inside another handler's transaction."""
    return screen_of(request, catalog(visit.language), quizzes.open_puzzle(visit))


def review_screen(request: Request, visit: Visit) -> Screen:
    t = catalog(visit.language)
    state = quizzes.open_review(visit)
    return screen_of(request, t, state) if state else nothing_due_screen(t)


def open_quiz_screen(request: Request, visit: Visit) -> Screen:
    """The attempt that the player last opened or answered, as it stands."""
    t = catalog(visit.language)
    attempt = quizzes.latest(visit)
    if attempt is None:
        return Screen(t("quiz-none"), [[link(t, "play"), link(t, "learn")]])
    return screen_of(request, t, quizzes.reopen(visit, attempt))


def answer_open_quiz(
    request: Request, visit: Visit, meanings: Sequence[Verb | Action]
) -> Screen | Toast:
    """A typed word can have several meanings, of which the open question allows at most one."""
    t = catalog(visit.language)
    attempt = quizzes.latest(visit)
    if attempt is None:
        return open_quiz_screen(request, visit)
    question = quizzes.state_of(visit, attempt).question
    move = next((each for each in question.moves if each in meanings), None) if question else None
    answered = _answer(visit, attempt, None, move)
    screen = screen_of(request, t, answered.state, answered.unlocked)
    if answered.counted:
        return screen
    if answered.state.attempt is not attempt:
        cause = "refusal-puzzle-closed"
    elif question is None:
        cause = "quiz-over"
    else:
        cause = "quiz-no-hints" if Verb.HINT in meanings else "quiz-not-a-move"
    keyboard = [*screen.keyboard, [button_below(t, "play", "play")]]
    return screen._replace(text=paragraphs(t(cause), screen.text), keyboard=keyboard)


def screen_of(
    request: Request, t: Catalog, state: QuizState, unlocked: Sequence[str] = ()
) -> Screen:
    return quiz_screen(t, state, _link(request, "puzzle"), achievement_lines(t, unlocked))


async def link_to_private(request: Request, name: str, game: Game | None) -> Screen:
    """The link carries the group's game and, for a drill, its house rules."""
    terms = await request.do(lambda visit: play.terms_of(visit, game))
    linked = f"{name} {packed(terms) if name == 'train' else terms.game}"
    return only_in_private_screen(request.t, _link(request, linked), linked)


async def _press(
    request: Request,
    find: Callable[[Visit], Attempt | None],
    number: int | None,
    move: Action | None,
) -> Screen | Toast:
    """A button for any but the open question answers nothing, and shows the quiz as it stands."""

    def press(visit: Visit) -> _Answered | None:
        attempt = find(visit)
        return _answer(visit, attempt, number, move) if attempt else None

    answered = await request.do(press)
    t = request.t
    if answered is None:
        return Screen(t("quiz-gone"), [[link(t, "learn")]], toast=t("refusal-stale"))
    screen = screen_of(request, t, answered.state, answered.unlocked)
    return screen._replace(toast=t("refusal-stale")) if move and not answered.counted else screen


async def _press_old_drill(request: Request, cards: str, move: Action) -> Screen | Toast:
    """A button of version 1 names its question by the dealer's card and the hand's."""

    def find(visit: Visit) -> Attempt | None:
        attempt = quizzes.drill_under_way(visit)
        question = quizzes.state_of(visit, attempt).question if attempt else None
        posed = [NAMES[card] for card in (question.up, *question.cards)] if question else []
        return attempt if ",".join(posed) == cards else None

    return await _press(request, find, None, move)


def _answer(visit: Visit, attempt: Attempt, number: int | None, move: Action | None) -> _Answered:
    """`number` is how many answers the presser had given, if the button says."""
    in_turn = number in (None, len(attempt.answers))
    counted = in_turn and move is not None and quizzes.answer(visit, attempt, move)
    state = quizzes.reopen(visit, attempt)
    if counted and state.solved:
        return _Answered(state, counted, achievements.award_all_tiers(visit, visit.player))
    return _Answered(state, counted)


def _pressed_move(request: Request, word: str) -> Action | None:
    return Action(word) if request.pressed and word in list(Action) else None


def _link(request: Request, command: str) -> str:
    return start_link(request.telegram.bot.username, command)
