/** Deleting a checkout takes seconds, so it is moved out of the way at once, and deleted afterwards. */
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { move, remove } from '../disk/files.ts'
import { Git } from '../disk/git/git.ts'
import { NO_PROGRAMS } from '../disk/git/programs.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import type { Problems } from '../util/problems.ts'
import { randomHex } from '../util/text.ts'
import { Turnstile } from '../util/turnstile.ts'
import { childrenOf, folderFor, makePrivate } from './folders.ts'

/** The step that follows a removal, such as a merge, has this long before the deletion competes with it. */
const HEAD_START_MS = 1000

export class Trash {
  readonly #oneAtATime = new Turnstile()

  constructor(private readonly parts: { readonly host: Host; readonly problems: Problems }) {}

  async take(...paths: string[]): Promise<void> {
    const existing = paths.filter(entryAt)
    if (existing.length === 0) return
    const bin = makePrivate(folderFor(this.parts.host, 'trash', randomHex(4)))
    for (const [index, path] of existing.entries()) await move(path, join(bin, String(index)))
    this.#delete(bin)
  }

  /** Deletes what an earlier run left. Call it before anything is taken. */
  empty(): void {
    for (const bin of childrenOf(folderFor(this.parts.host, 'trash'))) this.#delete(bin)
  }

  /** Node's own recursive removal would queue thousands of operations ahead of DSH's, so git does the bulk. */
  #delete(bin: string): void {
    const { host, problems } = this.parts
    // This git reads only the configuration that it has just made, and a sandbox on Windows would first walk the bin.
    const git = new Git(host, { cwd: bin, writable: bin, hasFullAccess: true, programs: async () => NO_PROGRAMS })
    const due = sleep(HEAD_START_MS, undefined, { ref: false })
    const deleting = this.#oneAtATime.run('', async () => {
      await due
      await remove(join(bin, '.git'))
      await git.run('init', '--quiet', '--template=')
      await git.with({ gitDir: join(bin, '.git') }).ask('clean', '-ffdxq')
      await remove(bin)
    })
    problems.detach('Deleting a checkout', deleting)
  }
}
