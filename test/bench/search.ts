// A Leader's search of a repository with 500 or 50,000 files of 60 lines, against `git grep` in a terminal. Each side has
// 15 samples of each pattern.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { repository } from '../rig/claims.ts'
import { put } from '../rig/rig.ts'
import { sandboxedLeader } from '../rig/tasks.ts'
import { Caller, type Measure, type Row, Samples } from './measure.ts'

const ROUNDS = 15

/** Each pattern has the option with which a person would give it to git. */
const PATTERNS = [
  ['a rare word', 'handler77_3(', '-F', 'handler77_3\\('],
  ['a word in every file', 'export', '-F', 'export'],
  ['a regular expression', 'function handler[0-9]+7_1[0-9]\\(', '-E', 'function handler\\d+7_1\\d\\('],
]

const sourceOf = (n: number) =>
  Array.from(
    { length: 20 },
    (_, line) => `export function handler${n}_${line}(request) {\n  return request.body[${line}]\n}\n`,
  ).join('')

export const search: Measure = async start => {
  const rows: Row[] = []
  for (const files of [500, 50_000]) {
    const rig = await start()
    for (let n = 0; n < files; n++) put(rig.path('project', `src/part${n % 250}/module${n}.js`), sourceOf(n))
    repository(rig, {})
    for (const [what, byHand, option, pattern] of PATTERNS) {
      const caller = await Caller.in(await sandboxedLeader(rig))
      const samples = new Samples<'tool' | 'git'>()
      await samples.take(ROUNDS, {
        async tool() {
          const { ms, result } = await caller.call('read_workspace', { workspace_id: 'project', pattern })
          assert.match(result, /function handler/)
          return ms
        },
        async git() {
          const began = performance.now()
          const { status } = spawnSync('git', ['grep', '-n', option, byHand], {
            cwd: rig.path('project'),
            stdio: 'ignore',
          })
          assert.equal(status, 0)
          return performance.now() - began
        },
      })
      caller.end()
      const limit = files === 50_000 ? 1.5 : undefined
      rows.push({
        what: `read_workspace, ${what} in ${files.toLocaleString('en')} files / git grep`,
        ...samples.compare('tool', 'git'),
        limit,
      })
    }
    await rig.dsh.stop()
  }
  return rows
}
