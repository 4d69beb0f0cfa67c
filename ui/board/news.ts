/** This file compares the tasks and plans with how they stood when the person last closed the board. */
import * as v from 'valibot'
import type { Sections, WorkView } from '../../src/protocol/views.ts'

export const OUTCOMES = ['failed', 'finished', 'merged'] as const

type Outcome = (typeof OUTCOMES)[number]

export const Look = v.object({
  at: v.number(),
  outcomes: v.record(v.string(), v.string()),
  tokens: v.record(v.string(), v.number()),
})
export type Look = v.InferOutput<typeof Look>

export type News = Readonly<Partial<Record<Outcome, readonly WorkView[]>>> & { readonly tokens: number }

function outcomeOf({ status, merge }: WorkView): Outcome | undefined {
  if (merge?.state === 'merged') return 'merged'
  return status === 'failed' ? 'failed' : status === 'completed' ? 'finished' : undefined
}

/** The time tells work that has ended again from work that had ended before. */
function markOf(work: WorkView): string {
  return `${outcomeOf(work)} ${work.at}`
}

/** A plan stands for its tasks once it has ended. */
function endedIn({ plans = [], tasks = [] }: Partial<Sections>): WorkView[] {
  const running = new Set(plans.flatMap(({ id, open }) => (open ? id : [])))
  return [...plans, ...tasks.filter(({ plan }) => !plan || running.has(plan))].filter(outcomeOf)
}

export function lookAt(sections: Partial<Sections>, at: number): Look {
  const { plans = [], tasks = [], tokens = {} } = sections
  const ended = [...plans, ...tasks].filter(outcomeOf)
  return { at, outcomes: Object.fromEntries(ended.map(work => [work.id, markOf(work)])), tokens }
}

export function newsSince(look: Look, sections: Partial<Sections>): News {
  const changed = endedIn(sections).filter(work => look.outcomes[work.id] !== markOf(work))
  const spent = Object.entries(sections.tokens ?? {}).map(([id, now]) => Math.max(0, now - (look.tokens[id] ?? 0)))
  return {
    ...Object.groupBy(changed, work => outcomeOf(work) ?? 'finished'),
    tokens: spent.reduce((sum, tokens) => sum + tokens, 0),
  }
}
