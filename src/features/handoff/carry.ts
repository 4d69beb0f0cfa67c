/** This file fits a handoff's cargo into its budget of characters. The person's requests have priority. */
import { defuse, named, quote } from '../../protocol/envelope.ts'
import { clipMiddle, inertJson } from '../../util/text.ts'
import type { Cargo, Request } from './cargo.ts'

/** A long request is shortened down to this length before any request is dropped. */
const SHORTEST_PASTE = 240

/**
 * Where the requests have to be shortened anyway, up to this share of the budget goes to the brief, the plan, the todos and the
 * files.
 */
const SHARE_FOR_BRIEF_AND_LISTS = 0.25

export interface Carried {
  readonly text: string
  /** This counts what the text lacks, by kind. It is empty when everything fits. */
  readonly leftOut: Readonly<Record<string, number>>
}

/** The text of a numbered request is already defused. */
interface Numbered extends Request {
  readonly n: number
}

function render({ n, text, question }: Numbered, cap: number): string {
  const answering = question ? ` answering=${named(question)}` : ''
  return `<person-said n="${n}"${answering}>${clipMiddle(text, cap)}</person-said>`
}

function lengthOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0)
}

/** Finds the largest number from `low` to `high` that fits. `low` is assumed to fit. */
function largest(low: number, high: number, fits: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (fits(middle)) low = middle
    else high = middle - 1
  }
  return low
}

/**
 * Chooses the requests that fit when each is at its shortest. The first has priority, then the latest, then the others
 * in order.
 */
function choose(requests: readonly Numbered[], budget: number, shortest: number): Numbered[] {
  const byWorth = [...requests.slice(0, 1), ...requests.slice(1).slice(-1), ...requests.slice(1, -1)]
  let room = budget
  const chosen = byWorth.filter(request => {
    const length = room > 0 ? lengthOf([render(request, shortest)]) : Infinity
    if (length > room) return false
    room -= length
    return true
  })
  return chosen.sort((a, b) => a.n - b.n)
}

function fitRequests(all: readonly Request[], budget: number, reserve: number): { lines: string[]; shortened: number } {
  const shortest = Math.min(SHORTEST_PASTE, Math.floor(budget / 2))
  const chosen = choose(
    all.map((request, index) => ({ ...request, text: defuse(request.text), n: index + 1 })),
    budget,
    shortest,
  )
  const at = (cap: number): string[] => chosen.map(request => render(request, cap))
  const cap =
    lengthOf(at(budget)) <= budget ? budget : largest(shortest, budget, each => lengthOf(at(each)) <= budget - reserve)
  return { lines: at(cap), shortened: chosen.filter(request => request.text.length > cap).length }
}

function listLine(name: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${name}: ${inertJson(items)}`] : []
}

/** The brief and the approved plan are each cut to `cap`. */
function briefLines({ task, plan }: Cargo, cap: number): string[] {
  if (cap === 0) return []
  return [
    ...(task ? [`Your open task ${task.id}, in its Leader's words:`, quote(clipMiddle(task.brief, cap))] : []),
    ...(plan ? ["The plan that the person approved, in the agent's words:", quote(clipMiddle(plan, cap))] : []),
  ]
}

export function carry(cargo: Cargo, budget: number): Carried {
  const lists = [...listLine('open_todos', cargo.todos), ...listLine('changed_files', cargo.files)]
  const briefLength = Math.max(cargo.task?.brief.length ?? 0, cargo.plan?.length ?? 0)
  const reserve = Math.min(lengthOf([...briefLines(cargo, briefLength), ...lists]), budget * SHARE_FOR_BRIEF_AND_LISTS)
  const requests = fitRequests(cargo.requests, budget, reserve)
  const lines = [...requests.lines]
  const fits = (more: readonly string[], reserved = 0): boolean => lengthOf([...lines, ...more]) + reserved <= budget

  const forLists = Math.min(lengthOf(lists), (budget - lengthOf(lines)) * SHARE_FOR_BRIEF_AND_LISTS)
  const briefCap = largest(0, briefLength, cap => fits(briefLines(cargo, cap), forLists))
  lines.push(...briefLines(cargo, briefCap))
  const [todos = 0, files = 0] = (['open_todos', 'changed_files'] as const).map(name => {
    const items = name === 'open_todos' ? cargo.todos : cargo.files
    const count = largest(0, items.length, each => fits(listLine(name, items.slice(0, each))))
    lines.push(...listLine(name, items.slice(0, count)))
    return items.length - count
  })

  const missing = {
    requests: cargo.requests.length - requests.lines.length,
    requests_shortened: requests.shortened,
    brief_characters: (cargo.task?.brief.length ?? 0) - briefCap,
    plan_characters: (cargo.plan?.length ?? 0) - briefCap,
    attachments: cargo.olderAttachments,
    open_todos: todos,
    changed_files: files,
  }
  return {
    text: lines.join('\n'),
    leftOut: Object.fromEntries(Object.entries(missing).filter(([, count]) => count > 0)),
  }
}
