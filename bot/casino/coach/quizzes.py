"""Drills and the day's puzzle."""

import random
from dataclasses import replace
from typing import NamedTuple

from bot.casino.coach import progress
from bot.casino.session import Session, Visit
from bot.engine.cards import CARDS, NAMES, Card
from bot.engine.hand import Action
from bot.engine.round import Felt, lone_hand
from bot.engine.rules import GAMES, Game, HouseRule, Rules, rules_for
from bot.engine.table.state import Terms
from bot.strategy import drills
from bot.strategy.review import shortfall
from bot.strategy.values import action_values
from storage import puzzles, weak_spots

_PUZZLE_GAMES: tuple[Game, ...] = ("classic", "spanish")


class Answer(NamedTuple):
    felt: Felt
    action: Action
    values: dict[Action, float]
    correct: bool


class Drill(NamedTuple):
    game: Game
    # Names the hand in buttons, so that an answer to an earlier drill does not count.
    key: str
    felt: Felt
    previous: Answer | None
    # A 1 for each right answer so far, and a 0 for each wrong one.
    marks: str = ""
    # Set for the day's puzzle.
    day: int = 0

    @property
    def finished(self) -> bool:
        return len(self.marks) >= drills.HANDS


class Solved(NamedTuple):
    streak: int
    # How many others have finished the puzzle, and their right answers in all.
    others: int
    their_right_answers: int


def next_drill(
    visit: Visit, previous: Answer | None = None, game: Game | None = None, kind: str = ""
) -> Drill:
    """Without a `previous` answer it starts anew, in the table's game unless another is given."""
    terms = _terms(visit, game)
    player = visit.player
    weakest = weak_spots.weak_spots(visit.sql, player.id, terms.game)
    # A kind of hand has ten spots, one against each of the dealer's cards.
    asked = player.drill_spots.split()[1 - drills.HANDS :]
    if previous is None:
        player.drill_kind = kind
        player.drill_marks = ""
        asked = asked[-1:]
    cards = drills.pick(terms.rules, weakest, random.Random(), asked, player.drill_kind)
    drill = _posed(terms.game, terms.rules, cards)
    drill = drill._replace(previous=previous, marks=player.drill_marks)
    if not drill.finished:
        player.drill_spots = " ".join([*asked, str(drills.spot_of(drill.felt, 0))])
    # The answer is graded by the rules that the question was asked under.
    player.drill = "" if drill.finished else " ".join([drill.key, terms.game, *terms.house_rules])
    visit.save_player()
    return drill


def answer_drill(visit: Visit, key: str, action: Action) -> Drill | None:
    """None for an answer to anything but the present drill."""
    player = visit.player
    posed, *asked_under = player.drill.split(" ")
    if not posed or key != posed:
        return None
    # A drill from database format 1 names no game.
    terms = _terms(visit, next((game for game in GAMES if game in asked_under), None))
    house_rules = tuple(map(HouseRule, asked_under[1:])) if asked_under else terms.house_rules
    cards = tuple(CARDS[name] for name in key.split(","))
    answer = _graded(visit, _posed(terms.game, rules_for(terms.game, house_rules), cards), action)
    if answer:
        player.drill_marks += str(int(answer.correct))
    return next_drill(visit, answer, terms.game)


def puzzle(visit: Visit, previous: Answer | None = None) -> Drill:
    """Today's puzzle, at the first hand that the player has not answered."""
    day = visit.policy.day(visit.wall)
    game = _PUZZLE_GAMES[day % 2]
    marks = puzzles.marks(visit.sql, visit.player.id, day)
    cards = drills.puzzle(GAMES[game], day)[min(len(marks), drills.HANDS - 1)]
    return _posed(game, GAMES[game], cards)._replace(previous=previous, marks=marks, day=day)


def answer_puzzle(visit: Visit, question: str, action: Action) -> Drill:
    """Only the first answer to a hand counts."""
    posed = puzzle(visit)
    current = question == f"{posed.day}-{len(posed.marks)}" and not posed.finished
    if not (current and (answer := _graded(visit, posed, action))):
        return posed
    marks = posed.marks + str(int(answer.correct))
    puzzles.save(visit.sql, visit.player.id, posed.day, marks, finished=len(marks) == drills.HANDS)
    return puzzle(visit, answer)


def solved(session: Session, player_id: int, day: int) -> Solved:
    streak = puzzles.record_of(session.sql, player_id, day).streak
    return Solved(streak, *puzzles.others(session.sql, player_id, day))


def _posed(game: Game, rules: Rules, cards: tuple[Card, ...]) -> Drill:
    key = ",".join(NAMES[card] for card in cards)
    return Drill(game, key, lone_hand(rules, cards[1:], cards[0]), None)


def _graded(visit: Visit, drill: Drill, action: Action) -> Answer | None:
    values = action_values(drill.felt, 0)
    if action not in values:
        return None
    loss = shortfall(values, action)
    if spot := drills.spot_of(drill.felt, 0):
        change = progress.MISTAKE_WEIGHT if loss else -1
        weak_spots.weigh_spot(visit.sql, visit.player.id, drill.game, spot, change, loss)
    return Answer(drill.felt, action, values, not loss)


def _terms(visit: Visit, game: Game | None) -> Terms:
    """Those of the player's table, or what another game would have there."""
    stored = visit.stored_table()
    game = game or (stored.table.game if stored else visit.settings.game)
    return visit.policy.terms(replace(visit.settings, game_locked=False), game)
