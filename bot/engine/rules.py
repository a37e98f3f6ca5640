"""A game is a set of option values."""

from decimal import Decimal
from enum import StrEnum
from functools import cache
from typing import Any, Literal, NamedTuple, NewType, TypeAlias

from bot.engine.cards import FULL_DECK, SPANISH_DECK

BOXES = 5

# Money is counted in half chips, so that 3:2, insurance and surrender stay whole numbers.
Halves: TypeAlias = int
HALVES = 2
# A bet, in whole chips. Its own type, so that an amount in halves cannot be passed for one.
Chips = NewType("Chips", int)


def as_chips(amount: Halves) -> int | Decimal:
    return Decimal(amount) / HALVES if amount % HALVES else amount // HALVES


Game: TypeAlias = Literal["classic", "spanish", "vegas", "spanish-casino"]


class Rules(NamedTuple):
    decks: Literal[4, 5, 6, 7, 8]
    tens: bool
    hole_card: bool
    peek: bool
    hit_soft_17: bool
    blackjack_tie: Literal["dealer", "push", "player", "player_unless_ace"]
    player_21_wins: bool
    double_on: Literal["two_cards", "any_cards", "9_to_11"]
    max_doubles: Literal[1, 2, 3]
    max_hands: Literal[2, 3, 4]
    split_aces: Literal["resplit", "free", "one_card"]
    surrender: bool
    surrender_after_split: bool
    surrender_after_double: bool
    insurance_pays: Literal[1, 2]
    even_money: bool
    bonuses: Literal["none", "spanish", "casino"]

    @property
    def deck(self) -> bytes:
        return FULL_DECK if self.tens else SPANISH_DECK

    @property
    def peeks(self) -> bool:
        return self.hole_card and self.peek


_CLASSIC = Rules(
    decks=6,
    tens=True,
    hole_card=False,
    peek=False,
    hit_soft_17=False,
    blackjack_tie="dealer",
    player_21_wins=False,
    double_on="two_cards",
    max_doubles=1,
    max_hands=4,
    split_aces="resplit",
    surrender=True,
    surrender_after_split=False,
    surrender_after_double=False,
    insurance_pays=2,
    even_money=False,
    bonuses="none",
)
_SPANISH = Rules(
    decks=8,
    tens=False,
    hole_card=True,
    peek=True,
    hit_soft_17=True,
    blackjack_tie="player_unless_ace",
    player_21_wins=True,
    double_on="two_cards",
    max_doubles=2,
    max_hands=4,
    split_aces="free",
    surrender=True,
    surrender_after_split=True,
    surrender_after_double=True,
    insurance_pays=1,
    even_money=True,
    bonuses="spanish",
)

# Stored rounds name their game and house rules, so a value in either table never changes.
GAMES: dict[Game, Rules] = {
    "classic": _CLASSIC,
    "spanish": _SPANISH,
    "vegas": _CLASSIC._replace(
        hole_card=True, peek=True, blackjack_tie="push", split_aces="one_card", even_money=True
    ),
    "spanish-casino": _SPANISH._replace(
        blackjack_tie="player",
        double_on="any_cards",
        max_doubles=1,
        surrender_after_split=False,
        insurance_pays=2,
        even_money=False,
        bonuses="casino",
    ),
}


# The first of `GAMES` are the ones that are offered first.
MAIN_GAMES = 2


class HouseRule(StrEnum):
    """What a chat may vary. Wallets are shared, so none of these helps the player."""

    DOUBLE_9_TO_11 = "double-9-to-11"
    NO_RESPLIT = "no-resplit"
    NO_SURRENDER = "no-surrender"
    HOLE_CARD = "hole-card"
    PEEK = "peek"


HOUSE_OPTIONS: dict[HouseRule, dict[str, Any]] = {
    HouseRule.DOUBLE_9_TO_11: {"double_on": "9_to_11"},
    HouseRule.NO_RESPLIT: {"max_hands": 2},
    HouseRule.NO_SURRENDER: {
        "surrender": False,
        "surrender_after_split": False,
        "surrender_after_double": False,
    },
    HouseRule.HOLE_CARD: {"hole_card": True},
    HouseRule.PEEK: {"hole_card": True, "peek": True},
}


@cache
def rules_for(game: Game, house_rules: tuple[HouseRule, ...]) -> Rules:
    rules = GAMES[game]
    for house_rule in house_rules:
        rules = rules._replace(**HOUSE_OPTIONS[house_rule])
    return rules


def changed_options(game: Game, rules: Rules) -> dict[str, Any]:
    """The options in which `rules` differ from the game as it is usually dealt."""
    usual = GAMES[game]._asdict()
    return {name: value for name, value in rules._asdict().items() if value != usual[name]}
