import pytest

from tests.faults.simulation import Simulation

SEED = 1


async def test_no_hand_or_chip_is_lost_and_every_move_was_meant(tmp_path):
    simulation = Simulation(tmp_path, SEED)
    problems = await simulation.run(presses=4000, kills=3)
    assert problems == [], f"seed {SEED}"
    assert {"double tap", "late tap", "time-out", "SIGKILL", "deleted inline table"} <= set(
        +simulation.injected
    )
    assert {"tournament round", "SIGKILL at a close", "prize"} <= set(+simulation.injected)
    assert len(simulation.injected) >= 14
    assert sum(tap.query.toast is not None for tap in simulation.taps) > 2000


@pytest.mark.parametrize(
    ("planted", "groups", "symptom"),
    [
        ("short_payout", 0, "replays to"),
        ("forgotten_move", 0, "not recorded"),
        ("no_second_try", 0, "does not show"),
        ("blind_to_second_taps", 0, "not meant"),
        ("blind_to_late_taps", 30, "not meant"),
        ("no_new_turn", 30, "cut short"),
    ],
)
async def test_a_planted_fault_is_caught(tmp_path, planted, groups, symptom):
    simulation = Simulation(tmp_path, SEED, [planted], groups=groups)
    problems = await simulation.run(presses=2000 if groups else 1000, kills=2 if groups else 0)
    assert any(symptom in problem for problem in problems), f"seed {SEED}"
