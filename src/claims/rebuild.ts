/** Automatic claims live in memory. After a restart they are read again from the logs and the record of unfinished work. */
import { join } from 'node:path'
import type { ChangeParts } from '../changes/parts.ts'
import { writtenAreas } from '../disk/area.ts'
import { expandGlob } from '../disk/expand.ts'
import type { Claim, Line } from '../ledger/schema.ts'
import { isUnderWay } from '../ledger/task.ts'
import { historyOf } from '../sessions/lines/history.ts'
import { filesWritten } from '../sessions/log/effects.ts'
import type { Facts } from '../sessions/log/facts.ts'
import { delegates } from '../sessions/log/side-effects.ts'
import { Pace } from '../util/pace.ts'

type Parts = Pick<ChangeParts, 'ledger' | 'reader' | 'lines' | 'directory' | 'changes'>

interface FileWrite {
  readonly path: string
  readonly at: number
}

async function writesSince(parts: Parts, facts: Facts, since: number): Promise<FileWrite[]> {
  const calls = facts.turns.flatMap(turn => (turn.inherited ? [] : turn.calls.filter(call => call.time >= since)))
  // A call that was cut off still has its arguments, and may have written.
  const writes = calls.flatMap(call =>
    [...call.changed.flatMap(expandGlob), ...filesWritten(call.name, call.args, call.cwd)].map(path => ({
      path,
      at: call.time,
    })),
  )
  if (!calls.some(call => delegates(call.name))) return writes
  for (const child of await parts.directory.subagentsOf(facts.header.id, since)) {
    const theirs = await parts.reader.read(child)
    if (theirs) writes.push(...(await writesSince(parts, theirs, since)))
  }
  return writes
}

/**
 * Finds when the line's unfinished work began: with its task, or else with the last turn that the person or mail
 * started.
 */
function workBegan(logs: readonly Facts[], brief: string | undefined): number {
  const taken = logs.map(facts => facts.mail.get(brief ?? '')).find(Boolean)
  if (taken) return taken.time
  const turns = logs.flatMap(facts => facts.turns)
  const first = turns.findLast((turn, index) => {
    const carriesOn = turn.inputs.some(
      input =>
        input.opens &&
        (input.author === 'background' || input.author === 'reminder' || /^(continue|handoff)-/.test(input.id)),
    )
    return turn.inputs.length > 0 && !carriesOn && turns[index - 1]?.end?.kind !== 'interrupted'
  })
  return first?.startedAt ?? 0
}

/** A subagent or a job can outlast later turns. Its work began with the turn that started it. */
function backgroundBegan(logs: readonly Facts[], line: Line | undefined): number {
  const since = line?.unsettled?.backgroundSince ?? line?.interrupted?.backgroundSince
  if (since === undefined) return Infinity
  return logs.flatMap(facts => facts.turns).findLast(turn => turn.startedAt <= since)?.startedAt ?? since
}

/** The record also has what programs wrote, which no log shows. */
async function recordedSince({ changes }: Parts, line: string, since: number): Promise<FileWrite[]> {
  const folders = (await changes.folders()).filter(folder => folder.concerns([line]))
  // What a command was writing as DSH was killed is found only by a look.
  await Promise.all(folders.filter(({ store }) => store.calls.length > 0).map(folder => folder.refresh()))
  return folders.flatMap(({ root, store }) =>
    store.history
      .all()
      .filter(({ by, at, state }) => state === 'open' && at >= since && by.join() === line)
      .map(({ path, at }) => ({ path: join(root, path), at })),
  )
}

/** Returns the claims with the newest write first, so that the later writer wins where two lines wrote one file. */
export async function claimsInLogs(parts: Parts): Promise<Claim[]> {
  const { lines, tasks, mail } = parts.ledger.data
  const briefs = new Map(tasks.filter(isUnderWay).map(task => [task.worker, task.briefs[0]]))
  const unfinished = new Set([
    ...lines.filter(line => line.interrupted || line.unsettled || line.moving).map(line => line.id),
    ...mail.filter(each => each.mode === 'first').map(each => each.to),
    ...briefs.keys(),
  ])
  const [claims, pace] = [[] as Claim[], new Pace()]
  for (const line of unfinished) {
    const logs = await historyOf(parts, line)
    const since = Math.min(workBegan(logs, briefs.get(line)), backgroundBegan(logs, parts.lines.record(line)))
    const logged = await Promise.all(logs.map(facts => writesSince(parts, facts, since)))
    for (const { path, at } of [...logged.flat(), ...(await recordedSince(parts, line, since))]) {
      const [area] = writtenAreas(path, true)
      if (area && !area.folder) claims.push({ ...area, line, kind: 'auto', at })
      if (pace.isDue) await pace.rest()
    }
  }
  return claims.sort((a, b) => b.at - a.at)
}
