"""Why something was not done. A value is the tail of its message's key in the catalog."""

from enum import Enum


class Refusal(Enum):
    # A move
    NOTHING_TO_DECIDE = "nothing-to-decide"
    WRONG_PHASE = "wrong-phase"
    HIT_AFTER_DOUBLE = "hit-after-double"
    SPLIT_ACES = "split-aces"
    DOUBLE_NEEDS_TWO_CARDS = "double-needs-two-cards"
    DOUBLE_NEEDS_9_TO_11 = "double-needs-9-to-11"
    NO_MORE_DOUBLES = "no-more-doubles"
    NOT_A_PAIR = "not-a-pair"
    NO_MORE_HANDS = "no-more-hands"
    NO_SURRENDER = "no-surrender"
    NO_EVEN_MONEY = "no-even-money"
    NO_FUNDS = "no-funds"

    # A bet
    OUTSIDE_LIMITS = "outside-limits"
    TOO_MANY_BOXES = "too-many-boxes"
    TABLE_FULL = "table-full"
    ONE_BOX = "one-box"
    BANNED = "banned"
    BARRED = "barred"
    LEFT = "left"
    MUTED = "muted"
    NO_BET = "no-bet"
    NOTHING_TO_REPEAT = "nothing-to-repeat"
    ROUND_IN_PLAY = "round-in-play"

    # A press
    STALE = "stale"
    DOUBLE_TAP = "double-tap"
    ROUND_BEGUN = "round-begun"
    TIME_UP = "time-up"
    UNSEEN = "unseen"
    TABLE_CLOSED = "table-closed"
    TOURNAMENT_PLAYED = "tournament-played"
    NOT_SEATED = "not-seated"
    HINTS_OFF = "hints-off"

    # The table
    CLOSED_BY_ADMINS = "closed-by-admins"
    AFTER_HOURS = "after-hours"
    TOURNAMENTS_ONLY = "tournaments-only"
    TABLE_STAYS = "table-stays"
    GAME_LOCKED = "game-locked"
    BETS_PLACED = "bets-placed"
    GAME_JUST_CHANGED = "game-just-changed"
    TABLE_JUST_MOVED = "table-just-moved"
    NEXT_ROUND = "next-round"
