"""Logging that cannot print a secret, in a message or in a traceback."""

import logging
import sys
from collections.abc import Sequence
from urllib.parse import quote


def redact(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[secret]").replace(quote(secret, safe=""), "[secret]")
    return text


class _RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._secrets)


def start_logging(level: str, secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter(secrets))
    # Libraries stay at WARNING: their debug output has seeds, names and messages in it.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "handlers", "storage"):
        logging.getLogger(package).setLevel(level)
    logging.captureWarnings(capture=True)
    sys.excepthook = lambda *failure: logging.getLogger("bot").critical("Crashed", exc_info=failure)
