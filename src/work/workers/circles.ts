/** Tells a session that goes round in a circle from one that makes progress with the same calls. */
import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { stampOf } from '../../disk/files.ts'
import { statusOfFiles } from '../../disk/git/changes.ts'
import { Git } from '../../disk/git/git.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { Host, LiveSession } from '../../host/port.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { type Circle, circleIn } from '../../sessions/log/repeats.ts'
import { inThread } from '../../checkouts/files-thread/index.ts'

/** DSH sends its last reminder at the eighth call, and that gets four more rounds to work. */
const ROUNDS_BEFORE_WATCHING = 8
const ROUNDS_WATCHED = 4

const FILES_READ = 200
const LARGEST_READ = 1_000_000

/** This is what the disk held at the end of a round. */
const watched = new WeakMap<Facts, { readonly disk: string; readonly rounds: number }>()

/** A file is read where that is cheap, because writing the same text again is no change. */
async function stateOfDisk(host: Host, cwd: string): Promise<string> {
  const git = new Git(host, { cwd })
  const [top, head] = await Promise.all([git.ask('rev-parse', '--show-toplevel'), git.ask('rev-parse', 'HEAD')])
  if (!top) return (await inThread('digest', [cwd], { skips: /\/node_modules$/ })).digest
  const states = (await statusOfFiles(git)).map(async ({ path }, index) => {
    const [file, entry] = [join(top, path), entryAt(join(top, path))]
    const isRead = index < FILES_READ && entry?.isFile() && entry.size <= LARGEST_READ
    return [path, isRead ? hash('sha1', await readFile(file)) : stampOf(file)]
  })
  return hash('sha1', JSON.stringify([head, await Promise.all(states)]))
}

function polls({ calls }: Circle, session: LiveSession): boolean {
  const waits = calls.some(
    ({ name, args }) => /^(?:job_|list_agents$|wait)/.test(name) || /\b(?:sleep|tail)\b/i.test(Object(args).command),
  )
  return waits && session.background().length > 0
}

/** Call this before each step. It gives the circle once that has gone on for too long with no change on disk. */
export async function circleOf(host: Host, session: LiveSession, facts: Facts): Promise<Circle | undefined> {
  const circle = circleIn(facts.repeats, ROUNDS_BEFORE_WATCHING)
  if (!circle || polls(circle, session)) return void watched.delete(facts)
  const before = watched.get(facts)
  const rounds = circle.rounds - (before?.rounds ?? Infinity)
  if (rounds >= 0 && (rounds < ROUNDS_WATCHED || !Number.isInteger(Number(rounds.toFixed(6))))) return undefined
  const disk = await stateOfDisk(host, facts.cwd ?? '/')
  watched.set(facts, { disk, rounds: circle.rounds })
  return rounds >= 0 && disk === before?.disk ? circle : undefined
}
