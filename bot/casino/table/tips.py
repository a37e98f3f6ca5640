"""A newcomer's first hands teach: each new thing is said in the first round that has it."""

from bot.engine.hand import SPLIT
from bot.engine.record import Record, decisions
from bot.engine.round import INSURANCE, Felt
from bot.engine.rules import Rules
from bot.engine.table.state import Table
from storage.players import Player


def due(player: Player, table: Table) -> tuple[str, ...]:
    """Each is the tail of its text's key in the catalog."""
    seen = player.tips_seen.split()
    tips = _about_the_game(table.terms.rules)
    if felt := table.felt:
        tips += _about_the_hand(felt, felt.waiting()[0])
    return tuple([tip for tip in tips if tip not in seen])


def note_round(player: Player, record: Record) -> None:
    """A round with no decision in it went by too quickly to teach anything."""
    tips = player.tips_seen.split()
    for felt, move in decisions(record):
        tips += _about_the_game(felt.rules) + _about_the_hand(felt, move.box)
    player.tips_seen = " ".join(dict.fromkeys(tips))


def _about_the_game(rules: Rules) -> list[str]:
    return ["aim"] if rules.tens else ["aim", "spanish"]


def _about_the_hand(felt: Felt, index: int) -> list[str]:
    if felt.phase is INSURANCE:
        return ["insurance"]
    tips = ["soft"] if felt.boxes[index].hand.soft else []
    if felt.refuse(index, SPLIT) is None:
        tips.append("pair")
    return tips
