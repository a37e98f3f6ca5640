"""Reviews of finished rounds, and the drills that follow from them."""

import asyncio
import random
from typing import NamedTuple

from bot.casino.service import Casino
from bot.casino.session import Session, Visit
from bot.casino.table.play import terms_of
from bot.engine.cards import CARDS, NAMES
from bot.engine.hand import Action
from bot.engine.record import Manner
from bot.engine.round import Felt, lone_hand
from bot.engine.rules import GAMES, Game, HouseRule, Rules, rules_for
from bot.strategy import drills
from bot.strategy.review import Verdict, review, shortfall
from bot.strategy.values import action_values
from storage import history, stats
from storage.history import PlayedRound

# A mistake takes this many right answers to wear off.
_MISTAKE_WEIGHT = 2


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


async def review_rounds(casino: Casino, player_id: int | None, limit: int, pause: float = 0) -> int:
    """Review waiting rounds, one at a time between other work; gives how many there were."""
    rounds = await casino.report(lambda session: history.unreviewed(session.sql, player_id, limit))
    reviewed = []
    for played in rounds:
        reviewed.append((played, review(played.round.record, played.boxes)))
        await asyncio.sleep(pause)

    def save(session: Session) -> None:
        for played, verdicts in reviewed:
            _save_review(session, played, verdicts)

    if reviewed:
        await casino.run(save)
    return len(rounds)


def _save_review(session: Session, played: PlayedRound, verdicts: list[Verdict]) -> None:
    sql, player_id, game = session.sql, played.player_id, played.round.record.game
    mistakes = [verdict for verdict in verdicts if verdict.better]
    if not history.mark_reviewed(sql, player_id, played.round.id, len(mistakes)):
        return
    own = [verdict for verdict in verdicts if verdict.move.manner is Manner.OWN]
    stats.add_review(
        sql,
        player_id,
        game,
        decisions=len(own),
        mistakes=sum(verdict.better is not None for verdict in own),
        hundredths=sum(verdict.cost_hundredths for verdict in mistakes),
    )
    for verdict in mistakes:
        if spot := drills.spot_of(verdict.felt, verdict.move.box):
            stats.weigh_spot(sql, player_id, game, spot, _MISTAKE_WEIGHT)


def next_drill(visit: Visit, previous: Answer | None = None, game: Game | None = None) -> Drill:
    """In the table's game, unless another is asked for."""
    terms = terms_of(visit, game)
    weak_spots = stats.weak_spots(visit.sql, visit.player.id, terms.game)
    key = ",".join(NAMES[card] for card in drills.pick(terms.rules, weak_spots, random.Random()))
    # The answer is graded by the rules that the question was asked under.
    visit.player.drill = " ".join([key, terms.game, *terms.house_rules])
    visit.save_player()
    return Drill(terms.game, key, _drill_felt(terms.rules, key), previous)


def answer_drill(visit: Visit, key: str, action: Action) -> Drill | None:
    """None for an answer to anything but the present drill."""
    posed, *asked_under = visit.player.drill.split(" ")
    if key != posed:
        return None
    # A drill from database format 1 names no game.
    terms = terms_of(visit, next((game for game in GAMES if game in asked_under), None))
    house_rules = tuple(map(HouseRule, asked_under[1:])) if asked_under else terms.house_rules
    felt = _drill_felt(rules_for(terms.game, house_rules), key)
    values = action_values(felt, 0)
    if action not in values:
        return next_drill(visit, game=terms.game)
    correct = not shortfall(values, action)
    if spot := drills.spot_of(felt, 0):
        change = -1 if correct else _MISTAKE_WEIGHT
        stats.weigh_spot(visit.sql, visit.player.id, terms.game, spot, change)
    return next_drill(visit, Answer(felt, action, values, correct), terms.game)


def _drill_felt(rules: Rules, key: str) -> Felt:
    up, *hand = (CARDS[name] for name in key.split(","))
    return lone_hand(rules, tuple(hand), up)
