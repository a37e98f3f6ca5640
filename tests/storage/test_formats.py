"""These are stored as JSON arrays, so the order of their fields is part of the file's format."""

import pytest

from bot.engine.record import Move, Record
from bot.engine.table.double_tap import Spot, Tap
from bot.engine.table.evening import BestHand, Decision, Evening, Tally
from bot.engine.table.state import Mistake, Notice, Press, Result, Standing, Terms, Timer, Waiting
from bot.views.screen import Button, Screen

ORDER = {
    Record: "game house_rules seed phrases bets moves shuffle",
    Move: "box action manner short_of_chips absent avoidable after_hint",
    Terms: "game house_rules min_bet max_bet betting_seconds turn_seconds boxes",
    Timer: "due seconds revision waiting",
    Press: "verb amount revision",
    Result: "number record owners standings",
    Notice: "news player",
    Tap: "chat_id message_id spot chip earliest latest",
    Spot: "row column columns",
    Waiting: "player bets since",
    Standing: "player balance achievements mistake decisions correct",
    Mistake: "cards up better",
    Decision: "player situation made best margin",
    Tally: "player net decisions correct",
    BestHand: "net player cards",
    Evening: "rounds tallies best worst hardest",
    Screen: "text keyboard attachment toast brief in_private quiz tells_of_closure for_everyone",
    Button: "text data style url picks_chat",
}


@pytest.mark.parametrize(("kind", "order"), ORDER.items())
def test_fields_keep_their_places(kind, order):
    assert list(kind._fields) == order.split()
