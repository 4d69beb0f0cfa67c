/** A manifest can name a folder beside the repository, as in `../units`. The checkout gets a link to it beside itself. */
import { symlink } from 'node:fs/promises'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { entryAt, spellingOf, statOf } from '../disk/spelling.ts'
import type { Bay } from './bay.ts'
import { childrenOf } from './folders.ts'
import { textOf } from './languages/homes.ts'
import { listed } from './languages/listing.ts'
import { MANIFESTS } from './languages/table.ts'

const PATH_UPWARDS = String.raw`(\.\./)+[^"',;<>)[:space:]]+`
const IN_TEXT = new RegExp(PATH_UPWARDS.replace('[:space:]', String.raw`\s`), 'g')

/** Gives the full paths that the manifests in the bay's index name, as they would be in the person's checkout. */
async function namedInCheckout({ privateGit, repository }: Bay): Promise<string[]> {
  const manifests = MANIFESTS.map(name => `*${name}`)
  const found = await privateGit.ask('grep', '--cached', '-zoE', '-e', PATH_UPWARDS, '--', ...manifests)
  return (found?.split('\n') ?? []).map(line => {
    const [file = '', path = ''] = line.split('\0')
    return resolve(repository.path, dirname(file), path)
  })
}

async function namedIn(folder: string): Promise<string[]> {
  const texts = (await listed(folder, MANIFESTS)).map(name => textOf(join(folder, name)))
  return texts.flatMap(text => text.match(IN_TEXT) ?? []).map(path => resolve(folder, path))
}

/** What a neighbour's own manifest names is linked too. A folder further up has no place in a bay. */
export async function linkNeighbours(bay: Bay): Promise<void> {
  const parent = dirname(bay.repository.path)
  const [{ indexAt }, find] = [bay.notes, (): Promise<string[]> => namedInCheckout(bay)]
  const paths = new Set(await (indexAt ? bay.repository.once(`neighbours of ${indexAt}`, find) : find()))
  for (const path of paths) {
    const [name = ''] = relative(parent, path).split(sep)
    const [neighbour, link] = [join(parent, name), join(bay.dir, name)]
    if (/^(?:\.|$)/.test(name) || neighbour === bay.repository.path || !statOf(path)) continue
    if (!entryAt(link) && statOf(neighbour)?.isDirectory()) await symlink(neighbour, link, 'junction')
    for (const next of [...(await namedIn(neighbour)), ...(await namedIn(path))]) paths.add(next)
  }
}

/** Gives the person's folders that the links in a bay lead to. */
export function neighboursOf(bay: string): string[] {
  return childrenOf(bay).flatMap(path => (entryAt(path)?.isSymbolicLink() ? spellingOf(path).path : []))
}
