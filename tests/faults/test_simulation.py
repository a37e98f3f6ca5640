import pytest

from tests.faults.simulation import Simulation

SEED = 1


async def test_no_hand_or_chip_is_lost(tmp_path):
    simulation = Simulation(tmp_path, SEED)
    problems = await simulation.run(presses=3000, kills=3)
    assert problems == [], f"seed {SEED}"
    assert len(simulation.injected) >= 10
    assert sum(tap.query.toast is not None for tap in simulation.taps) > 1500


@pytest.mark.parametrize(
    ("planted", "symptom"),
    [
        ("short_payout", "replays to"),
        ("forgotten_move", "answered"),
        ("no_second_try", "does not show"),
    ],
)
async def test_a_planted_fault_is_caught(tmp_path, planted, symptom):
    problems = await Simulation(tmp_path, SEED, [planted], groups=0).run(presses=800, kills=0)
    assert any(symptom in problem for problem in problems), f"seed {SEED}"
