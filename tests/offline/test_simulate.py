import json

import pytest

from tests.support.program import run


def simulate(*arguments):
    status, output = run("simulate", "vegas", "--rounds", 45_000, "--json", *arguments)
    assert status == 0
    return json.loads(output)


def test_a_seed_gives_one_result_on_any_number_of_cores():
    result = simulate("--seed", 7, "--workers", 1)
    assert simulate("--seed", 7, "--workers", 2) == result
    assert result["standard_error_percent"] == pytest.approx(114 / 45_000**0.5, rel=0.05)
    assert result["house_edge_percent"] == pytest.approx(
        0.33, abs=3 * result["standard_error_percent"]
    )

    # With the same cards, only two blackjacks at once come out differently: 0.17% of rounds.
    harsher = simulate(
        "--seed", 7, "--option", "blackjack_tie=dealer", "--option", "even_money=false"
    )
    assert 0.05 < harsher["house_edge_percent"] - result["house_edge_percent"] < 0.35


def test_a_bad_option_is_named():
    status, output = run("simulate", "vegas", "--option", "decks=9")
    assert status == 2
    assert output == "blackjack-bot: --option: decks must be one of: 4, 5, 6, 7, 8\n"
