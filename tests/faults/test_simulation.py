import re

import pytest

from tests.faults.simulation import BrokenBotError, Simulation

# A short run now and then has no rare fault of some kind. The next seed is tried only then.
SEEDS = range(1, 9)
EXPECTED = {
    *("429", "5xx", "dropped connection", "dropped after landing", "timed out after landing"),
    *("SIGKILL", "SIGKILL at a close", "repeated update", "time-out"),
    *("double tap", "late tap", "tap ahead of the redraw", "word with two tables open"),
    *("word with a quiz below them", "press on the upper message", "stake or move by a word"),
    *("block", "deleted message", "deleted inline table", "migration"),
    *("ban", "bar", "restricted chat", "move for an unseen hand"),
    *("tournament round", "prize", "announcement", "invitation", "result"),
}
# Each run has several faults planted in it. No other fault of a run can give one's symptoms.
IN_PRIVATE = {
    "short_payout": ["replays to"],
    "no_second_try": ["does not show"],
    "blind_to_second_taps": ["not meant.*double tap"],
    "unpaced_letters": ["letters in a second"],
    "words_for_an_upper_table": ["which was not lowest"],
}
IN_GROUPS = {
    "words_stay_behind": ["wrong table"],
    "forgotten_move": ["not recorded"],
    "blind_to_late_taps": ["not meant.*late tap"],
    "no_new_turn": ["cut short"],
    "lost_letters": ["never came", "came again with no cause"],
    "toothless_bans": ["while banned", "while barred"],
    "careless_settling": ["held a stake", "played badly"],
    "no_move_to_a_supergroup": ["left its tables behind"],
}


async def test_no_hand_chip_or_letter_is_lost_and_every_move_was_meant(tmp_path_factory):
    not_injected = set(EXPECTED)
    answered = 0
    for seed in SEEDS:
        simulation = Simulation(tmp_path_factory.mktemp("faults"), seed, private_chats=30)
        problems = await simulation.run(presses=1600, kills=2)
        assert problems == [], "\n".join([f"seed {seed}", *problems])
        not_injected -= set(+simulation.injected)
        answered += sum(tap.query.toast is not None for tap in simulation.taps)
        if not not_injected:
            break
    assert not_injected == set()
    assert answered > 1200


@pytest.mark.parametrize(
    ("planted", "groups", "presses", "kills"),
    [(IN_PRIVATE, 0, 600, 0), (IN_GROUPS, 24, 1000, 1)],
    ids=["in private", "in groups"],
)
async def test_each_planted_fault_is_caught(tmp_path_factory, planted, groups, presses, kills):
    unseen = [symptom for each in planted.values() for symptom in each]
    for seed in SEEDS:
        folder = tmp_path_factory.mktemp("planted")
        simulation = Simulation(folder, seed, list(planted), private_chats=30, groups=groups)
        problems = "\n".join(await simulation.run(presses, kills))
        unseen = [symptom for symptom in unseen if not re.search(symptom, problems)]
        if not unseen:
            break
    assert unseen == []


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("no_start", "(?s)status 1.*a planted failure to start"),
        ("crash_in_play", "status 3"),
        ("killed_in_play", "not by the simulation"),
        ("no_table_is_drawn", "(?s)shows no table"),
    ],
)
async def test_a_bot_that_does_not_run_ends_the_simulation_with_a_message(
    tmp_path, monkeypatch, fault, message
):
    monkeypatch.setattr("tests.faults.simulation._SECONDS_WITH_NO_PRESS", 10)
    simulation = Simulation(tmp_path, 1, [fault], private_chats=20, groups=0)
    with pytest.raises(BrokenBotError, match=message):
        await simulation.run(presses=600, kills=0)
