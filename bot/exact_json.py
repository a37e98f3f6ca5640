"""JSON in which half chips are numbers, written from decimals and never through a float."""

from decimal import Decimal

import orjson


def dumps(value: object, *, indent: bool = False) -> bytes:
    return orjson.dumps(value, _number, orjson.OPT_INDENT_2 if indent else 0)


def _number(value: Decimal) -> orjson.Fragment:
    return orjson.Fragment(str(value))
