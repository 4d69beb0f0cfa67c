// What a command waits for in the repositories that the record of changes cannot cover whole.
//
// The set-up: each of the repositories that the record cannot cover whole, with DSH's own card of changed files off,
// since that stages the whole tree.
//
// The figures: a command that appends to a file, with a 300 ms model (8 samples).
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { withoutRows } from '../rig/doctor.ts'
import { Caller, type Measure, type Row, Samples } from './measure.ts'

const MODEL_MS = 300
const START = 'git init -q; echo a > a; git add a; git -c user.name=T -c user.email=t@localhost commit -qm A'

/** Each case has the script that makes its workspace, and what `/changes` must then say. The home folder comes last. */
const CASES: Record<string, [script: string, gap: RegExp]> = {
  '100,000 untracked files': [
    `${START}; for d in $(seq 1000); do mkdir -p deps/$d; (cd deps/$d; seq 100 | xargs touch); done`,
    /files are untracked/,
  ],
  'a file of 5 GB': [`${START}; truncate -s 5G big`, /larger than 10 MB/],
  'a git that fails': ['echo broken > .git', /Git cannot be run/],
  'a repository at the home folder, with those files': ['cd ..; git init -q', /whole home folder/],
}

export const limits: Measure = async start => {
  // DSH's own card of changed files stages the whole work tree at each turn, which would hide the plugin's share.
  const rows = withoutRows('workspace-changes')
  const rigs = [await start({ rows }), await start({ rows, install: false })]
  const results: Row[] = []
  for (const [n, [what, [script, gap]]] of Object.entries(CASES).entries()) {
    const sessions = []
    for (const rig of rigs) {
      mkdirSync(rig.path(`case-${n}`))
      execFileSync('sh', ['-ec', script], { cwd: rig.path(`case-${n}`), env: { PATH: process.env.PATH } })
      sessions.push(await rig.session({ workspace: `case-${n}` }))
    }
    const callers: Caller[] = []
    const step = (side: number) => async () => {
      callers[side] ??= await Caller.in(sessions[side])
      await sleep(MODEL_MS)
      const command = `F=a; echo ${Math.random()} >> $F`
      return MODEL_MS + (await callers[side].call('bash', { command, description: 'Run a command' })).ms
    }
    const [first, later] = [new Samples<'ours' | 'bare'>(), new Samples<'ours' | 'bare'>()]
    await first.take(1, { ours: step(0), bare: step(1) })
    await later.take(8, { ours: step(0), bare: step(1) })
    results.push(
      { what: `the first writing step, ${what} / without the plugin`, ...first.compare('ours', 'bare') },
      { what: `a later one, ${what} / without the plugin`, ...later.compare('ours', 'bare'), limit: 1.05 },
    )
    for (const caller of callers) caller.end()
    assert.match((await sessions[0].command('/changes')).text, gap)
  }
  return results
}
