"""The installed program, as a separate process."""

import asyncio
import multiprocessing
import os
import runpy
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
PROGRAM = (sys.executable, "-m", "bot")


def environment(settings):
    return {**os.environ, **{name.upper(): str(value) for name, value in settings.items()}}


def run(*arguments, stdin=b"", **settings):
    """Gives the exit status, and standard output followed by standard error."""
    done = subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        input=stdin,
        env=environment(settings),
        capture_output=True,
        timeout=120,
    )
    return done.returncode, (done.stdout + done.stderr).decode()


def run_forked(*arguments, **settings):
    """Like `run`, a second faster: the process is forked from one that has done the imports."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "pytest", "bot.cli", "bot.maintenance", "bot.app"])
    with TemporaryDirectory() as folder:
        output = Path(folder, "output")
        process = context.Process(
            target=_be_the_program, args=([*map(str, arguments)], environment(settings), output)
        )
        process.start()
        process.join(120)
        process.kill()
        return process.exitcode, output.read_text()


def _be_the_program(arguments, variables, output):
    os.environ.clear()
    os.environ.update(variables)
    with output.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv[1:] = arguments
    runpy.run_module("bot", run_name="__main__")


@asynccontextmanager
async def running(command=(*PROGRAM, "run"), output=subprocess.PIPE, cwd=None, **settings):
    process = await asyncio.create_subprocess_exec(
        *command, env=environment(settings), stdout=output, stderr=subprocess.STDOUT, cwd=cwd
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@contextmanager
def demo(folder, program=PROGRAM):
    """Gives the page's address."""
    with subprocess.Popen(
        [*program, "demo"], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield next(
                word for word in process.stdout.readline().split() if word.startswith("http")
            )
        finally:
            process.terminate()


async def until(condition, seconds=30, pause=0.01):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(pause)
    return result


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
        return response.status, await response.text()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
