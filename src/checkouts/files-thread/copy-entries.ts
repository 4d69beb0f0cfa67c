/** Copies entries of one of the person's caches. The copy shares no file with it, and no link in the copy leads out. */
import * as fs from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { isWithin } from '../../util/paths.ts'

/** An entry that the store lacks is passed over, and the target of a link is copied with it. */
export function copyEntries(from: string, to: string, entries: readonly string[]): void {
  const store = fs.realpathSync(from)
  const [paths, folders] = [new Set(entries.map(entry => join(entry))), new Set<string>()]
  // A set also gives what is added to it while it is read.
  for (const path of paths) {
    const [original, copy] = [join(store, path), join(to, path)]
    const stats = fs.lstatSync(original, { throwIfNoEntry: false })
    if (!stats) continue
    const folder = stats.isDirectory() ? copy : dirname(copy)
    if (!folders.has(folder)) fs.mkdirSync(folder, { recursive: true })
    folders.add(folder)
    if (stats.isDirectory()) {
      for (const name of fs.readdirSync(original)) paths.add(join(path, name))
    } else if (stats.isFile()) {
      fs.copyFileSync(original, copy, fs.constants.COPYFILE_FICLONE)
      // pnpm reads every file again that is newer than its last look at it.
      fs.utimesSync(copy, stats.atimeMs / 1000, stats.mtimeMs / 1000)
    } else if (stats.isSymbolicLink() && fs.existsSync(original)) {
      const target = fs.realpathSync(original)
      if (!isWithin(store, target)) continue
      paths.add(relative(store, target))
      fs.symlinkSync(relative(dirname(original), target), copy)
    }
  }
}
