"""`verify`: deal an exported round again from its seed, and compare."""

import json
from decimal import Decimal
from typing import Annotated, Any, BinaryIO, Literal

from pydantic import BaseModel, Field, ValidationError

from bot.engine.proof import outcome
from bot.engine.refusal import Refusal
from bot.engine.round import OVER, act, deal
from bot.engine.rules import BOXES
from bot.engine.shoe import SeededShoe, commitment
from bot.offline.inputs import (
    MAX_BYTES,
    MAX_ITEMS,
    ActionName,
    Bets,
    GameInput,
    InputError,
    Phrase,
    explain,
)

_MOST_DIGITS = 30


class _Move(BaseModel):
    box: Annotated[int, Field(ge=0)]
    action: ActionName


class _Proof(GameInput):
    format: Literal[1]
    shuffle: Literal[1]
    commitment: str
    seed: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
    phrases: Annotated[list[Phrase], Field(max_length=BOXES)]
    bets: Bets
    moves: Annotated[list[_Move], Field(max_length=MAX_ITEMS)]
    dealer: list[Any]
    boxes: list[Any]
    net: list[Any]


def verify(source: BinaryIO) -> str:
    """Gives the commitment that the round answers to, or raises what is wrong with it."""
    proof = _read(source)
    if commitment(proof.seed) != proof.commitment:
        raise InputError("the seed does not match the commitment")
    rules = proof.table_rules
    round_ = deal(rules, proof.bets, SeededShoe(rules, proof.seed, proof.phrases))
    for number, move in enumerate(proof.moves, start=1):
        played = act(round_, move.box, move.action) if move.box < len(proof.bets) else None
        if played is None or isinstance(played, Refusal):
            raise InputError(f"move {number} ({move.action}) is not legal with the seed's cards")
        round_ = played
    if round_.felt.phase is not OVER:
        raise InputError("the moves do not finish the round")
    for field, expected in outcome(round_.felt).items():
        if getattr(proof, field) != expected:
            raise InputError(f"'{field}' is not what the seed, the bets and the moves give")
    return proof.commitment


def _number(text: str) -> Decimal:
    """Making a whole number of 1e999999999 would take minutes."""
    number = Decimal(text)
    if abs(number.adjusted()) > _MOST_DIGITS:
        raise InputError(f"the number {text:.20} is too large or too small")
    return number


def _read(source: BinaryIO) -> _Proof:
    data = source.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"the file is longer than {MAX_BYTES} bytes")
    try:
        return _Proof.model_validate(json.loads(data, parse_float=_number))
    except ValidationError as error:
        raise InputError(explain(error)) from None
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise InputError(f"the file is not JSON: {error}") from None
