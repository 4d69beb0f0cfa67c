/**
 * An editable install ties a Python environment to the person's checkout, by a path or by an import hook. No list of
 * environments would be complete, since a check can start any. So each Python corrects itself as it starts, through a
 * `sitecustomize` module that comes first on `PYTHONPATH`.
 */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { digestOf } from '../../util/digest.ts'
import { replaceFile } from '../../util/replace-file.ts'
import { cacheFolder } from './caches.ts'
import { makePrivate } from './folders.ts'

const TRACE = 'COORDINATION_PYTHON_TRACE'

/** A Python that runs this program exits with `IS_EDITABLE` if its environment leads into the person's checkout. */
export const IS_EDITABLE = 42
export const PROBE = `import sys; sys.exit(${IS_EDITABLE} if getattr(sys, 'coordination_redirects', 0) else 0)`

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
try:
    open(os.environ['${TRACE}'], 'w').close()
except (KeyError, EnvironmentError):
    pass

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

/** A Python that has read the hook makes this file, which so shows that the command passes `PYTHONPATH` on. */
export function traceOf(tree: string, command: string): string {
  return join(cacheFolder(tree), `python-ran-${digestOf(command, 16)}`)
}

/** A command that sets `PYTHONPATH` would drop the hook, which is the first entry of that variable. */
export function keepingHook(command: string): string {
  return command.replace(/((?:^|[;&|(\n])\s*(?:export +|env +)?PYTHONPATH=)(?=\S)/g, '$1"$${PYTHONPATH%%:*}":')
}

const INTO_ACTIVE = /^(?:\w+=\S* +)*(?:pip3?|python[\d.]* +-m +pip) +install\b.* (?:-e|--editable)\b/

/** Says whether a set-up would tie the person's own Python to a task's checkout, and so take it away from theirs. */
export function takesPersonsPython(setup: string): boolean {
  return !/\bactivate\b|\bPATH=/.test(setup) && setup.split(/[;&|(\n]/).some(part => INTO_ACTIVE.test(part.trim()))
}

/** Installers such as uv and Poetry write to the environment that is active, so a set-up gets the checkout's own. */
export function ownEnvironmentIn(folder: string): Record<string, string> {
  return process.env.VIRTUAL_ENV || process.env.CONDA_PREFIX ? { VIRTUAL_ENV: join(folder, '.venv') } : {}
}

export function traceVariable(tree: string, command: string): Record<string, string> {
  return { [TRACE]: traceOf(tree, command) }
}
