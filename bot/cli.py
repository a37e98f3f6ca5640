"""The `blackjack-bot` command. Each subcommand imports only what it needs, to start quickly."""

import argparse
import io
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO

from bot.engine.rules import GAMES
from bot.offline.inputs import InputError, check_options
from bot.settings import Settings, SettingsError, load_settings, with_system_proxy
from bot.views.own_texts import TextsError
from storage.errors import StorageError

NO_TOKEN = """BOT_TOKEN is not set. To get a token:
  1. Open @BotFather in Telegram and send /newbot.
  2. Choose a name and a username, and copy the token.
  3. Put BOT_TOKEN=<the token> in a file named .env in this folder."""

_FAILED = 1
_MISUSED = 2
_INTERRUPTED = 130
_DEMO_ROUND_TRIP_MS = 100


def main(argv: Sequence[str] | None = None) -> int:
    # A console's encoding may lack the letters of a file's name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except (SettingsError, TextsError, InputError) as error:
        return _complain(error, _MISUSED)
    except StorageError as error:
        return _complain(error, _FAILED)
    except BrokenPipeError:
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="blackjack-bot", description="Blackjack and Spanish 21 for Telegram."
    )
    parser.add_argument("--version", action="version", version=version("blackjack-bot"))
    commands = parser.add_subparsers(required=True, dest="command")

    def command(name: str, run: Any, summary: str, file: str = "") -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        if file:
            added.add_argument("file", metavar="FILE", help=file)
        return added

    run = command("run", _run, "serve Telegram")
    run.add_argument("--or-demo", action="store_true", help="start the demo if there is no token")
    demo = command("demo", _demo, "play in a chat page on 127.0.0.1, with no token")
    demo.add_argument(
        "--port", type=_port, default=0, help="default: the last one, or any free one"
    )
    demo.add_argument(
        "--round-trip",
        type=_milliseconds,
        default=_DEMO_ROUND_TRIP_MS,
        metavar="MS",
        help="to Telegram; default: %(default)s",
    )
    demo.add_argument("--database", type=Path, help="default: data/demo.db")
    lines = "JSON Lines, or - for standard input"
    command("replay", _answer_lines, "play out rounds from given cards", lines)
    command("hint", _answer_lines, "action values for given hands", lines)
    simulate = command("simulate", _simulate, "measure the house edge under best play")
    simulate.add_argument(
        "game", metavar="GAME", choices=GAMES, type=str.lower, help=", ".join(GAMES)
    )
    simulate.add_argument("--rounds", type=_positive, default=1_000_000)
    simulate.add_argument("--seed", type=int, default=1)
    simulate.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="override a rule"
    )
    simulate.add_argument("--workers", type=_positive, help="default: one for each core")
    simulate.add_argument("--json", action="store_true")
    command("verify", _verify, "check an exported round", "a file from /verify, or -")
    command("audit", _maintain, "check the books")
    command(
        "backup", _maintain, "copy the database, even while the bot runs", "where to write the copy"
    )
    command("restore", _maintain, "put a copy back while the bot is stopped", "a file from backup")
    doctor = command("doctor", _maintain, "check the settings, the database and the token")
    doctor.add_argument(
        "--chat", type=int, metavar="ID", help="also try each kind of message in this chat"
    )
    return parser


def _run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    if settings.bot_token:
        from bot.app import serve
        from bot.clock import Clock

        settings = with_system_proxy(settings)
        return _until_stopped(settings, serve(settings, Clock()))
    print(NO_TOKEN, file=sys.stderr)
    if not arguments.or_demo:
        print("To play without one: blackjack-bot demo", file=sys.stderr)
        return _MISUSED
    print("Starting the demo instead.", file=sys.stderr)
    return _demo(argparse.Namespace(port=0, database=None, round_trip=_DEMO_ROUND_TRIP_MS))


def _demo(arguments: argparse.Namespace) -> int:
    from bot.demo.launch import serve_demo

    settings = load_settings()
    demo = serve_demo(settings, arguments.port, arguments.database, arguments.round_trip / 1000)
    return _until_stopped(settings, demo)


def _until_stopped(settings: Settings, work: Any) -> int:
    from bot.app import run_until_signalled
    from bot.logs import redact, start_logging
    from handlers.client.errors import FatalError

    start_logging(settings.log_level, settings.secrets)
    try:
        run_until_signalled(work)
    except FatalError as error:
        return _complain(redact(str(error), settings.secrets), _FAILED)
    return 0


def _answer_lines(arguments: argparse.Namespace) -> int:
    from bot.offline.lines import answer_lines, hint_line, replay_line

    answer = replay_line if arguments.command == "replay" else hint_line
    with _opened(arguments.file) as source:
        return 0 if answer_lines(answer, source, sys.stdout.buffer) else _FAILED


def _simulate(arguments: argparse.Namespace) -> int:
    from bot.offline.simulate import describe, run_simulation

    options = {}
    for option in arguments.option:
        name, _, value = (part.strip().lower() for part in option.partition("="))
        options[name] = json.loads(value) if value in ("true", "false", *"123456789") else value
    try:
        rules = GAMES[arguments.game]._replace(**check_options(options))
    except ValueError as error:
        raise InputError(f"--option: {error}") from None
    tally = run_simulation(rules, arguments.rounds, arguments.seed, arguments.workers)
    print(describe(arguments.game, arguments.seed, tally, as_json=arguments.json))
    return 0


def _verify(arguments: argparse.Namespace) -> int:
    from bot.offline.verify import verify

    with _opened(arguments.file) as source:
        try:
            commitment = verify(source)
        except InputError as error:
            print(f"FAILED: {error}")
            return _FAILED
    print(f"OK: the cards and payouts follow from the seed behind the commitment\n{commitment}")
    print("Compare it with the one that the table showed before the bets.")
    return 0


def _maintain(arguments: argparse.Namespace) -> int:
    from bot import maintenance

    settings = load_settings()
    if arguments.command == "backup":
        return maintenance.back_up(settings, Path(arguments.file))
    if arguments.command == "restore":
        return maintenance.restore(settings, Path(arguments.file))
    if arguments.command == "doctor":
        return maintenance.doctor(settings, arguments.chat)
    return maintenance.check_books(settings)


@contextmanager
def _opened(name: str) -> Iterator[BinaryIO]:
    try:
        source = sys.stdin.buffer if name == "-" else Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    with source:
        yield source


def _number(least: int, most: int, wanted: str, text: str) -> int:
    with suppress(ValueError):
        if least <= int(text) <= most:
            return int(text)
    raise argparse.ArgumentTypeError(f"should be {wanted} {most}")


_positive = partial(_number, 1, 10**10, "a whole number from 1 to")
_port = partial(_number, 0, 65535, "a number up to")
_milliseconds = partial(_number, 0, 10_000, "a number of milliseconds up to")


def _complain(problem: object, status: int) -> int:
    print(f"blackjack-bot: {problem}", file=sys.stderr)
    return status
