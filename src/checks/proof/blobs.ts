/** A proof reads and writes any number of files with one git command each way. Each character of a text is one byte. */
import type { Git } from '../../disk/git/git.ts'

const MOST_BYTES = 200_000_000

const REF = 'refs/proof'

/** A file gets a text or the blob with an id. With neither, it is deleted. */
export interface Edit {
  readonly path: string
  readonly mode: string
  readonly id?: string
  readonly text?: string
}

/** Gives the text of each blob by its id, or nothing if they cannot all be read. */
export async function readBlobs(git: Git, ids: readonly string[]): Promise<Map<string, string> | undefined> {
  const stdin = [...new Set(ids)].map(id => `${id}\n`).join('')
  const bytes = await git.with({ stdin }).bytes(MOST_BYTES, 'cat-file', '--batch')
  if (!bytes) return undefined
  const texts = new Map<string, string>()
  for (let at = 0; at < bytes.length;) {
    const start = bytes.indexOf('\n', at) + 1
    const [id = '', type, size] = bytes.toString('latin1', at, start - 1).split(' ')
    if (type !== 'blob') return undefined
    texts.set(id, bytes.toString('latin1', start, start + Number(size)))
    at = start + Number(size) + 1
  }
  return texts
}

function commandFor({ path, mode, id, text }: Edit): string {
  const quoted = `"${Buffer.from(path).toString('latin1').replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`
  if (text !== undefined) return `M ${mode} inline ${quoted}\ndata ${text.length}\n${text}\n`
  return id ? `M ${mode} ${id} ${quoted}\n` : `D ${quoted}\n`
}

/**
 * Makes a checkout hold `commit` with these edits. Git writes through no link, and the edits are committed because a
 * check may fail on a checkout that is not clean.
 */
export async function applyEdits(git: Git, commit: string, edits: readonly Edit[]): Promise<void> {
  const head = `commit ${REF}\ncommitter Proof <proof@localhost> now\ndata 5\nProof\nfrom ${commit}\n`
  const stdin = Buffer.from(head + edits.map(commandFor).join(''), 'latin1')
  await git.with({ stdin }).run('fast-import', '--quiet', '--force', '--date-format=now')
  await git.run('reset', '--quiet', '--hard', REF)
}
