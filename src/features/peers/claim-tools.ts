import * as v from 'valibot'
import { describeForAgent } from '../../claims/describe.ts'
import type { ClaimParts } from '../../claims/parts.ts'
import { nameOf, overlap, parseArea } from '../../disk/area.ts'
import type { Area } from '../../ledger/fields.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { pathList, text } from '../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../runtime/tools/tool.ts'
import type { Caller } from '../../sessions/calls.ts'
import { currentMask } from '../../util/mask.ts'
import { oneLine } from '../../util/text.ts'

const LISTED = 20
const MAX_CLAIMS_PER_LINE = 1000

function areasOf(paths: readonly string[], { cwd }: Caller): Area[] {
  if (cwd === undefined) throw new Refusal('This session has no working directory, so it cannot claim files.')
  return paths.map(path => parseArea(path, cwd))
}

export function claimFilesTool(
  parts: Pick<ClaimParts, 'host' | 'settings' | 'ledger' | 'lines' | 'directory' | 'ownership'>,
): Tool {
  const { host, ledger } = parts
  return defineTool({
    name: 'claim_files',
    description:
      'Keep other sessions from writing to paths until you release them. All or none. Files you write are held for your turn anyway.',
    input: v.strictObject({
      paths: pathList('Files, folders or globs (* ? ** {a,b})'),
      purpose: text(200, 'One line that peers see'),
    }),
    async run({ paths, purpose }, caller) {
      const areas = areasOf(paths, caller)
      const mask = await currentMask(host)
      const { claims, queue } = await parts.ownership
      if (ledger.data.claims.filter(claim => claim.line === caller.line).length + areas.length > MAX_CLAIMS_PER_LINE) {
        throw new Refusal(
          `One session can hold ${MAX_CLAIMS_PER_LINE} claims. Release some, or claim folders in place of files.`,
        )
      }
      queue.advance()
      const held = claims.against(caller.line, areas)
      if (held.length === 0) {
        // A worker's claim ends with its task, because nobody would wake the worker to release it after its report.
        const task = ledger.data.tasks.find(each => each.worker === caller.line && each.state.kind === 'running')
        const terms = {
          line: caller.line,
          kind: 'explicit',
          for: task?.id,
          purpose: oneLine(mask(purpose), 200),
          at: host.clock.now(),
        } as const
        await ledger.update(write => claims.acquire(write, areas, terms))
        return { granted: true, conflicts: [] }
      }
      const conflicts = await Promise.all(
        held.slice(0, LISTED).map(claim => describeForAgent(parts, claim, caller.cwd, caller)),
      )
      return {
        granted: false,
        conflicts,
        omitted: held.length - conflicts.length,
        note: 'Nothing was claimed. Message the holder, or work on other files.',
      }
    },
  })
}

export function releaseFilesTool(parts: Pick<ClaimParts, 'ledger' | 'activity' | 'ownership'>): Tool {
  const { ledger, activity } = parts
  return defineTool({
    name: 'release_files',
    description: 'Give up claims, and your place in the queue for them.',
    input: v.strictObject({ paths: v.optional(pathList('Default: all of yours')) }),
    async run({ paths }, caller) {
      const areas = paths && areasOf(paths, caller)
      const { claims, queue } = await parts.ownership
      const concerns = (other: Area): boolean => areas?.some(area => overlap(area, other)) ?? true
      const own = claims.inForce(claim => claim.line === caller.line && concerns(claim))
      if (!areas) claims.release(own)
      const released = new Set(areas ? [] : own.map(claim => claim.path))
      for (const area of areas ?? []) {
        const touched = own.filter(claim => overlap(area, claim))
        for (const claim of touched)
          released.add(claim.base.length < area.base.length && !area.globs ? area.path : claim.path)
        claims.release(touched, area)
      }
      queue.leave(queue.waitsOf(caller.line).filter(concerns))
      activity.touch(caller.line)
      if (!(await ledger.flushed())) throw new Refusal('The ledger cannot be written, so the claims stand.')
      const names = [...released].slice(0, LISTED).map(path => nameOf({ path, base: path }, caller.cwd))
      return { released: names, omitted: released.size - names.length }
    },
  })
}
