/** The sandbox lets a command write only to its checkout, so the package caches lie there, inside `.git`. */
import { writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { stepsTo } from '../../disk/files.ts'
import { entryAt } from '../../disk/spelling.ts'
import { bashWord, powerShellWord } from '../../util/quote.ts'

/** `XDG_CACHE_HOME` is left alone, since moving it would hide the browsers and models that tests download once. */
const VARIABLES = {
  npm_config_cache: 'npm',
  // pnpm 10 reads only the first of these, and keeps its store under it.
  PNPM_HOME: 'pnpm',
  pnpm_config_store_dir: 'pnpm/store',
  pnpm_config_cache_dir: 'pnpm/cache',
  pnpm_config_state_dir: 'pnpm/state',
  YARN_GLOBAL_FOLDER: 'yarn',
  BUN_INSTALL_CACHE_DIR: 'bun',
  UV_CACHE_DIR: 'uv',
  PIP_CACHE_DIR: 'pip',
  GOCACHE: 'go',
}

const DEPENDENCY_FOLDERS = new Set(['node_modules', '.venv'])

/** Tools write these as they run, also inside a folder of dependencies. */
const RUN_CACHES = new Set(['__pycache__', '.cache', '.vite', '.vite-temp', '.vitest', '.tmp'])

const OTHER_CACHES = new Set(
  `.pytest_cache .mypy_cache .ruff_cache .tox .nox .gradle .pnpm-store .npm .turbo .parcel-cache .next .nuxt
   .svelte-kit .nyc_output .eslintcache .DS_Store`.split(/\s+/),
)

export function cacheFolder(tree: string): string {
  return join(tree, '.git', 'caches')
}

export function cacheVariables(tree: string): Record<string, string> {
  return Object.fromEntries(Object.entries(VARIABLES).map(([name, folder]) => [name, join(cacheFolder(tree), folder)]))
}

export async function writeProfile(profile: string, tree: string): Promise<void> {
  const variables = Object.entries(cacheVariables(tree))
  const script = (line: (name: string, value: string) => string): string =>
    variables.map(([name, value]) => `${line(name, value)}\n`).join('')
  const forBash = script((name, value) => `export ${name}=${bashWord(value)}`)
  const forPowerShell = script((name, value) => `$env:${name} = ${powerShellWord(value)}`)
  await Promise.all([writeFile(`${profile}.sh`, forBash), writeFile(`${profile}.ps1`, forPowerShell)])
}

export function holdsDependencies(path: string): boolean {
  return DEPENDENCY_FOLDERS.has(basename(path))
}

export function isRunCache(name: string): boolean {
  return RUN_CACHES.has(name)
}

/** Whether a tool makes this file or folder again by itself, so that it holds no work. */
function isCache(path: string): boolean {
  const name = basename(path)
  if (holdsDependencies(name) || (isRunCache(name) && name !== '.tmp') || OTHER_CACHES.has(name)) return true
  return /\.(?:pyc|tsbuildinfo)$/.test(name) || ['CACHEDIR.TAG', 'pyvenv.cfg'].some(tag => entryAt(join(path, tag)))
}

/** Gives a function that finds the outermost cache on the way to a path of `tree`. It looks at each folder only once. */
export function cacheFinder(tree: string): (path: string) => string | undefined {
  const verdicts = new Map<string, boolean>()
  const looksLikeCache = (step: string): boolean =>
    verdicts.get(step) ?? verdicts.set(step, isCache(join(tree, step))).get(step) ?? false
  return path => stepsTo(path).find(looksLikeCache)
}
