/** Brings a commit from one of the plugin's git directories into the repository. A local `git fetch` would need `sh`. */
import { globSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { copyWhole, remove } from '../files.ts'
import { entryAt } from '../spelling.ts'
import type { Repository } from './repository.ts'

/** As in a fetch, fewer objects than this are stored one by one, so that small packs do not pile up. */
const UNPACK_LIMIT = 100

/** The header of a pack has the number of its objects at this offset. */
const COUNT_AT = 8

/** The repository must have `base` already. It also gets the LFS files, and none of its refs moves. */
export async function bringIn(repository: Repository, from: string, commit: string, base: string): Promise<void> {
  for (const file of globSync('lfs/objects/*/*/*', { cwd: from })) {
    const [source, to] = [join(from, file), join(repository.gitDir, file)]
    if (!entryAt(to) && entryAt(source)?.isFile()) await copyWhole(source, to)
  }
  const packer = repository.git.with({ cwd: from, gitDir: from, writable: from, stdin: `${commit}\n^${base}\n` })
  const options = ['--revs', '--quiet', '--window=0']
  const names = await packer.run('-c', 'pack.packSizeLimit=1g', 'pack-objects', ...options, join(from, 'outgoing'))
  for (const name of names.split('\n').filter(Boolean)) {
    const stem = join(from, `outgoing-${name}`)
    const pack = await readFile(`${stem}.pack`)
    await Promise.all(['pack', 'idx', 'rev'].map(ending => remove(`${stem}.${ending}`)))
    const storing = pack.readUInt32BE(COUNT_AT) < UNPACK_LIMIT ? ['unpack-objects', '-q'] : ['index-pack', '--stdin']
    await repository.git.with({ stdin: pack }).run(...storing)
  }
}
