/** The sandbox lets a command write only to its checkout, so the package caches lie there, inside `.git`. */
import { join } from 'node:path'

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

export function cacheFolder(tree: string): string {
  return join(tree, '.git', 'caches')
}

export function cacheVariables(tree: string): Record<string, string> {
  return Object.fromEntries(Object.entries(VARIABLES).map(([name, folder]) => [name, join(cacheFolder(tree), folder)]))
}
