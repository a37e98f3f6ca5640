"""Questions for the coach: about a hand, a past move, or a term."""

from typing import NamedTuple

from bot.casino.coach import puzzle, quizzes
from bot.casino.players import records
from bot.casino.session import NOBODY, QUIZ, Visit
from bot.casino.table import play
from bot.engine.hand import ACTIONS, Action
from bot.engine.record import Manner
from bot.engine.round import Felt
from bot.engine.rules import Rules
from bot.strategy.drills import is_same_hand
from bot.strategy.explanation import explain
from bot.strategy.review import review
from bot.strategy.situation import Situation, from_code, situation_at
from bot.views.buttons import button, link
from bot.views.coach.explanations import MOST_LINES, averages_text, explanation_text, why_arguments
from bot.views.coach.glossary import glossary_screen, term_screen
from bot.views.parsing.arguments import parse_number
from bot.views.parsing.hands import AskedHand, parse_hand
from bot.views.parsing.links import start_link
from bot.views.parsing.questions import term_in
from bot.views.screen import Button, Screen, height, paragraphs
from handlers.commands.declaration import command
from handlers.request import NotServedError, Request

_MORE = "m"


class _Question(NamedTuple):
    situation: Situation
    made: Action | None = None
    # It is about a hand that the player has yet to play, so their move will not count.
    hinted: bool = False


@command("hint", needs_wallet=False, correctable=True, link="alone")
async def hint(request: Request) -> Screen:
    def ask(visit: Visit) -> _Question | str:
        hand = parse_hand(request.text, visit.language)
        if hand is None:
            return "hint-not-understood" if request.text else ""
        situation = _situation(hand, play.terms_of(visit, hand.game).rules)
        return _fault_in(situation) or _as_a_hint(visit, _Question(situation))

    question = await request.do(ask)
    t = request.t
    if isinstance(question, str):
        usage = t("hint-usage") if question in ("", "hint-not-understood") else ""
        return Screen(paragraphs(t(question) if question else "", usage), [[link(t, "learn")]])
    screen = _explanation_screen(request, question, None, averages=False)
    game = t("hint-game", game=t(f"game-{question.situation.game}"))
    with_game = paragraphs([screen.text, game])
    return screen._replace(text=with_game) if height(Screen(with_game)) <= MOST_LINES else screen


@command(
    "why", needs_wallet=False, reads_text=True, in_help=False, link="with argument", inline=True
)
async def why(request: Request) -> Screen:
    """A button gives a situation's code and the move made, and may add a quiz's id and `_MORE`."""
    code, _, rest = request.text.replace("_", " ").partition(" ")
    move, *extras = rest.split() or [""]

    def ask(visit: Visit) -> _Question | str:
        situation = from_code(code)
        question = _Question(situation, _action(move)) if situation else _last_decision(visit)
        return _as_a_hint(visit, question) if question else "why-nothing"

    question = await request.do(ask)
    t = request.t
    if isinstance(question, str) and request.pressed:
        raise NotServedError(question)
    if isinstance(question, str):
        return Screen(t(question), [[link(t, "play"), link(t, "learn")]])
    quiz_id = parse_number(extras[0]) if extras else None
    return _explanation_screen(request, question, quiz_id, averages=_MORE in extras)


@command("term", needs_wallet=False, correctable=True, link="alone")
async def term(request: Request) -> Screen:
    terms = await request.do(play.terms_here)
    t = request.t
    asked = term_in(request.text, t.language)
    return term_screen(t, asked, terms.game, terms.rules) if asked else glossary_screen(t)


def _situation(hand: AskedHand, rules: Rules) -> Situation:
    doubles = 1 if hand.doubled else 0
    if hand.doubled and rules.double_on != "any_cards":
        doubles = len(hand.cards) - 2
    return Situation(rules, hand.cards, hand.up, doubles=doubles, hands=2 if hand.split else 1)


def _fault_in(situation: Situation) -> str | None:
    """The key of the message that says why there is nothing to advise."""
    if situation.total > 21:
        return "hint-bust"
    if situation.total == 21:
        return "hint-21"
    too_many_doubles = situation.doubles > situation.rules.max_doubles
    return "hint-no-choice" if too_many_doubles or len(situation.moves) < 2 else None


def _as_a_hint(visit: Visit, question: _Question) -> _Question | str:
    """Asking about a hand that one has yet to play is a hint. Gives a key if it is refused."""
    asked = question.situation
    if visit.player.id == NOBODY:
        return question
    if puzzle.is_open_question(visit, asked):
        return "refusal-puzzle-hint"
    held: list[Situation] = []

    def is_it(felt: Felt, box: int) -> bool:
        situation = situation_at(felt, box)
        same = is_same_hand(asked, situation)
        if same:
            held.append(situation)
        return same

    if play.take_hint_for(visit, is_it):
        return "refusal-own-hand"
    if not held:
        return question
    live = held[0]
    if question.made is None and live.rules == asked.rules and not live.insurance:
        # The advice must suit the very cards, which a total alone does not give.
        return _Question(live, hinted=True)
    return question._replace(hinted=True)


def _last_decision(visit: Visit) -> _Question | None:
    """The quiz's last answer, or the costliest mistake of the last round, or else its last move."""
    attempt = quizzes.latest(visit) if visit.player.slot == QUIZ else None
    if attempt and not visit.place.group:
        answered = quizzes.state_of(visit, attempt).last_answer
        return _Question(*answered) if answered else None
    rounds = records.history_page(visit, visit.player.id, 1).rounds
    verdicts = review(rounds[0].round.record, rounds[0].boxes) if rounds else []
    made = [each for each in verdicts if each.move.manner is not Manner.FORCED]
    if not made:
        return None
    verdict = max(reversed(made), key=lambda each: each.cost_in_bets)
    move = verdict.move
    situation = situation_at(verdict.felt, move.box, short_of_chips=move.short_of_chips)
    return _Question(situation, move.action) if len(situation.moves) > 1 else None


def _action(number: str) -> Action | None:
    return next((move for index, move in enumerate(ACTIONS) if str(index) == number), None)


def _explanation_screen(
    request: Request, question: _Question, quiz_id: int | None, *, averages: bool
) -> Screen:
    t = request.t
    situation = question.situation
    explanation = explain(situation, question.made)
    arguments = why_arguments(situation, question.made)
    if averages:
        text = averages_text(t, explanation)
        row = [button(t, "back", "why", *arguments, quiz_id or 0)]
    else:
        text = explanation_text(t, explanation, question.made)
        row = [button(t, "details", "why", *arguments, quiz_id or 0, _MORE)]
    practise = button(t, "practise", "train", situation.game, situation.kind)
    if request.group:
        url = start_link(request.telegram.bot.username, f"train {situation.game} {situation.kind}")
        practise = Button(practise.text, "", url=url)
    keyboard = [[*row, practise]]
    if quiz_id:
        keyboard.append([button(t, "back-to-quiz", "quiz", quiz_id, style="primary")])
    note = t("hint-own-hand") if question.hinted else ""
    # An inline table's chat cannot be written to, so its button opens this in private.
    in_private = " ".join(["why", *arguments]) if request.origin.place.inline else ""
    return Screen(paragraphs([text, note]), keyboard, in_private=in_private)
