/**
 * Workers share the files of their dependencies through hard links, so a file that one of them writes in place changes
 * for the others too. This file tells each of them.
 */
import { join } from 'node:path'
import { notesIn } from '../../checkouts/bay.ts'
import { type Edit, editsInStock } from '../../checkouts/stock.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { LiveSession, Remark, ToolCall } from '../../host/port.ts'
import { SIGNATURE } from '../../protocol/envelope.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { hasSideEffects } from '../../sessions/log/side-effects.ts'
import { inertJson, oneLine } from '../../util/text.ts'
import { listOf } from '../../wording/voices.ts'
import type { Using } from '../parts.ts'
import { placeFor } from './confinement.ts'

function remarkOn(paths: readonly string[]): Remark {
  const text =
    `These installed files were written in place, by you or by another worker: ${listOf(fewOf(paths.map(inertJson)))}. ` +
    "The workers' checkouts share installed files, so all of them have that edit. No check has it, and no commit. " +
    `For files of your own as they were installed, delete the folder of dependencies and run the set-up again. ${SIGNATURE}`
  return { text, summary: { code: 'notice-dependency-edited', params: { paths: oneLine(paths.join(', '), 120) } } }
}

export function watchSharedFiles(parts: Using<'host' | 'ledger'>): void {
  const told = new WeakMap<LiveSession, ReadonlySet<string>>()
  /** Calls that end while a stock is being looked through share the look that follows. */
  const looks = new Map<string, { running: Promise<unknown>; next?: Promise<Edit[]> }>()

  function look(bay: string, stock: string): Promise<Edit[]> {
    const present = looks.get(stock)
    if (present) return (present.next ??= present.running.then(() => look(bay, stock)))
    const edits = editsInStock(bay, stock)
    looks.set(stock, { running: Promise.allSettled([edits]).then(() => looks.delete(stock)) })
    return edits
  }

  parts.host.hook('afterTool', async ({ name, args, session }: ToolCall) => {
    const checkout = placeFor(parts, session)?.work.checkout
    const stock = checkout && hasSideEffects(name, args) && notesIn(checkout.bay).installed?.linkedTo
    if (!stock) return undefined
    const shared = (await look(checkout.bay, stock)).filter(
      ({ path, ino }) => entryAt(join(checkout.path, path))?.ino === ino,
    )
    const fresh = shared.filter(({ path, stamp }) => !told.get(session)?.has(`${stamp} ${path}`))
    told.set(session, new Set(shared.map(({ path, stamp }) => `${stamp} ${path}`)))
    return fresh.length > 0 ? remarkOn(fresh.map(({ path }) => path)) : undefined
  })
}
