/** What a lockfile names in the caches of npm, pnpm, Yarn and Bun. */
import { mkdir, readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { pathToFileURL } from 'node:url'
import { expandHome } from '../../util/paths.ts'
import { firstFolder, inCaches, inData, inHome, settingIn } from './homes.ts'
import { listed, named, partsOf } from './listing.ts'
import type { Loan, Store } from './tool.ts'

const { env } = process

function digestsIn(text: string): string[] {
  return [...named(text, /sha512-([\w+/]{86}==)/g, digest => Buffer.from(digest, 'base64').toString('hex'))]
}

/** npm finds a tarball by the lockfile's digest alone. */
export const NPM: Store = {
  into: 'npm',
  place() {
    const configured = settingIn(inHome('.npmrc'), /^cache *=(.+)/m)
    const given = env.npm_config_cache ?? env.NPM_CONFIG_CACHE ?? (configured && expandHome(configured))
    return firstFolder(given, inHome('.npm'), ...inCaches('npm-cache'))
  },
  entries: async ({ lock }) =>
    digestsIn(lock).map(hex => `_cacache/content-v2/sha512/${hex.slice(0, 2)}/${hex.slice(2, 4)}/${hex.slice(4)}`),
}

/** A file that may be run has a name of its own in pnpm's store. */
function storedFiles(version: string, digests: readonly string[]): string[] {
  return digests.flatMap(hex => ['', '-exec'].map(end => `${version}/files/${hex.slice(0, 2)}/${hex.slice(2)}${end}`))
}

/** pnpm 11 lists each package's files in a database. The copy gets one with only the rows that it needs. */
async function fromDatabase({ store, copy, lock }: Loan, index: string): Promise<string[]> {
  await mkdir(dirname(join(copy, index)), { recursive: true })
  const database = new DatabaseSync(join(copy, index))
  try {
    // Without `immutable`, even a reader creates files beside the person's database.
    database.prepare('ATTACH ? AS theirs').run(`${pathToFileURL(join(store, index)).href}?immutable=1`)
    database.exec('CREATE TABLE main.package_index (key TEXT PRIMARY KEY, data BLOB NOT NULL) WITHOUT ROWID')
    const rows = database
      .prepare(
        `INSERT INTO main.package_index SELECT p.key, p.data FROM json_each(?) AS wanted
         CROSS JOIN theirs.package_index AS p ON p.key >= wanted.value AND p.key < wanted.value || '~' RETURNING data`,
      )
      .all(JSON.stringify([...named(lock, /(sha512-[\w+/]{86}==)/g, digest => digest)]))
    const texts = rows.map(({ data }) => Buffer.from(data as Uint8Array).toString('latin1'))
    return storedFiles(dirname(index), [...named(texts.join(' '), /\xD9\x80([\da-f]{128})/g, hex => hex)])
  } finally {
    database.close()
  }
}

/** pnpm 9 and 10 have a file for each package, whose name begins with the package's digest. */
async function fromIndexFiles({ store, lock }: Loan, version: string): Promise<string[]> {
  const digests = digestsIn(lock)
  const starts = new Set(digests.map(hex => `${hex.slice(0, 2)}/${hex.slice(2, 64)}`))
  const indexes = [
    ...(await listed(store, [`${version}/index/*/*.json`], path => starts.has(partsOf(path, /(..)\/(\w{62})-/)))),
    ...digests.map(hex => `${version}/files/${hex.slice(0, 2)}/${hex.slice(2)}-index.json`),
  ]
  const files: string[] = []
  for (const index of indexes) {
    const text = await readFile(join(store, index), 'utf8').catch(() => '')
    files.push(index, ...storedFiles(version, digestsIn(text)))
  }
  return files
}

/** An install notes its store, and so the release of pnpm that the project uses. */
function storeInUse(project: string): string | undefined {
  return settingIn(join(project, 'node_modules/.modules.yaml'), /^\s*"?storeDir"?: "?([^"\n]+)/m)
}

export const PNPM: Store = {
  into: 'pnpm/store',
  place(project) {
    const [inUse, home] = [storeInUse(project), env.PNPM_HOME]
    const given = env.pnpm_config_store_dir ?? env.npm_config_store_dir
    return firstFolder(inUse && dirname(inUse), given, home && join(home, 'store'), ...inData('pnpm/store'))
  },
  async entries(loan) {
    const versions = await listed(loan.store, ['v[0-9]', 'v[0-9][0-9]'])
    const inUse = versions.filter(version => version === basename(storeInUse(loan.original) ?? ''))
    const found = (inUse.length > 0 ? inUse : versions).map(async version => {
      const [database] = await listed(loan.store, [`${version}/index.db`])
      return database ? fromDatabase(loan, database) : fromIndexFiles(loan, version)
    })
    return (await Promise.all(found)).flat()
  },
}

/** pnpm 11 asks the registry about every package of a lockfile, unless this file says that it has done so before. */
export const PNPM_VERIFIED: Store = {
  into: 'pnpm/cache',
  place: () => firstFolder(env.pnpm_config_cache_dir, ...inCaches('pnpm', 'pnpm-cache')),
  entries: async () => ['lockfile-verified.jsonl'],
}

export const YARN: Store = {
  into: 'yarn',
  place: () => firstFolder(env.YARN_GLOBAL_FOLDER, ...inData('yarn/berry'), inHome('.yarn/berry')),
  entries({ store, lock }) {
    const spell = (name: string, version: string): string => `${name.replace('/', '-')}-npm-${version}`
    const wanted = named(lock, /^ {2}resolution: "(.+?)@npm:([^":]+)/gm, spell)
    return listed(store, ['cache/*.zip'], path => wanted.has(partsOf(path, /^cache\/(.+)-[\da-f]{10}-\w+\.zip$/)))
  },
}

const YARN_CACHE_OF_ROOT = '/usr/local/share/.cache/yarn'

export const YARN_CLASSIC: Store = {
  into: 'yarn-classic',
  place: () => firstFolder(env.YARN_CACHE_FOLDER, ...inCaches('Yarn/Cache', 'yarn', 'Yarn'), YARN_CACHE_OF_ROOT),
  entries({ store, lock }) {
    const spell = (name: string, version: string): string => `${name.replace('/', '-')}-${version}`
    const wanted = named(lock, /^"?(@?[^@\s]+)@.*\r?\n {2}version "(.+)"/gm, spell)
    const packageOf = (path: string): string => partsOf(path, /\/npm-(.+?)(?:-[\da-f]{40})?(?:-integrity)?$/)
    return listed(store, ['v*/npm-*'], path => wanted.has(packageOf(path)))
  },
}

/** Bun spells a version's suffix as a digest, so only its three numbers are compared. */
export const BUN: Store = {
  into: 'bun',
  place: () => firstFolder(env.BUN_INSTALL_CACHE_DIR, join(env.BUN_INSTALL ?? inHome('.bun'), 'install/cache')),
  entries({ store, lock }) {
    const wanted = named(lock, /: \["(@?[^@"]+@\d+\.\d+\.\d+)/g, release => release)
    return listed(store, ['?*@*', '@*/*@*'], path => wanted.has(partsOf(path, /^(@?[^@]+@\d+\.\d+\.\d+)/)))
  },
}
