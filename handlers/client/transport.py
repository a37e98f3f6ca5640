"""python-telegram-bot's requests over pyreqwest, which speaks HTTP off Python's own thread."""

import asyncio
import json
from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus
from typing import Any, NamedTuple, cast

import orjson
from pyreqwest.client import Client, ClientBuilder
from pyreqwest.exceptions import BuilderError, DetailedPyreqwestError
from pyreqwest.multipart import FormBuilder, PartBuilder
from pyreqwest.proxy import ProxyBuilder
from pyreqwest.request import RequestBuilder
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from typing_extensions import override

# The Bot API server may itself sit out eight seconds of a flood wait.
READ_TIMEOUT_SECONDS = 20
# Slow mode and flood waits hold a chat's calls open, so each kind of call has connections of its
# own. Together they stay below the thousand open calls at which the server refuses a bot.
_CONNECTIONS = {"groups": 512, "private chats": 256, "answers": 128}
_KEEP_ALIVE = timedelta(minutes=2)


class _PlainData(NamedTuple):
    parameters: dict[str, Any]
    contains_files: bool = False


def plain_data(parameters: dict[str, Any]) -> RequestData:
    """For parameters that are JSON already, which the library would walk and convert.

    Only `Transport` looks inside a request's data, and it needs no more than this.
    """
    given = {name: value for name, value in parameters.items() if value is not None}
    return cast(RequestData, _PlainData(given))


class Transport(BaseRequest):
    def __init__(self, proxy: str | None, on_refusal: Callable[[int], None]) -> None:
        self._proxy = proxy
        self._on_refusal = on_refusal
        self._client: Client | None = None
        self._turns = {kind: asyncio.Semaphore(count) for kind, count in _CONNECTIONS.items()}

    @property
    def read_timeout(self) -> float:
        return READ_TIMEOUT_SECONDS

    async def initialize(self) -> None:
        builder = ClientBuilder().pool_idle_timeout(_KEEP_ALIVE).follow_redirects(enable=False)
        # The settings have already chosen among the system's proxies.
        builder = builder.no_proxy()
        if self._proxy:
            # With the "h", it is the proxy that looks Telegram's name up.
            address = self._proxy.replace("socks5://", "socks5h://")
            builder = builder.proxy(ProxyBuilder.all(address))
        try:
            self._client = builder.build()
        except BuilderError as error:
            raise NetworkError(_cause_of(error)) from None

    async def shutdown(self) -> None:
        if self._client:
            await self._client.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            parsed = orjson.loads(payload)
        except ValueError:
            parsed = _parse_leniently(payload)
        if not isinstance(parsed, dict) or not ("result" in parsed or "description" in parsed):
            raise TelegramError("the server's reply is not the Bot API's")
        return parsed

    @override
    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._client and request_data
        parameters = request_data.parameters
        seconds = read_timeout if isinstance(read_timeout, int | float) else self.read_timeout
        request = self._client.request(method, url).timeout(timedelta(seconds=seconds))
        if request_data.contains_files:
            request = request.multipart(_form(request_data))
        else:
            request = request.header("Content-Type", "application/json")
            request = request.body_bytes(orjson.dumps(parameters))
        try:
            async with self._turns[_kind_of_call(url, parameters)]:
                status, payload = await _exchange(request)
        except TimeoutError:
            raise TimedOut from None
        except DetailedPyreqwestError as error:
            raise NetworkError(_cause_of(error)) from None
        if status != HTTPStatus.OK:
            # A proxy's own error page says nothing about the request.
            if not payload.lstrip().startswith(b"{"):
                raise NetworkError(f"HTTP {status} from something that is not the Bot API")
            self._on_refusal(status)
        return status, payload


async def _exchange(request: RequestBuilder) -> tuple[int, bytes]:
    task = asyncio.current_task()
    assert task
    cancellations = task.cancelling()
    try:
        response = await request.build().send()
        return response.status, bytes(await response.bytes())
    finally:
        # pyreqwest loses a cancellation that comes together with the reply.
        if task.cancelling() > cancellations:
            raise asyncio.CancelledError


def _parse_leniently(payload: bytes) -> object:
    """Unlike orjson, this takes half a surrogate pair, which a name can end with."""
    try:
        return json.loads(payload.decode(errors="replace"))
    except ValueError:
        raise TelegramError("the server's reply is not JSON") from None


def _kind_of_call(url: str, parameters: dict[str, Any]) -> str:
    """An inline message may be in a group. A press waits for the list of admins."""
    chat_id = -1 if "inline_message_id" in parameters else parameters.get("chat_id")
    if not chat_id or url.endswith("/getChatAdministrators"):
        return "answers"
    return "groups" if str(chat_id).startswith("-") else "private chats"


def _form(request_data: RequestData) -> FormBuilder:
    form = FormBuilder()
    for name, value in request_data.json_parameters.items():
        form = form.text(name, value)
    for name, (filename, content, content_type) in request_data.multipart_data.items():
        part = PartBuilder.from_bytes(cast(bytes, content))
        form = form.part(name, part.file_name(filename).mime(content_type))
    return form


def _cause_of(error: DetailedPyreqwestError) -> str:
    """Only the deepest cause: the others repeat the address, which has the token in it."""
    causes = error.details["causes"]
    return f"{type(error).__name__}: {causes[-1]['message'] if causes else error.message}"
