import gc
import logging
import os
import random

import pytest
from hypothesis import HealthCheck, settings

from bot.casino.table import apply
from bot.settings import Settings
from tests.support.allowed_scans import ALLOWED
from tests.support.query_plans import PlanCheck
from tests.support.stage import Stage
from tests.support.texts import Search

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

_PLAN_CHECK = PlanCheck()


def pytest_collection_finish():
    """Collecting garbage among everything imported so far would take a tenth of the time."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(call):
    """pytest cuts long texts short, so a failed search is given again in full."""
    report = yield
    if report.failed and Search.MARK in str(call.excinfo and call.excinfo.value):
        report.sections.append(("The last search", Search.last.in_full()))
    return report


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """With several processes, each has seen only some of the queries."""
    output = getattr(node, "workeroutput", {})
    _PLAN_CHECK.seen.update(output.get("scans", ()))


def pytest_sessionfinish(session, exitstatus):
    """Only a clean run of the whole suite can tell that an allowed scan is no longer made."""
    config = session.config
    if hasattr(config, "workeroutput"):
        config.workeroutput["scans"] = list(_PLAN_CHECK.seen)
        return
    unneeded = sorted(ALLOWED.keys() - _PLAN_CHECK.seen)
    if unneeded and exitstatus == pytest.ExitCode.OK and _is_the_whole_suite(config):
        print(f"\nNo test needs these, so delete them from allowed_scans.py: {unneeded}")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def _is_the_whole_suite(config):
    narrowing = ("keyword", "markexpr", "deselect", "ignore", "ignore_glob", "lf", "collectonly")
    narrowed = any(config.getoption(name, None) for name in narrowing)
    return config.args_source is config.ArgsSource.TESTPATHS and not narrowed


@pytest.fixture
def plan_check(monkeypatch):
    """No query of the bot may read a growing table without a bound."""
    _PLAN_CHECK.watch(monkeypatch)
    yield _PLAN_CHECK
    if problems := _PLAN_CHECK.new_problems():
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch, tmp_path):
    """A developer's own token and database stay out of every test."""
    for name in list(os.environ):
        if name.lower() in Settings.model_fields or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def stopped_stage(tmp_path, monkeypatch, plan_check):  # noqa: ARG001
    stage = Stage(tmp_path, monkeypatch)
    async with stage.telegram.serving():
        yield stage
        await stage.stop()


@pytest.fixture
async def stage(stopped_stage, caplog):
    """A running bot. Every test ends with balanced books and no unexpected error."""
    await stopped_stage.start()
    yield stopped_stage
    assert stopped_stage.problems() == []
    assert stopped_stage.telegram.malformed == []
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert [error for error in errors if "database refused" not in error] == []


@pytest.fixture
def player(stage):
    return stage.person(1)


@pytest.fixture
def fixed_seeds(monkeypatch):
    """The real shuffle, with the same cards in every run."""
    seeds = random.Random(1)
    monkeypatch.setattr(apply, "new_seed", lambda: seeds.randbytes(32).hex())
