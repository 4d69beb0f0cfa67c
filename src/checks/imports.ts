/**
 * A script that sets `PYTHONPATH` drops the hook that points Python at a task's checkout. So a check is also watched:
 * with `PYTHONPYCACHEPREFIX`, Python keeps the bytecode of each module that it imports under that module's full path.
 */
import { readdir, rm } from 'node:fs/promises'
import { join, parse, posix, relative, sep } from 'node:path'
import { entryAt, spellingOf } from '../disk/spelling.ts'
import { isWithin } from '../util/paths.ts'
import { cacheFolder } from '../checkouts/caches.ts'

const INSTALLED = /[/\\](?:(?:site|dist)-packages|lib[/\\]python[\d.]+|Lib)[/\\]/

function bytecodeFolder(tree: string): string {
  return join(cacheFolder(tree), 'bytecode')
}

/** Gives each file of bytecode with the path of its source. No link is followed, since a worker can write here. */
async function compiledFor(tree: string): Promise<{ file: string; source: string }[]> {
  const folder = bytecodeFolder(tree)
  if (![join(tree, '.git'), cacheFolder(tree), folder].every(step => entryAt(step)?.isDirectory())) return []
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  return entries
    .filter(entry => entry.isFile() && entry.name.endsWith('.pyc'))
    .map(({ parentPath, name }) => ({
      file: join(parentPath, name),
      source: join(parse(tree).root, relative(folder, parentPath), `${name.split('.')[0]}.py`),
    }))
}

/** Gives the variables for a check. The bytecode of dependencies stays from earlier runs, since compiling it takes long. */
export async function watchImports(tree: string): Promise<Record<string, string>> {
  const stale = (await compiledFor(tree)).filter(({ source }) => !INSTALLED.test(source))
  await Promise.all(stale.map(({ file }) => rm(file, { force: true })))
  return { PYTHONPYCACHEPREFIX: bytecodeFolder(tree), PYTHONDONTWRITEBYTECODE: '' }
}

/** The path by which a file is imported starts at its outermost package. */
function importPathOf(tree: string, path: string): string {
  let top = posix.dirname(path)
  while (top !== '.' && entryAt(join(tree, top, '__init__.py'))) top = posix.dirname(top)
  return posix.relative(top, path)
}

/**
 * Gives the other versions of these files that the last check imported: those in the person's checkout `main`, and
 * installed copies. It gives nothing if no Python has kept bytecode, and so nothing is known.
 */
export async function importedInstead(
  tree: string,
  main: string,
  changed: readonly string[],
): Promise<string[] | undefined> {
  const compiled = await compiledFor(tree)
  if (compiled.length === 0) return undefined
  const names = new Set(changed.map(path => posix.basename(path)))
  const inMain = new Set(changed.map(path => join(main, path)))
  const installed = new Set(changed.map(path => importPathOf(tree, path)))
  const isOther = (source: string): boolean =>
    inMain.has(spellingOf(source).path) ||
    (!isWithin(tree, source) && installed.has(source.replaceAll(sep, '/').split('-packages/')[1] ?? ''))
  return compiled.map(({ source }) => source).filter(source => names.has(parse(source).base) && isOther(source))
}

/** Says whether a check here has imported a package from a Python environment outside the tree. */
export async function importsInstalledElsewhere(tree: string): Promise<boolean> {
  return (await compiledFor(tree)).some(({ source }) => source.includes('-packages') && !isWithin(tree, source))
}
