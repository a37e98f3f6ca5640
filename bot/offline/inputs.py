"""The JSON that `replay`, `hint`, `verify` and `simulate` take, and its limits."""

from typing import Annotated, Any, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
)

from bot.engine.cards import CARDS, Card
from bot.engine.hand import Action
from bot.engine.rules import BOXES, GAMES, Game, Rules

MAX_BYTES = 64 * 1024
MAX_ITEMS = 1000
MAX_BET = 10**12


class InputError(Exception):
    """Bad input; the message names the cause."""


def _tidy(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _card(name: object) -> Card:
    card = CARDS.get(name.strip().upper()) if isinstance(name, str) else None
    if card is not None:
        return card
    raise ValueError(
        f"{name!r:.20} is not a card: write a rank (2-10, J, Q, K, A) and S, H, D or C"
    )


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("a bet is a whole number of chips")
    return value


def check_options(options: dict[str, Any]) -> dict[str, Any]:
    for name, value in options.items():
        kind = Rules.__annotations__.get(name)
        if kind is None:
            raise ValueError(f"unknown option {name!r:.40}; there are {', '.join(Rules._fields)}")
        allowed = get_args(kind) or (True, False)
        if type(value) is not type(allowed[0]) or value not in allowed:
            choices = ", ".join(str(choice).lower() for choice in allowed)
            raise ValueError(f"{name} must be one of: {choices}")
    return options


CardName = Annotated[Card, BeforeValidator(_card)]
ActionName = Annotated[Action, BeforeValidator(_tidy)]
Bet = Annotated[int, Field(gt=0, le=MAX_BET), BeforeValidator(_not_boolean)]
Bets = Annotated[list[Bet], Field(min_length=1, max_length=BOXES)]
Phrase = Annotated[str, StringConstraints(pattern=r"^[^\n]+$")]


class GameInput(BaseModel):
    rules: Annotated[Game, BeforeValidator(_tidy)]
    options: Annotated[dict[str, Any], AfterValidator(check_options)] | None = None

    @property
    def table_rules(self) -> Rules:
        return GAMES[self.rules]._replace(**(self.options or {}))


def explain(error: ValidationError) -> str:
    problem = error.errors()[0]
    message = problem["msg"].removeprefix("Value error, ")
    where = ".".join(map(str, problem["loc"]))
    return f"{where}: {message}" if where else message
