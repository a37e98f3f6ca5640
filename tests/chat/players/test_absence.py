"""No way of leaving or timing out ranks above the same player pressing a button.

Twins get the same cards at a real table, and are entered in the real ranking. They differ only in
what they do at the hands that they would rather not decide.
"""

import random
import sqlite3
from contextlib import closing

import pytest

from bot.casino.players import rankings, scoring
from bot.casino.session import Session
from bot.engine.hand import DECLINE, HIT, STAND
from bot.engine.record import replay
from bot.engine.table import lifecycle, presses, turns
from bot.engine.table.state import Moment, Press, Table, Terms, Verb
from bot.settings import Settings
from bot.strategy.review import review, shortfall
from bot.strategy.values import action_values, best_action
from storage import history, players, schema
from storage.history import FinishedRound, PlayedRound

ROUNDS = 120
NOW = 1_800_000_000
ME = 1


def sloppy(felt):
    """Knows the best move, but one time in five presses any button."""
    chance = random.Random(str((felt.dealer, felt.boxes[0].hand.cards)))
    if chance.random() < 0.2:
        return chance.choice(felt.legal(0))
    return best_action(action_values(felt, 0))


def like_the_dealer(felt):
    return _drawing_to(16, felt)


def like_an_absent_player(felt):
    return _drawing_to(11, felt)


def standing(felt):
    return _drawing_to(0, felt)


def _drawing_to(total, felt):
    if DECLINE in felt.legal(0):
        return DECLINE
    return HIT if HIT in felt.legal(0) and felt.boxes[0].hand.total <= total else STAND


def below_eighteen(felt, _):
    return felt.boxes[0].hand.total < 18


def close_calls(felt, _):
    best, second, *_ = sorted(action_values(felt, 0).values(), reverse=True)
    return best - second < 0.1


def own_mistakes(felt, choose):
    """As if the player could feel each mistake coming."""
    return shortfall(action_values(felt, 0), choose(felt)) > 0


def leave(table, moment):
    return lifecycle.leave(table, ME, moment)


def time_out(table, moment):
    return lifecycle.expire(table, moment, float("inf"))


def peek_and_leave(table, moment):
    return leave(turns.take_hint(table, ME), moment)


def pressing(choose):
    def press(table, moment):
        return presses.apply_press(table, ME, Press(choose(table.felt), 0, table.revision), moment)

    return press


DODGES = (leave, time_out, peek_and_leave)
# Neither takes any knowledge of the game.
BUTTONS = (pressing(standing), pressing(like_an_absent_player))


def play(game, number, choose, dislikes, instead, *, counts_absence):
    table = Table(group=True, terms=Terms(game, (), 10, 500, 20, 30), game=game, seed=str(number))
    moment = Moment(
        now=0,
        shown=10**6,
        fresh_seed="",
        funds={ME: 10_000},
        phrases={ME: ""},
        visible=True,
        could_move=lambda _: counts_absence,
    )
    for verb in (Verb.CHIP, Verb.DEAL):
        if not (table.record or table.last):
            table = presses.apply_press(table, ME, Press(verb, 10, table.revision), moment)
    while table.record:
        act = instead if dislikes(replay(table.record).felt, choose) else pressing(choose)
        table = act(table, moment)
    return table.last.record


def places(path, game, choose, dislikes, *, counts_absence=True):
    """The best place of a twin who dodges, and of one who presses."""
    schema.migrate(path)
    twins = dict(enumerate([*DODGES, *BUTTONS], start=1))
    with closing(sqlite3.connect(path)) as sql:
        session = Session(sql, Settings(_env_file=None).policy, NOW, NOW, ())
        for twin, instead in twins.items():
            player = players.create(sql, twin, "")
            for number in range(ROUNDS):
                record = play(
                    game, number, choose, dislikes, instead, counts_absence=counts_absence
                )
                round_id = history.add_round(sql, NOW, twin, number, record, None)
                finished = FinishedRound(round_id, NOW, number, record, None, twin)
                played = PlayedRound(finished, twin, range(1), 0, None)
                scoring.enter_round(session, played, review(record, [0]), None)
        leaders = rankings.ranking(session, player, None, "skill", "week").leaders
    assert len(leaders) == len(twins)
    dodging = [leader.place for leader in leaders if twins[leader.player_id] in DODGES]
    present = [leader.place for leader in leaders if twins[leader.player_id] in BUTTONS]
    return min(dodging), min(present)


@pytest.mark.parametrize("dislikes", [below_eighteen, close_calls, own_mistakes])
@pytest.mark.parametrize(
    ("game", "choose"),
    [("classic", sloppy), ("classic", like_the_dealer), ("spanish", sloppy)],
)
def test_pressing_a_button_is_never_worse_than_walking_away(tmp_path, game, choose, dislikes):
    dodging, present = places(tmp_path / "bot.db", game, choose, dislikes)
    assert present <= dodging


def test_walking_away_would_win_if_it_were_free(tmp_path):
    dodging, present = places(
        tmp_path / "bot.db", "classic", sloppy, own_mistakes, counts_absence=False
    )
    assert dodging < present
