"""Runs the tests of a busy evening, which have a simulated clock, and prints what they record."""

import asyncio
import sys
from xml.etree import ElementTree

from tests.support.program import ROOT

_TESTS = "tests/chat/groups/test_busy_evening.py"


async def evening(run):
    results = run.fresh().with_suffix(".xml")
    options = ("-q", f"--junitxml={results}", "-o", "junit_family=legacy")
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "pytest", _TESTS, *options, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    cases = ElementTree.parse(results).findall(".//testcase[properties]")
    for case in cases:
        print(case.get("name"))
        for figure in case.iter("property"):
            print(f"  {figure.get('name'):<68} {figure.get('value')}", flush=True)
    assert process.returncode == 0 and cases, output.decode()
