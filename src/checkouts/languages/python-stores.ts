/** What a project names in the caches of uv, Poetry and pip. */
import { open } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { firstFolder, inCaches, textOf } from './homes.ts'
import { listed, named, partsOf, TOML_PACKAGE } from './listing.ts'
import type { Store } from './tool.ts'

const { env } = process

/** A wheel is a zip file, whose list of contents is at its end. */
const WHEEL_END_BYTES = 8192

function canonical(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-')
}

/** A wheel's entry is a link to its unpacked files, which are copied with it. */
export const UV: Store = {
  into: 'uv',
  place: () => firstFolder(env.UV_CACHE_DIR, ...inCaches('uv/cache', 'uv')),
  async entries({ store, lock }) {
    const releases = named(lock, TOML_PACKAGE, (name, version) => `${name}/${version}`)
    const names = new Set([...releases].map(posix.dirname))
    const folders = await listed(store, ['{wheels,sdists}-v*/{pypi,index/*}/*'], path =>
      names.has(posix.basename(path)),
    )
    const isWanted = (path: string): boolean => releases.has(partsOf(path, /([^/]+)\/([^/-]+)[^/]*$/))
    return folders.length > 0
      ? listed(
          store,
          folders.map(folder => `${folder}/*`),
          isWanted,
        )
      : []
  },
}

export const POETRY: Store = {
  into: 'poetry',
  place: () => firstFolder(env.POETRY_CACHE_DIR, ...inCaches('pypoetry/Cache', 'pypoetry')),
  entries({ store, lock }) {
    const files = named(lock, /\{file = "([^"]+)"/g, file => file)
    return listed(store, ['artifacts/*/*/*/*/*'], path => files.has(posix.basename(path)))
  },
}

async function packageInWheel(file: string): Promise<string> {
  const handle = await open(file)
  try {
    const position = Math.max(0, (await handle.stat()).size - WHEEL_END_BYTES)
    const { buffer } = await handle.read(Buffer.alloc(WHEEL_END_BYTES), { position })
    // A wheel can hold other packages, and its own record comes last.
    const records = buffer.toString('latin1').matchAll(/([a-z\d][\w.]*)-\d[^-/]*\.dist-info\/RECORD/gi)
    return [...records].at(-1)?.[1] ?? ''
  } finally {
    await handle.close()
  }
}

/**
 * pip keeps each download under a digest of its address, so a wheel is known by what is in it. Nothing lists the
 * indirect dependencies but the person's own environment.
 */
export const PIP: Store = {
  into: 'pip',
  place: () => firstFolder(env.PIP_CACHE_DIR, ...inCaches('pip/cache', 'pip/Cache', 'pip')),
  async entries({ store, project, original }) {
    const manifests = await listed(project, ['*requirements*.txt', 'pyproject.toml'])
    const installed = await listed(original, ['{.venv,venv}/{lib/*,Lib}/site-packages/*.dist-info'])
    const names = new Set([
      ...named(manifests.map(name => textOf(join(project, name))).join('\n'), /([\w.-]+)/g, canonical),
      ...installed.map(path => canonical(partsOf(path, /([^/-]+)-[^/]*$/))),
    ])
    const entries = await listed(store, ['wheels/*/*/*/*/*.whl'], path =>
      names.has(canonical(partsOf(path, /([^/-]+)-[^/]*$/))),
    )
    // Before 23.3, pip kept a download and its headers in one file.
    for (const body of await listed(store, ['http-v2/*/*/*/*/*/*.body', 'http/*/*/*/*/*/*'])) {
      if (names.has(canonical(await packageInWheel(join(store, body))))) entries.push(body, body.replace(/\.body$/, ''))
    }
    return entries
  },
}
