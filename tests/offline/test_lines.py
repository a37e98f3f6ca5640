import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.offline.inputs import MAX_BYTES
from bot.offline.lines import answer_lines, hint_line, replay_line
from tests.support.program import DATA, run

ROUND = {"rules": "classic", "bets": [25], "cards": ["AS", "9H", "KD"], "actions": []}
HAND = {"rules": "vegas", "hand": ["2S", "3H"], "up": "6C"}


def answers(answer, data):
    out = io.BytesIO()
    all_good = answer_lines(answer, io.BytesIO(data), out)
    lines = [json.loads(line) for line in out.getvalue().splitlines()]
    assert all_good == all("error" not in line for line in lines)
    return lines


def test_every_worked_round_gives_its_answer():
    cases = [json.loads(line) for line in (DATA / "rounds.jsonl").read_text().splitlines()]
    status, output = run("replay", DATA / "rounds.jsonl")
    assert status == 1
    for case, line in zip(cases, output.splitlines(), strict=True):
        answer = json.loads(line)
        if "error" in case["expect"]:
            assert "is not legal" in answer["error"], case["name"]
        else:
            assert answer | {"legal": sorted(answer["legal"])} == case["expect"], case["name"]


def test_hint_reads_standard_input():
    status, output = run("hint", "-", stdin=json.dumps(HAND).encode())
    answer = json.loads(output)
    assert status == 0
    assert answer["best"] == "hit"
    assert answer["values"]["surrender"] == -0.5


def test_a_missing_file_is_named():
    assert run("replay", "nowhere") == (
        2,
        "blackjack-bot: cannot read nowhere: No such file or directory\n",
    )


def test_lines_as_people_save_them():
    line = json.dumps(
        ROUND | {"rules": "Classic", "cards": ["as", " 9H", "Kd"], "bets": [25.0]}
    ).encode()
    data = b"\xef\xbb\xbf" + line + b"\r\n\r\n  " + line
    assert answers(replay_line, data) == [{"legal": [], "net": [37.5]}] * 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": "poker"}, "rules: Input should be 'classic'"),
        ({"options": {"decks": 3}}, "decks must be one of: 4, 5"),
        ({"options": {"max_doubles": True}}, "max_doubles must be one of"),
        ({"options": {"peek": 1}}, "peek must be one of: true, false"),
        ({"options": {"jokers": True}}, "unknown option 'jokers'"),
        ({"bets": []}, "at least 1"),
        ({"bets": [1] * 6}, "at most 5"),
        ({"bets": [0]}, "greater than 0"),
        ({"bets": [1.5]}, "fractional"),
        ({"bets": [True]}, "whole number"),
        ({"cards": ["1S"]}, "'1S' is not a card"),
        ({"cards": ["AS"]}, "more than the 1 cards"),
        ({"cards": ["AS"] * 1001}, "at most 1000"),
        ({"actions": ["hit"]}, "after the end"),
        ({"note": "x" * 3 * MAX_BYTES}, "longer than 65536 bytes"),
    ],
)
def test_a_bad_line_names_its_cause_and_the_rest_go_on(change, cause):
    bad, good = answers(
        replay_line, f"{json.dumps(ROUND | change)}\n{json.dumps(ROUND)}\n".encode()
    )
    assert cause in bad["error"]
    assert good["net"] == [37.5]


def test_hint_on_a_finished_hand():
    lines = [json.dumps(HAND | {"hand": hand}) for hand in (["AS", "KS"], ["KS", "KS", "KS"])]
    blackjack, bust = answers(hint_line, "\n".join(lines).encode())
    assert blackjack["values"] == {"stand": 1.5}
    assert blackjack["chances"] == {"stand": {"win": 1, "push": 0, "lose": 0}}
    assert "bust" in bust["error"]


def hint(**line):
    (answer,) = answers(hint_line, json.dumps(HAND | line).encode())
    return answer


def test_hints_chances_sum_to_one_and_give_the_values():
    answer = hint(hand=["AS", "6H"], up="3C")
    assert answer["chances"].keys() == {"hit", "stand", "double"}
    for move, chances in answer["chances"].items():
        stake = 2 if move == "double" else 1
        assert sum(chances.values()) == pytest.approx(1)
        assert stake * (chances["win"] - chances["lose"]) == pytest.approx(
            answer["values"][move], abs=1e-4
        )


def test_hint_takes_doubled_and_split_hands():
    doubled = hint(rules="spanish", hand=["6S", "4H", "5D"], up="KC", doubles=1)
    assert doubled["best"] == "surrender"
    assert doubled["values"]["surrender"] == -1
    assert doubled["chances"].keys() == {"stand", "double"}
    assert hint(rules="classic", hand=["8S", "7H"], up="AC")["best"] == "surrender"
    assert hint(rules="classic", hand=["8S", "7H"], up="AC", split=True)["best"] == "hit"
    assert hint(hand=["AS", "KH"], split=True)["values"]["stand"] < 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"doubles": 1}, "at least 3 cards"),
        ({"doubles": 2, "hand": ["2S", "2H", "2D", "2C"]}, "allows 1"),
        ({"doubles": 1, "hand": ["2S", "2H", "2D", "2C"]}, "only on two cards"),
        ({"doubles": -1}, "doubles"),
        ({"doubles": True}, "doubles"),
        ({"split": "yes"}, "split"),
        ({"split": True, "hand": ["AS", "2H", "2D"]}, "one card"),
    ],
)
def test_hint_refuses_a_hand_that_cannot_come_up(line, cause):
    assert cause in hint(**line)["error"]


anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["AS", "hit"]),
    lambda inner: (
        st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(["decks", "x"]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=300)
@given(
    st.dictionaries(st.sampled_from([*ROUND, *HAND, "options"]), anything, max_size=2), st.binary()
)
def test_any_input_gets_one_answer_a_line(change, noise):
    noise = b"x" + noise.replace(b"\n", b"")
    for answer, sample in ((replay_line, ROUND), (hint_line, HAND)):
        data = b"\n".join(
            [json.dumps(sample | change).encode(), noise, b"[" * 5000, json.dumps(sample).encode()]
        )
        _, *bad, good = answers(answer, data)
        assert ["error" in line for line in (*bad, good)] == [True, True, False]
