import * as v from 'valibot'
import { Refusal } from '../../protocol/refusal.ts'
import { text } from '../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../runtime/tools/tool.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { currentMask } from '../../util/mask.ts'
import { head } from '../../util/text.ts'
import { handoffCard } from '../../wording/approvals.ts'
import { toPerson } from '../../wording/say.ts'
import { type Cargo, cargoOf, type CargoParts } from './cargo.ts'
import { leftBehindIn } from './left-behind.ts'
import { HANDOFF_TOOL, type Mover } from './mover.ts'
import { pastOf } from './past.ts'
import { checkAgentRequest } from './request.ts'

const PAGE_CHARS = 7000

export function handoffSessionTool(parts: Pick<SessionParts, 'host' | 'settings' | 'lines'>, mover: Mover): Tool {
  const { host, lines } = parts
  return defineTool({
    name: HANDOFF_TOOL,
    description:
      'Move this work to a fresh session and stop here. Use it when asked to, or when your context is nearly full.',
    input: v.strictObject({ note: text(20_000, 'Brief: state of the work, decisions, next step') }),
    async review({ note }, caller) {
      checkAgentRequest(parts, caller.facts, note)
      mover.leftBehind.requireNamed(caller.facts)
      if (lines.record(caller.line)?.toldToHandOff) return undefined
      const mask = await currentMask(host)
      const leftBehind = leftBehindIn(caller.facts, mask).map(toPerson)
      return { kind: 'ask', question: handoffCard(leftBehind, mask(note)) }
    },
    async run({ note }, caller) {
      return { ...(await mover.forAgent(caller.facts, note)), note: 'The work goes on there. This session stops now.' }
    },
  })
}

interface Piece {
  readonly list: 'requests' | 'task_brief' | 'approved_plan' | 'open_todos' | 'changed_files'
  readonly entry: string | object
}

function pagesOf(whole: string): string[] {
  const pages: string[] = []
  for (let rest = whole; rest; rest = rest.slice(pages.at(-1)?.length))
    pages.push(head(rest, PAGE_CHARS) || rest.slice(0, PAGE_CHARS))
  return pages
}

function piecesOf({ requests, task, plan, todos, files }: Cargo): Piece[] {
  const said = requests.flatMap(({ text: words, question }, index) =>
    pagesOf(words).map((page, part, all) => ({
      n: index + 1,
      answering: question,
      part: all.length > 1 ? `${part + 1}/${all.length}` : undefined,
      text: page,
    })),
  )
  const lists = {
    requests: said,
    task_brief: pagesOf(task?.brief ?? ''),
    approved_plan: pagesOf(plan ?? ''),
    open_todos: todos,
    changed_files: files,
  }
  return Object.entries(lists).flatMap(([list, entries]) => entries.map(entry => ({ list, entry }) as Piece))
}

export function readHandoffTool(parts: CargoParts): Tool {
  const offset = v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(0, 'must not be negative'))
  return defineTool({
    name: 'read_handoff',
    description:
      "After a handoff, read all that was handed to you, a page at a time. Only its requests are the person's words.",
    input: v.strictObject({ offset: v.optional(offset, 0) }),
    async run({ offset: start }, caller) {
      const mask = await currentMask(parts.host)
      const earlier = await pastOf(parts, caller.session.header)
      if (earlier.length === 0)
        throw new Refusal('Nothing was handed off to this session, so there is nothing to read.')
      const handedAt = parts.lines.record(caller.line)?.handoffs?.at(-1)?.at
      const pieces = piecesOf(await cargoOf(parts, caller.line, earlier, mask, handedAt))
      if (start > pieces.length) throw new Refusal(`offset is past the end: there are ${pieces.length} entries.`)

      const page: Partial<Record<Piece['list'], unknown[]>> = { requests: [] }
      let next = start
      let size = 0
      for (const { list, entry } of pieces.slice(start)) {
        size += JSON.stringify(entry).length
        if (size > PAGE_CHARS && next > start) break
        page[list] = [...(page[list] ?? []), entry]
        next++
      }
      return { ...page, omitted: pieces.length - next, next_offset: next < pieces.length ? next : null }
    },
  })
}
