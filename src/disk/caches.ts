/** This file recognises the files and folders that tools make again by themselves. */
import { basename, join } from 'node:path'
import { stepsTo } from './files.ts'
import { entryAt } from './spelling.ts'

const DEPENDENCY_FOLDERS = new Set(['node_modules', '.venv'])

const CACHES = new Set(
  `__pycache__ .cache .vite .vite-temp .vitest
   .pytest_cache .mypy_cache .ruff_cache .tox .nox .gradle .pnpm-store .npm .turbo .parcel-cache .next .nuxt
   .svelte-kit .nyc_output .eslintcache .DS_Store`.split(/\s+/),
)

export function holdsDependencies(path: string): boolean {
  return DEPENDENCY_FOLDERS.has(basename(path))
}

/** Whether a tool makes this file or folder again by itself, so that it holds no work. */
function isCache(path: string): boolean {
  const name = basename(path)
  if (holdsDependencies(name) || CACHES.has(name)) return true
  return /\.(?:pyc|tsbuildinfo)$/.test(name) || ['CACHEDIR.TAG', 'pyvenv.cfg'].some(tag => entryAt(join(path, tag)))
}

/** Gives a function that finds the outermost cache on the way to a path of `tree`. It looks at each folder only once. */
export function cacheFinder(tree: string): (path: string) => string | undefined {
  const verdicts = new Map<string, boolean>()
  const looksLikeCache = (step: string): boolean =>
    verdicts.get(step) ?? verdicts.set(step, isCache(join(tree, step))).get(step) ?? false
  return path => stepsTo(path).find(looksLikeCache)
}
