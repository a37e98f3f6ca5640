"""python-telegram-bot's requests over aiohttp, which costs a fraction of its default transport."""

import asyncio
import json
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from typing import Any, NamedTuple, cast

import aiohttp
import orjson
from aiohttp_socks import ProxyConnector
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from typing_extensions import override
from yarl import URL

# The Bot API server may itself sit out eight seconds of a flood wait.
READ_TIMEOUT_SECONDS = 20
# Slow mode and flood waits hold a chat's calls open, so each kind of call has connections of its
# own. Together they stay below the thousand open calls at which the server refuses a bot.
_CONNECTIONS = {"groups": 512, "private chats": 256, "answers": 128}
_KEEP_ALIVE_SECONDS = 120
_parsed = cache(URL)


class _PlainData(NamedTuple):
    parameters: dict[str, Any]
    contains_files: bool = False


def plain_data(parameters: dict[str, Any]) -> RequestData:
    """For parameters that are JSON already, which the library would walk and convert.

    Only `AiohttpRequest` looks inside a request's data, and it needs no more than this.
    """
    given = {name: value for name, value in parameters.items() if value is not None}
    return cast(RequestData, _PlainData(given))


class AiohttpRequest(BaseRequest):
    def __init__(self, proxy: str | None, on_refusal: Callable[[int], None]) -> None:
        self._proxy = proxy
        self._on_refusal = on_refusal
        self._session: aiohttp.ClientSession | None = None
        self._turns = {kind: asyncio.Semaphore(count) for kind, count in _CONNECTIONS.items()}

    @property
    def read_timeout(self) -> float:
        return READ_TIMEOUT_SECONDS

    async def initialize(self) -> None:
        proxy = self._proxy
        pool: dict[str, Any] = {"limit": 0, "keepalive_timeout": _KEEP_ALIVE_SECONDS}
        if proxy and proxy.startswith("socks5"):
            address = str(URL(proxy).with_scheme("socks5"))
            connector: aiohttp.TCPConnector = ProxyConnector.from_url(address, rdns=True, **pool)
            proxy = None
        else:
            connector = aiohttp.TCPConnector(**pool)
        self._session = aiohttp.ClientSession(
            connector=connector,
            proxy=proxy,
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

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
        assert self._session and request_data
        parameters = request_data.parameters
        body = _form(request_data) if request_data.contains_files else _json(parameters)
        seconds = read_timeout if isinstance(read_timeout, int | float) else self.read_timeout
        try:
            async with (
                self._turns[_kind_of_call(url, parameters)],
                asyncio.timeout(seconds),
                self._session.request(
                    method, _parsed(url), data=body, allow_redirects=False
                ) as response,
            ):
                payload = await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from None
        if response.status != HTTPStatus.OK:
            # A proxy's own error page says nothing about the request.
            if not payload.lstrip().startswith(b"{"):
                raise NetworkError(f"HTTP {response.status} from something that is not the Bot API")
            self._on_refusal(response.status)
        return response.status, payload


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


def _json(parameters: dict[str, Any]) -> aiohttp.BytesPayload:
    return aiohttp.BytesPayload(orjson.dumps(parameters), content_type="application/json")


def _form(request_data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request_data.json_parameters)
    for name, (filename, content, content_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return form
