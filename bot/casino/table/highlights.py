"""The decisions of a round that an evening's summary may name."""

from bot.engine.record import Manner
from bot.engine.table.evening import Decision
from bot.strategy.review import TOLERANCE, Verdict
from bot.strategy.situation import situation_at

# In bets. A right move that beats the next best by more than this is plain to see.
_HARD_WITHIN = 0.25


def notable_decisions(player: int, verdicts: list[Verdict]) -> list[Decision]:
    """Their mistakes, and the close calls that they got right without a hint."""
    decisions = []
    for verdict in verdicts:
        move = verdict.move
        if move.manner is not Manner.OWN:
            continue
        situation = situation_at(verdict.felt, move.box, short_of_chips=move.short_of_chips)
        if len(situation.moves) < 2:
            continue
        if verdict.better:
            cost = verdict.cost_in_bets
            decisions.append(Decision(player, situation.code, move.action, verdict.better, cost))
            continue
        values = situation.values()
        lead = values.pop(move.action) - max(values.values())
        if TOLERANCE < lead < _HARD_WITHIN:
            decisions.append(Decision(player, situation.code, move.action, move.action, lead))
    return decisions
