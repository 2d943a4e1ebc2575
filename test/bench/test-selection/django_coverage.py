"""Runs `manage.py test`, and writes the functions that each test ran to the file that the first argument names."""

import inspect
import json
import os
import runpy
import sys
import unittest

ROOT = os.getcwd() + os.sep
monitoring = sys.monitoring
tests = []
ran = set()


def on_start(code, _offset):
    if code.co_filename.startswith(ROOT) and code.co_flags & inspect.CO_NEWLOCALS:
        ran.add(f"{code.co_filename.removeprefix(ROOT)}:{code.co_firstlineno}")
    return monitoring.DISABLE


def run(case, result=None, original=unittest.TestCase.run):
    ran.clear()
    monitoring.restart_events()
    outcome = original(case, result)
    path = inspect.getfile(type(case))
    code = inspect.unwrap(getattr(type(case), case._testMethodName)).__code__
    line = code.co_firstlineno if code.co_filename == path else None
    tests.append({"path": path.removeprefix(ROOT), "name": case.id(), "line": line, "ran": sorted(ran)})
    return outcome


monitoring.use_tool_id(monitoring.COVERAGE_ID, "coverage")
monitoring.register_callback(monitoring.COVERAGE_ID, monitoring.events.PY_START, on_start)
monitoring.set_events(monitoring.COVERAGE_ID, monitoring.events.PY_START)
unittest.TestCase.run = run
output = sys.argv[1]
sys.argv = ["manage.py", "test", "--noinput"]
sys.path.insert(0, os.getcwd())
try:
    runpy.run_path("manage.py", run_name="__main__")
finally:
    with open(output, "w") as file:
        json.dump(tests, file)
