/** This file rewrites Python for a proof. */
import { boundIn, captured, insertAfter, type Language } from './language.ts'

/** The shebang and the encoding must stay on the first two lines. */
const FIRST_COMMENTS = /^(?:#.*\n){0,2}/

/** No statement may come before an import from `__future__`. */
const UP_TO_FUTURE = /^(?:[^]*\n)?from __future__ import (?:\([^)]*\))?(?:.*\\\n)*.*\n?|^(?:#.*\n)*/

const UNLINTED = ['# fmt: off', '# ruff: noqa', '# flake8: noqa', '# pylint: skip-file', '# isort: skip_file']

const DEFINED = /^(?:(?:async +)?def +|class +|type +|(?=\w+ *(?::.+)?=[^=]))([A-Za-z_]\w*)/gm

/** `from . import name` binds a module of the package, which a stub must not hide. */
const IMPORTED = /^from +\.*\w[\w.]* +import +(\([^)]*|.*)/gm
const IMPORTED_WHOLE = /^(from +[\w.]+ +import +\*)/gm

const DOCTEST = /^[ \t]*(>>> .*\n.*)/gm

function namesIn(text: string): Set<string> {
  const imported = captured(text, IMPORTED).flatMap(list => boundIn(list.replace(/#.*/g, '')))
  return new Set([...captured(text, DEFINED), ...imported].filter(name => /^(?!__)[A-Za-z_]/.test(name)))
}

export const PYTHON: Language = {
  files: /\.py$/,

  /** An unknown name stops a run and a type checker, and code that forgives a failed import does not catch it. */
  unloadable: text => insertAfter(FIRST_COMMENTS, insertAfter(UP_TO_FUTURE, text, ['unloadable()']), UNLINTED),

  stubbed({ before = '', after = '' }) {
    const names = [...namesIn(after).difference(namesIn(before))]
    const wholes = new Set(captured(after, IMPORTED_WHOLE)).difference(new Set(captured(before, IMPORTED_WHOLE)))
    if (names.length + wholes.size === 0) return { text: before, names }
    const lines = [
      insertAfter(FIRST_COMMENTS, before, [...UNLINTED, '# mypy: ignore-errors']),
      'import typing as _typing',
      ...wholes,
      ...names.map(name => `${name}: _typing.Any = globals().get("${name}", lambda *_, **__: None)`),
      ...(/^__all__\b/m.test(before) ? [`__all__ = [*__all__, *${JSON.stringify(names)}]`] : []),
    ]
    return { text: `${lines.join('\n')}\n`, names }
  },

  /** Many projects have examples in docstrings beside their tests, so examples count only where no test file changed. */
  holdsTests: ({ before = '', after = '' }, changesTestFiles) =>
    !changesTestFiles && !new Set(captured(after, DOCTEST)).isSubsetOf(new Set(captured(before, DOCTEST))),
}
