import copy
import io
import json

import pytest

from bot import exact_json
from bot.engine.hand import Action
from bot.engine.proof import export
from bot.engine.record import Move, Record, replay
from bot.engine.rules import HouseRule
from bot.offline.inputs import InputError
from bot.offline.verify import verify
from tests.support.program import run


@pytest.fixture
def proof():
    record = Record(
        "spanish", (HouseRule.NO_RESPLIT,), "0123456789abcdef" * 4, ("удача",), (25, 40)
    )
    while waiting := replay(record).felt.waiting():
        legal = replay(record).felt.legal(waiting[-1])
        wanted = next(a for a in (Action.DOUBLE, Action.INSURE, Action.STAND) if a in legal)
        record = record.after(Move(waiting[-1], wanted))
    return json.loads(exact_json.dumps(export(record, 3)))


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))
    else:
        yield path


def altered(value):
    if not isinstance(value, str):
        return value + 1
    swaps = {"spanish": "classic", "double": "stand", "stand": "hit", "insure": "decline"}
    return swaps.get(value) or value[:-1] + (
        "D" if value[-1] == "S" else "S" if value.isupper() else "0" if value[-1] != "0" else "1"
    )


def test_any_altered_field_that_matters_fails(proof):
    assert verify(io.BytesIO(json.dumps(proof).encode())) == proof["commitment"]
    fields = [path for path in paths(proof) if path[0] not in ("round", "options")]
    assert len(fields) > 25
    for *parents, key in fields:
        forged = copy.deepcopy(proof)
        holder = forged
        for parent in parents:
            holder = holder[parent]
        holder[key] = altered(holder[key])
        with pytest.raises(InputError):
            verify(io.BytesIO(json.dumps(forged).encode()))


@pytest.mark.parametrize(
    "change",
    [{"moves": []}, {"phrases": []}, {"options": {"decks": 6}}, {"net": []}, {"seed": None}],
)
def test_missing_parts_fail(proof, change):
    with pytest.raises(InputError):
        verify(io.BytesIO(json.dumps(proof | change).encode()))


def test_the_command_needs_no_database(proof, tmp_path):
    file = tmp_path / "round.json"
    file.write_text(
        json.dumps(proof, indent=1, ensure_ascii=False), encoding="utf-8-sig", newline="\r\n"
    )
    status, output = run("verify", file)
    assert status == 0
    assert proof["commitment"] in output
    assert run("verify", "-", stdin=b"{")[0] == 1
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("number", ["1e999999999", "1e-999999999", "1e99999999999999999999"])
def test_an_absurd_number_is_refused_without_being_worked_out(number):
    with pytest.raises(InputError, match=r"too large|not JSON"):
        verify(io.BytesIO(f'{{"bets":[{number}]}}'.encode()))
