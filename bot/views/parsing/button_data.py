"""What a button carries, within Telegram's 64 bytes.

The checksum tells an altered button from a real one. It is no secret: every press is checked
against the stored state as well.
"""

import re
from typing import NamedTuple
from zlib import crc32

from bot.engine.hand import Action
from bot.engine.table.double_tap import Spot
from bot.engine.table.state import Press, Verb

_VERBS: dict[str, Verb | Action] = {verb.value: verb for verb in (*Verb, *Action)}
_MAX_BYTES = 64
_NUMBER = re.compile(r"[0-9]{1,18}")
_OWNER = re.compile(r":~([0-9a-f]+)")
_SLOT = re.compile(r":\^(-?[0-9a-f]+)")
_SPOT = re.compile(r":@([0-9a-f]{1,2})([0-9])([0-9])$")
_MARKS = re.compile("|".join(mark.pattern for mark in (_OWNER, _SLOT, _SPOT)))


class TableButton(NamedTuple):
    table_id: int
    press: Press


class MenuButton(NamedTuple):
    """A command with its arguments. `in_place` replaces the pressed message with the reply."""

    command: str
    arguments: tuple[str, ...]
    in_place: bool


def table_data(table_id: int, revision: int, verb: Verb | Action, amount: int) -> str:
    return _sealed(f"t:{table_id}:{revision}:{verb}:{amount}")


def menu_data(command: str, *arguments: str | int, in_place: bool = True) -> str:
    return _sealed(":".join(["m" if in_place else "n", command, *map(str, arguments)]))


def placed(data: str, spot: Spot) -> str:
    """The same button, knowing where on its keyboard it is drawn."""
    return _sealed(f"{data.rpartition(':')[0]}:@{spot.row:x}{spot.column}{spot.columns}")


def owned(data: str, person: int) -> str:
    """The same button, on a screen in a group that is this person's."""
    return _sealed(f"{data.rpartition(':')[0]}:~{person:x}")


def on_slot(data: str, slot: int) -> str:
    """The same link, on a quiz or a tournament's table, whose message the bot may forget."""
    return _sealed(f"{data.rpartition(':')[0]}:^{slot:x}")


def slot_of(data: str) -> int | None:
    found = _SLOT.search(data)
    return int(found[1], 16) if found else None


def owner_of(data: str) -> int | None:
    found = _OWNER.search(data)
    return int(found[1], 16) if found else None


def spot_of(data: str) -> Spot | None:
    """Buttons that an earlier version drew have none."""
    found = _SPOT.search(data.rpartition(":")[0])
    return Spot(*(int(digits, 16) for digits in found.groups())) if found else None


def parse(data: str) -> TableButton | MenuButton | None:
    body = data.rpartition(":")[0]
    if len(data) > _MAX_BYTES or not data.isascii() or data != _sealed(body):
        return None
    match _MARKS.sub("", body).split(":"):
        case ["t", table_id, revision, verb, amount] if verb in _VERBS and all(
            map(_NUMBER.fullmatch, (table_id, revision, amount))
        ):
            return TableButton(int(table_id), Press(_VERBS[verb], int(amount), int(revision)))
        case ["m" | "n" as kind, command, *arguments]:
            return MenuButton(command, tuple(arguments), kind == "m")
    return None


def _sealed(body: str) -> str:
    return f"{body}:{crc32(body.encode()):08x}"
