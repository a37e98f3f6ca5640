"""What Telegram accepts as a message's text and buttons."""

from yarl import URL

from bot.demo.errors import bad_request
from bot.demo.world import Json
from bot.views.markup import MarkupError, Run, length, parse_html

_LENGTH_LIMITS = {"text": 4096, "message_text": 4096, "caption": 1024}
_ENTITY_LIMIT = 100
_DATA_LIMIT = 64
_ROW_LIMIT = 8


def runs_of(call: Json, name: str) -> list[Run]:
    text = call.get(name, "")
    try:
        runs, entities = parse_html(text) if call.get("parse_mode") == "HTML" else ([Run(text)], 0)
    except MarkupError as error:
        raise bad_request(f"can't parse entities: {error}") from None
    plain = "".join([run.text for run in runs])
    if name != "caption" and not plain.strip():
        raise bad_request("message text is empty")
    if length(plain) > _LENGTH_LIMITS[name]:
        raise bad_request("message is too long")
    if entities > _ENTITY_LIMIT:
        raise bad_request("ENTITIES_TOO_LONG")
    return runs


def keyboard_of(call: Json) -> list[list[Json]]:
    rows: list[list[Json]] = call.get("reply_markup", {}).get("inline_keyboard", [])
    for row in rows:
        if len(row) > _ROW_LIMIT:
            raise bad_request("reply markup is too long")
        for button in row:
            if not button["text"] or len(button.keys() - {"text", "style"}) != 1:
                raise bad_request("a button needs a text and exactly one action")
            if not 0 < len(button.get("callback_data", " ").encode()) <= _DATA_LIMIT:
                raise bad_request("BUTTON_DATA_INVALID")
            if "url" in button:
                _check_url(button["url"])
    return rows


def _check_url(url: str) -> None:
    if "." not in (URL(url).host or ""):
        raise bad_request(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
