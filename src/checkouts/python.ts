/**
 * An editable install ties a Python environment to the person's checkout, by a path or by an import hook. No list of
 * environments would be complete, since a check can start any. So each Python corrects itself as it starts, through a
 * `sitecustomize` module that comes first on `PYTHONPATH`.
 */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from '../util/replace-file.ts'
import { makePrivate } from './folders.ts'

/** A Python that runs this program exits with `IS_EDITABLE` if its environment leads into the person's checkout. */
export const IS_EDITABLE = 42
export const PROBE = `import sys; sys.exit(${IS_EDITABLE} if getattr(sys, 'coordination_redirects', 0) else 0)`

/** The programs of a project's own environment lie in this folder. */
export const VENV_PROGRAMS = process.platform === 'win32' ? '.venv/Scripts' : '.venv/bin'

/** Says whether the person has activated an environment for DSH. Conda activates `base` in every shell by itself. */
export function hasActivePython(): boolean {
  const { VIRTUAL_ENV, CONDA_PREFIX, CONDA_DEFAULT_ENV } = process.env
  return Boolean(VIRTUAL_ENV || (CONDA_PREFIX && CONDA_DEFAULT_ENV !== 'base'))
}

interface Places {
  readonly main: string
  readonly own: string
  /** The folder that holds the bays of this repository. A set-up can have installed another one's checkout. */
  readonly pool: string
  /** These folders of the person's checkout stay on the path. */
  readonly kept: readonly string[]
}

function hookFor({ main, own, pool, kept }: Places): string {
  return `# coding: utf-8
# dsh-coordination-suite wrote this file. It makes Python import a task's checkout in place of the person's.
import os, sys

MAIN, OWN, POOL, KEPT = ${[main, own, pool, kept].map(each => JSON.stringify(each)).join(', ')}


def within(folder, path):
    return (os.path.normcase(path) + os.sep).startswith(os.path.normcase(folder) + os.sep)


# An environment or an interpreter that lies in the person's checkout holds dependencies, and not their code.
STAYS = KEPT + [OWN] + [path for path in map(os.path.realpath, (sys.prefix, getattr(sys, 'base_prefix', sys.prefix))) if not within(path, MAIN)]


def pointed(path):
    real = os.path.realpath(path)
    top = os.sep.join(real.split(os.sep)[:POOL.count(os.sep) + 3]) if within(POOL, real) else MAIN
    if not within(top, real) or any(within(folder, real) for folder in STAYS) or 'site-packages' in real.split(os.sep):
        return path
    sys.coordination_redirects = True
    return OWN + real[len(top):]


class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        later = sys.meta_path[sys.meta_path.index(cls) + 1:]
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, 'find_spec'))
        spec = next((each for each in specs if each), None)
        file = spec and spec.has_location and pointed(spec.origin)
        if not file or file == spec.origin:
            return spec
        if not os.path.exists(file):
            raise ModuleNotFoundError('No module named %r in %s' % (name, OWN), name=name)
        from importlib.util import spec_from_file_location
        return spec_from_file_location(name, file)


here = os.path.dirname(os.path.abspath(__file__))
sys.path[:] = [pointed(path) for path in sys.path if os.path.abspath(path) != here]
hooks = [module for name, module in list(sys.modules.items()) if 'editable' in name]
if hooks:
    sys.meta_path.insert(0, Finder)
    tables = [vars(each) for module in hooks for each in [module] + list(vars(module).values()) if each is module or isinstance(each, type)]
    if repr(MAIN)[1:-1] in repr(tables):
        sys.coordination_redirects = True

# This module hides the environment's own sitecustomize, if there is one.
this = sys.modules.pop('sitecustomize')
try:
    import sitecustomize
except ImportError:
    pass
finally:
    sys.modules['sitecustomize'] = sys.modules.get('sitecustomize', this)
`
}

/** Returns the folder, which is to come first on `PYTHONPATH`. */
export async function writePythonHook(folder: string, places: Places): Promise<string> {
  const [file, text] = [join(makePrivate(folder), 'sitecustomize.py'), hookFor(places)]
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) await replaceFile(file, text)
  return folder
}

/** A command that sets `PYTHONPATH` would drop the hook, which is the first entry of that variable. */
export function keepingHook(command: string): string {
  return command.replace(/((?:^|[;&|(\n])\s*(?:export +|env +)?PYTHONPATH=)(?=\S)/g, '$1"$${PYTHONPATH%%:*}":')
}

const BY_PIP = /^(?:\w+=\S* +)*(?:pip3?|python[\d.]* +-m +pip) +install\b.* (?:-e|--editable)\b/

/** These write to the environment that is active, and else to one of the project's own. */
const BY_OTHERS = /^(?:\w+=\S* +)*(?:uv +pip +install\b.* (?:-e|--editable)\b|pdm +install\b|maturin +develop\b)/

const NAMES_ANOTHER = /\bactivate\b|\bPATH=|\bVIRTUAL_ENV\b| (?:-p|--python)[ =]/

export const OWN_PYTHON =
  "This would point the person's own Python environment at the task's checkout. Their editable install works in the " +
  'checkout as it is. If you need more, use an environment of its own: python3 -m venv .venv && . .venv/bin/activate && pip install -e .'

/** Says whether a command would tie the person's own Python to a task's checkout, and so take it away from theirs. */
export function takesPersonsPython(command: string): boolean {
  const installs = process.env.VIRTUAL_ENV || process.env.CONDA_PREFIX ? [BY_PIP, BY_OTHERS] : [BY_PIP]
  const parts = command.split(/[;&|(\n]/).map(part => part.trim())
  return !NAMES_ANOTHER.test(command) && parts.some(part => installs.some(install => install.test(part)))
}
