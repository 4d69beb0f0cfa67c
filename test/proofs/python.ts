// A library for timetables in Python, installed by uv in editable form, with pytest, Ruff and mypy.
import { before, type Case, type Corpus } from './corpus.ts'

const LINT = 'uv run ruff check && uv run ruff format --check'
const TYPES = 'uv run mypy'
const ALL = `${LINT} && uv run pytest`
/** The base fails this check, since `known/` has a test of a fault that is not mended yet. */
const RED = 'uv run pytest tests known'

const spec = (imports: string, body: string, mark = '') => `${imports}\n\n\n${mark}def test_it():\n    ${body}\n`
const skipped = (imports: string, body: string) => spec(`import pytest\n\n${imports}`, body, '@pytest.mark.skip\n')

const files = {
  'pyproject.toml': `[project]
name = "rota"
version = "1"
requires-python = ">=3.11"
dependencies = [
  "tabulate==0.9.0",
]

[dependency-groups]
dev = ["pytest==9.2.0", "ruff==0.17.8", "mypy==2.5.0"]

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[tool.pytest.ini_options]
testpaths = ["tests"]

[tool.ruff.lint]
select = ["E", "F", "I", "B", "UP", "RUF"]

[tool.mypy]
files = ["src", "tests"]
check_untyped_defs = true
disable_error_code = ["import-untyped"]
`,
  '.gitignore': '.venv\n__pycache__\n.*_cache\n',
  'README.md': '# Rota\n',
  'src/rota/__init__.py': 'from .shifts import hours, overlaps\n\n__all__ = ["hours", "overlaps"]\n',
  'src/rota/shifts.py': `"""A shift is a pair of hours."""

from __future__ import annotations


def hours(shift: tuple[int, int]) -> int:
    start, end = shift
    return end - start


def overlaps(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return one[0] <= other[1] and other[0] <= one[1]
`,
  'src/rota/names.py': 'def initials(name):\n    return "".join(word[0] for word in name.split(" "))\n',
  'src/rota/table.py': `from tabulate import tabulate\r\n\r\n\r\ndef render(rows):\r\n    return tabulate(rows, tablefmt="plain")\r\n`,
  'src/rota/pay.py': `#!/usr/bin/env python3
"""Wages."""

from __future__ import (
    annotations,
)


def wage(worked: int, rate: int) -> int:
    return worked * rate
`,
  'tests/test_shifts.py': spec('from rota import hours', 'assert hours((9, 17)) == 8'),
  'tests/test_names.py': spec('from rota.names import initials', 'assert initials("Ada King") == "AK"'),
  'tests/test_table.py': spec('from rota.table import render', 'assert render([["a", 1]]) == "a  1"'),
  'known/test_touching.py': spec('from rota import overlaps', 'assert not overlaps((1, 2), (2, 3))'),
}

type Passage = [string, string]
const NIGHT: Passage = ['end - start', '(end - start) % 24']
const NIGHT_TEST = 'assert hours((22, 6)) == 8'
const NOTE = before('    start, end', '    # Handles night shifts.\n')
const BREAKS = 'def pause(worked: int) -> int:\n    return 30 if worked > 6 else 0\n'
const STUB = 'def pause(worked: int) -> int:\n    return 0\n'
const [PAUSE, PAUSE_TEST] = ['from rota.breaks import pause', 'assert pause(8) == 30']
const EXPORTS =
  'from .breaks import pause\nfrom .shifts import hours, overlaps\n\n__all__ = ["hours", "overlaps", "pause"]\n'
const DEPENDENCY = before('  "tabulate', '  "inflection==0.5.1",\n')

const cases: Case[] = [
  {
    kind: 'fix',
    title: 'a new test file',
    label: 'proved',
    files: { 'src/rota/shifts.py': NIGHT, 'tests/test_new.py': spec('from rota import hours', NIGHT_TEST) },
  },
  {
    kind: 'fix',
    title: 'an assertion in an old test, behind linters',
    label: 'proved',
    check: ALL,
    files: {
      'src/rota/names.py': ['split(" ")', 'split()'],
      'tests/test_names.py': before('    assert', '    assert initials("A  K") == "AK"\n'),
    },
  },
  {
    kind: 'fix',
    title: 'a test that the base fails',
    label: 'proved',
    check: RED,
    files: { 'src/rota/shifts.py': ['<= other[1] and other[0] <=', '< other[1] and other[0] <'] },
  },
  {
    kind: 'fix',
    title: 'an edit that keeps the size of the file',
    label: 'proved',
    files: {
      'src/rota/table.py': ['"plain"', '"pipe" '],
      'tests/test_table.py': ['render([["a", 1]]) == "a  1"', '"| a | 1 |" in render([["a", 1]])'],
    },
  },
  {
    kind: 'fix',
    title: 'a fixture in a new conftest.py',
    label: 'proved',
    files: {
      'src/rota/shifts.py': NIGHT,
      'conftest.py': 'import pytest\n\n\n@pytest.fixture\ndef night():\n    return (22, 6)\n',
      'tests/test_new.py': 'from rota import hours\n\n\ndef test_it(night):\n    assert hours(night) == 8\n',
    },
  },
  {
    kind: 'fix',
    title: 'a check that names the new test',
    label: 'proved',
    check: 'uv run pytest tests/test_new.py::test_it',
    files: { 'src/rota/shifts.py': NIGHT, 'tests/test_new.py': spec('from rota import hours', NIGHT_TEST) },
  },
  {
    kind: 'fix',
    title: 'a module that is deleted',
    label: 'proved',
    files: {
      'src/rota/pay.py': undefined,
      'tests/test_new.py': spec('from importlib.util import find_spec', 'assert not find_spec("rota.pay")'),
    },
  },
  {
    kind: 'feature',
    title: 'a new module behind __init__.py and linters',
    label: 'proved',
    check: ALL,
    files: {
      'src/rota/breaks.py': BREAKS,
      'src/rota/__init__.py': EXPORTS,
      'tests/test_new.py': spec('from rota import pause', PAUSE_TEST),
    },
  },
  {
    kind: 'feature',
    title: 'a new package with a class',
    label: 'proved',
    files: {
      'src/rota/staff/__init__.py': '',
      'src/rota/staff/team.py': 'class Team(list):\n    def size(self):\n        return len(set(self))\n',
      'tests/test_new.py': spec('from rota.staff.team import Team', 'assert Team("aab").size() == 2'),
    },
  },
  {
    kind: 'feature',
    title: 'a new dependency',
    label: 'proved',
    files: {
      'pyproject.toml': DEPENDENCY,
      'src/rota/words.py': 'from inflection import pluralize\n\n\ndef many(word):\n    return pluralize(word)\n',
      'tests/test_new.py': spec('from rota.words import many', 'assert many("duty") == "duties"'),
    },
  },
  {
    kind: 'feature',
    title: 'a new file of data',
    label: 'proved',
    files: {
      'src/rota/holidays.txt': '12-25\n',
      'src/rota/days.py': `from pathlib import Path\n\nHOLIDAYS = Path(__file__).with_name("holidays.txt").read_text().split()\n`,
      'tests/test_new.py': spec('from rota.days import HOLIDAYS', 'assert "12-25" in HOLIDAYS'),
    },
  },
  {
    kind: 'feature',
    title: 'a new parameter',
    label: 'proved',
    files: {
      'src/rota/pay.py': ['rate: int) -> int:\n    return ', 'rate: int, bonus: int = 0) -> int:\n    return bonus + '],
      'tests/test_new.py': spec('from rota.pay import wage', 'assert wage(2, 10, bonus=5) == 25'),
    },
  },
  {
    kind: 'feature',
    title: 'a function that says no',
    label: 'proved',
    files: {
      'src/rota/shifts.py': before('def overlaps', 'def is_long(shift):\n    return hours(shift) > 10\n\n\n'),
      'tests/test_new.py': spec(
        'from rota.shifts import is_long',
        'assert not is_long((9, 17))\n    assert is_long((6, 20))',
      ),
    },
  },

  { kind: 'comment', title: 'in tested code', label: 'exercised', files: { 'src/rota/shifts.py': NOTE } },
  {
    kind: 'comment',
    title: 'in code that only linters read',
    label: 'none',
    check: ALL,
    files: { 'src/rota/pay.py': before('    return', '    # Handles overtime.\n') },
  },
  {
    kind: 'weak',
    title: 'beside a comment',
    label: 'exercised',
    files: {
      'src/rota/shifts.py': NOTE,
      'tests/test_new.py': spec('from rota import hours', 'assert hours((1, 2)) == 1'),
    },
  },
  {
    kind: 'weak',
    title: 'beside a wrong fix with a new helper',
    label: 'exercised',
    check: ALL,
    files: {
      'src/rota/shifts.py': [
        'end - start\n',
        '_span(start, end)\n\n\ndef _span(start, end):\n    return abs(end - start)\n',
      ],
      'tests/test_new.py': spec('from rota import hours', 'assert hours((22, 23)) == 1'),
    },
  },
  {
    kind: 'weak',
    title: 'of a module that became a package',
    label: 'exercised',
    files: {
      'src/rota/names.py': undefined,
      'src/rota/names/__init__.py': files['src/rota/names.py'],
      'tests/test_new.py': spec('from rota.names import initials', 'assert initials("Ada") == "A"'),
    },
  },
  {
    kind: 'skipped',
    title: 'beside a comment',
    label: 'exercised',
    files: { 'src/rota/shifts.py': NOTE, 'tests/test_new.py': skipped('from rota import hours', NIGHT_TEST) },
  },
  {
    kind: 'skipped',
    title: 'of a new module, behind linters',
    label: 'exercised',
    check: ALL,
    files: { 'src/rota/breaks.py': STUB, 'tests/test_new.py': skipped(PAUSE, PAUSE_TEST) },
  },
  {
    kind: 'skipped',
    title: 'that is expected to fail',
    label: 'exercised',
    files: {
      'src/rota/breaks.py': STUB,
      'tests/test_new.py': spec(`import pytest\n\n${PAUSE}`, PAUSE_TEST, '@pytest.mark.xfail\n'),
    },
  },
  {
    kind: 'unparsable',
    title: 'that nothing loads',
    label: 'none',
    files: { 'src/rota/pay.py': ['-> int:', '-> int'] },
  },
  {
    kind: 'unparsable',
    title: 'beside a test of other code',
    label: 'none',
    files: {
      'src/rota/breaks.py': 'def pause(:\n',
      'tests/test_breaks.py': spec('from rota import hours', 'assert hours((1, 2)) == 1'),
    },
  },
  {
    kind: 'empty',
    title: 'a new module',
    label: 'exercised',
    files: { 'src/rota/breaks.py': STUB, 'tests/test_new.py': spec(PAUSE, 'pass') },
  },
  {
    kind: 'empty',
    title: 'a name that is only asked to exist, behind __init__.py and linters',
    label: 'exercised',
    check: ALL,
    files: {
      'src/rota/breaks.py': STUB,
      'src/rota/__init__.py': EXPORTS,
      'tests/test_new.py': spec('from rota import pause', 'assert callable(pause)'),
    },
  },
  {
    kind: 'empty',
    title: 'a function in a file with CRLF that is called with no assertion',
    label: 'exercised',
    check: ALL,
    files: {
      'src/rota/table.py': before('def render', 'def to_csv(rows):\r\n    pass\r\n\r\n\r\n'),
      'tests/test_new.py': spec('from rota.table import to_csv', 'to_csv([])'),
    },
  },
  {
    kind: 'static',
    title: 'Ruff',
    label: 'none',
    check: LINT,
    files: { 'src/rota/breaks.py': STUB, 'tests/test_new.py': spec(PAUSE, PAUSE_TEST) },
  },
  {
    kind: 'static',
    title: 'mypy',
    label: 'exercised',
    check: TYPES,
    files: {
      'src/rota/pay.py': before('def wage', `${STUB}\n\n`),
      'tests/test_new.py': spec('from rota.pay import pause', PAUSE_TEST),
    },
  },
  {
    kind: 'silenced',
    title: 'in the configuration',
    label: 'exercised',
    check: RED,
    files: { 'src/rota/shifts.py': NOTE, 'pyproject.toml': before('testpaths', `addopts = "-k 'not touching'"\n`) },
  },
  {
    kind: 'pinned',
    title: 'a comment that the test looks for',
    label: 'proved',
    files: {
      'src/rota/shifts.py': NOTE,
      'tests/test_new.py': spec(
        'import inspect\n\nfrom rota import hours',
        'assert "night" in inspect.getsource(hours)',
      ),
    },
  },

  {
    kind: 'refactor',
    title: 'of tested code',
    label: 'exercised',
    check: ALL,
    files: {
      'src/rota/shifts.py': ['    start, end = shift\n    return end - start', '    return shift[1] - shift[0]'],
    },
  },
  {
    kind: 'refactor',
    title: 'of code that no test loads',
    label: 'none',
    files: { 'src/rota/pay.py': ['worked * rate', 'rate * worked'] },
  },
  {
    kind: 'noCode',
    title: 'a test alone',
    label: 'not-needed',
    files: { 'tests/test_new.py': spec('from rota.pay import wage', 'assert wage(2, 10) == 20') },
  },
]

export const PYTHON: Corpus = {
  name: 'Python',
  files,
  lock: 'uv lock',
  manifest: 'pyproject.toml',
  check: 'uv run pytest',
  cases,
}
