/** Copies entries of a store. The copy shares no file with the store, and no link in it leads out of it. */
import { constants } from 'node:fs'
import { copyFile, lstat, mkdir, readdir, realpath, symlink } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import { isWithin } from '../../util/paths.ts'
import { allFinished } from '../../util/wait.ts'

/** More would only queue up before DSH's own work in Node's pool of threads. */
const AT_ONCE = 8

/** An entry that the store lacks is passed over, and the target of a link is copied with it. */
export async function copyEntries(from: string, to: string, entries: readonly string[]): Promise<void> {
  const store = await realpath(from)
  const paths = new Set(entries.map(entry => join(entry)))
  const folders = new Map<string, Promise<unknown>>()
  const folderFor = (path: string): Promise<unknown> | undefined =>
    folders.get(path) ?? folders.set(path, mkdir(join(to, path), { recursive: true })).get(path)

  async function copy(path: string): Promise<void> {
    const stats = await lstat(join(store, path)).catch(() => undefined)
    if (!stats) return
    await folderFor(stats.isDirectory() ? path : dirname(path))
    if (stats.isFile()) await copyFile(join(store, path), join(to, path), constants.COPYFILE_FICLONE)
    if (stats.isDirectory()) for (const name of await readdir(join(store, path))) paths.add(join(path, name))
    const target = stats.isSymbolicLink() ? await realpath(join(store, path)).catch(() => undefined) : undefined
    if (!target || !isWithin(store, target)) return
    paths.add(relative(store, target))
    await symlink(relative(dirname(join(store, path)), target), join(to, path))
  }

  for (let done = 0; done < paths.size;) {
    const wave = [...paths].slice(done).values()
    done = paths.size
    await allFinished(
      Array.from({ length: AT_ONCE }, async () => {
        for (const path of wave) await copy(path)
      }),
    )
  }
}
