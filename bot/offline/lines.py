"""`replay` and `hint`: JSON Lines in, one JSON line out for each."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from typing import Annotated, Any, BinaryIO

from pydantic import Field, StrictBool, ValidationError

from bot import exact_json
from bot.engine.hand import is_frozen_ace
from bot.engine.proof import nets
from bot.engine.refusal import Refusal
from bot.engine.round import act, deal
from bot.offline.inputs import (
    MAX_BYTES,
    MAX_ITEMS,
    ActionName,
    Bets,
    CardName,
    GameInput,
    InputError,
    explain,
)
from bot.strategy.chances import Chances, chances_by_move
from bot.strategy.situation import Situation
from bot.strategy.values import Outlook, action_values, best_action

_DIGITS = 5


class _Round(GameInput):
    bets: Bets
    cards: Annotated[list[CardName], Field(max_length=MAX_ITEMS)]
    actions: Annotated[list[ActionName], Field(max_length=MAX_ITEMS, default_factory=list)]


class _Hand(GameInput):
    hand: Annotated[list[CardName], Field(min_length=2, max_length=21)]
    up: CardName
    doubles: Annotated[int, Field(ge=0, strict=True)] = 0
    split: StrictBool = False


def replay_line(line: bytes) -> dict[str, Any]:
    given = _Round.model_validate_json(line)
    try:
        round_ = deal(given.table_rules, given.bets, given.cards)
        for number, action in enumerate(given.actions, start=1):
            waiting = round_.felt.waiting()
            if not waiting:
                raise InputError(f"action {number} ({action}) comes after the end of the round")
            played = act(round_, waiting[0], action)
            if isinstance(played, Refusal):
                legal = ", ".join(round_.felt.legal(waiting[0]))
                raise InputError(f"action {number} ({action}) is not legal; these are: {legal}")
            round_ = played
    except IndexError:
        raise InputError(f"the round needs more than the {len(given.cards)} cards given") from None
    felt = round_.felt
    if waiting := felt.waiting():
        return {"legal": felt.legal(waiting[0]), "net": None}
    return {"legal": [], "net": nets(felt)}


def hint_line(line: bytes) -> dict[str, Any]:
    given = _Hand.model_validate_json(line)
    situation = Situation(
        rules=given.table_rules,
        cards=tuple(given.hand),
        up=given.up,
        doubles=given.doubles,
        hands=2 if given.split else 1,
    )
    _check_possible(situation)
    felt = situation.felt
    values = action_values(felt, 0)
    chances = chances_by_move(Outlook(felt), felt.boxes[0].hand, values)
    return {
        "best": best_action(values),
        "values": {move.value: round(value, _DIGITS) for move, value in values.items()},
        "chances": {move.value: _rounded(each) for move, each in chances.items()},
    }


def _check_possible(situation: Situation) -> None:
    rules = situation.rules
    doubles = situation.doubles
    if situation.total > 21:
        raise InputError(f"the hand is bust: it totals {situation.total}")
    if doubles > rules.max_doubles:
        raise InputError(f"doubles is {doubles}, and this game allows {rules.max_doubles}")
    if doubles and len(situation.cards) < 2 + doubles:
        raise InputError(f"doubles is {doubles}, so the hand has at least {2 + doubles} cards")
    if doubles and len(situation.cards) > 2 + doubles and rules.double_on != "any_cards":
        raise InputError(f"doubles is {doubles}, but this game doubles only on two cards")
    if len(situation.cards) > 2 and is_frozen_ace(rules, situation.felt.boxes[0].hand):
        raise InputError("a split ace gets only one card in this game")


def _rounded(chances: Chances) -> dict[str, float]:
    """They still sum to one."""
    win = round(chances.win, _DIGITS)
    push = round(chances.push, _DIGITS)
    return {"win": win, "push": push, "lose": abs(round(1 - win - push, _DIGITS))}


def answer_lines(
    answer: Callable[[bytes], dict[str, Any]], source: BinaryIO, out: BinaryIO
) -> bool:
    """False if any line was bad."""
    all_good = True
    for number, line in _lines(source):
        try:
            if len(line) > MAX_BYTES:
                raise InputError(f"longer than {MAX_BYTES} bytes")
            reply = answer(line)
        except (InputError, ValidationError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            reply = {"error": f"line {number}: {cause}".replace("at line 1 column", "at column")}
            all_good = False
        out.write(exact_json.dumps(reply) + b"\n")
        out.flush()
    return all_good


def _lines(source: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Lines that are not blank. An overlong one is cut short without being held in memory."""
    number = 0
    while line := source.readline(MAX_BYTES + 1):
        number += 1
        if len(line) > MAX_BYTES:
            yield number, line
        elif content := line.removeprefix(BOM_UTF8).strip():
            yield number, content
        while line and not line.endswith(b"\n"):
            line = source.readline(MAX_BYTES)
