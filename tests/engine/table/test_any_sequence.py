import random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.hand import Action
from bot.engine.payout import settle_box
from bot.engine.record import replay
from bot.engine.refusal import Refusal
from bot.engine.rules import GAMES, HouseRule
from bot.engine.table import lifecycle, presses
from bot.engine.table.state import Moment, Press, Table, Terms, Verb

VERBS = [*Action, *Action, *(set(Verb) - {Verb.GAME, Verb.GIFT, Verb.HINT})]
VERBS.sort()


@settings(max_examples=60)
@given(
    st.sampled_from(list(GAMES)),
    st.lists(st.sampled_from(HouseRule), unique=True),
    st.booleans(),
    st.integers(),
)
def test_no_sequence_of_presses_overspends_or_freezes_a_table(game, house_rules, group, seed):
    chance = random.Random(seed)
    players = range(1, 8) if group else [1]
    funds = {player: chance.choice([20, 45, 200, 5000]) for player in players}
    table = Table(group, Terms(game, tuple(house_rules), 10, 500, 20, 30), game, str(seed))
    now = 0.0
    for step in range(300):
        now += chance.choice([0.1, 1, 1, 1, 12])
        moment = Moment(
            now=now,
            shown=table.revision,
            fresh_seed=f"{seed}:{step}",
            funds=funds,
            phrases=dict.fromkeys(players, ""),
            visible=True,
            could_move=lambda _: True,
        )
        player = chance.choice(players)
        if chance.random() < 0.02:
            after = lifecycle.leave(table, player, moment)
        elif table.due and table.due <= now:
            after = lifecycle.expire(table, moment, now)
            assert after.revision > table.revision
        else:
            press = Press(chance.choice(VERBS), 10, table.revision - chance.choice([0, 0, 0, 1, 3]))
            after = presses.refuse_stale(table, player, press, now, told=0)
            after = after or presses.apply_press(table, player, press, moment)
        if isinstance(after, Refusal):
            continue
        if after.number > table.number:
            felt = replay(after.last.record).felt
            for owner, box in zip(after.last.owners, felt.boxes, strict=True):
                funds[owner] += settle_box(felt.rules, box, felt.dealer)
            assert after.seed != table.seed
        table = after
        assert len(table.owners) <= 5
        assert all(table.escrow_of(player) <= funds[player] for player in players)
        if table.record or (group and table.owners):
            assert table.due is not None
