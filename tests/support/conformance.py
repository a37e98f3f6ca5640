"""Checks the bot's requests with other people's code: aiogram's model of the API, and TDLib."""

import functools
import json
import typing
from unittest.mock import patch

import tdjson
from pydantic import BaseModel, ValidationError

from bot.demo.world import File
from bot.views.markup import parse_html

TOAST_LINE = 45
# What Telegram makes clickable by itself. It finds times too, but they work only under a video.
_HARMLESS = {"textEntityTypeMediaTimestamp"}


def _tdlib(function, **arguments):
    return json.loads(tdjson.td_execute(json.dumps({"@type": function, **arguments}).encode()))


_tdlib("setLogVerbosityLevel", new_verbosity_level=0)


def parsed(html):
    return _tdlib("parseTextEntities", text=html, parse_mode={"@type": "textParseModeHTML"})


def links_in(text):
    """The stretches of plain text that Telegram turns into links, commands, mentions or tags."""
    units = text.encode("utf-16-le")
    return [
        units[2 * found["offset"] : 2 * (found["offset"] + found["length"])].decode("utf-16-le")
        for found in _tdlib("getTextEntities", text=text)["entities"]
        if found["type"]["@type"] not in _HARMLESS
    ]


@functools.cache
def _model(method):
    # On import, aiogram builds its hundreds of models, which takes seconds. Told to wait, pydantic
    # builds only those that are used.
    with patch.object(BaseModel, "model_rebuild"):
        from aiogram import methods, types

    model = getattr(methods, method[0].upper() + method[1:])
    model.model_rebuild(_types_namespace=vars(types) | vars(typing) | {"Default": types._Default})
    return model


def _unknown_fields(value):
    if isinstance(value, BaseModel):
        yield from value.model_extra or ()
        value = [getattr(value, name) for name in value.model_fields_set]
    if isinstance(value, list):
        for item in value:
            yield from _unknown_fields(item)


def _markup_faults(html):
    result = parsed(html)
    if result["@type"] == "error":
        return [f"TDLib refuses {html!r}: {result['message']}"]
    ours = "".join(run.text for run in parse_html(html)[0])
    return [] if result["text"] == ours else [f"TDLib reads {html!r} as {result['text']!r}"]


def faults_in(method, call):
    """Everything in a request that Telegram would refuse, ignore or cut off."""
    fields = {name: "upload" if isinstance(v, File) else v for name, v in call.items()}
    try:
        faults = [f"unknown field {name}" for name in _unknown_fields(_model(method)(**fields))]
    except ValidationError as error:
        faults = [str(error)]
    text = call.get("text") or call.get("caption") or ""
    if call.get("parse_mode") == "HTML":
        faults += _markup_faults(text)
    toast = method == "answerCallbackQuery" and not call.get("show_alert")
    if toast and (len(text) > TOAST_LINE or "\n" in text):
        faults.append(f"a phone cuts off {text!r}")
    return [f"{method}: {fault}" for fault in faults]
