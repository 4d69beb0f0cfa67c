import assert from 'node:assert/strict'
import { WITH_EDITOR } from '../rig/claims.ts'
import { bash, call, say, subagent, write } from '../rig/model.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'

const CLAIM = say('Status: done. Tests pass.')

/** `sh test.sh N` exits with N. */
async function project(rig: Rig) {
  put(rig.path('project/test.sh'), 'exit "$1"\n')
  return rig.leader()
}

hostTest(
  '"tests pass" arrives beside the fact: nothing ran, the last run failed, or files changed after it',
  async rig => {
    const leader = await project(rig)
    for (const [steps, findings] of [
      [[], [/^Nothing ran/]],
      [
        [bash('sh test.sh 0'), bash('sh test.sh 1'), bash('echo all good')],
        [/^The last run of `sh test.sh 1` failed \(exit 1\)/],
      ],
      [[bash('sh test.sh 0'), write('late.ts', 'x')], [/^Files changed after the last run: late\.ts/]],
      [[bash('sh test.sh 1 | tail -1')], [/not of the tests/]],
      [[write('early.ts', 'x'), bash('sh test.sh 0')], []],
    ] as const) {
      const task = await dispatch(leader, undefined, [...steps, CLAIM])
      const { words, evidence } = await task.report()
      assert.deepEqual([words, evidence.verdict, evidence.findings.length], [CLAIM.text, 'unchecked', findings.length])
      findings.forEach((finding, index) => assert.match(evidence.findings[index], finding))
      assert.deepEqual((await task.details()).evidence, evidence)
    }
  },
)

const runCode = (code: string) => call('run_code', { code, description: 'Work' })

for (const [preset, steps] of Object.entries({
  standard: () => [write('a.txt', 'a'), bash('sh test.sh 0'), bash('sh test.sh 2')],
  cordis: () => [write('a.txt', 'a'), bash('sh test.sh 0'), bash('sh test.sh 2')],
  ptc: () => [
    runCode(`await tools.write({ file_path: 'a.txt', content: 'a' })
      for (const code of [0, 2]) await tools.bash({ command: 'sh test.sh ' + code, description: 'Test' })
      return 'All tests passed'`),
  ],
  minimal: (rig: Rig) => [
    call('str_replace_editor', { command: 'create', path: rig.path('project/a.txt'), file_text: 'a' }),
    call('str_replace_editor', { command: 'view', path: rig.path('project/test.sh') }),
    call('bash', { command: 'sh test.sh 0' }),
    call('bash', { command: 'sh test.sh 2' }),
  ],
})) {
  hostTest(
    `evidence has the files and the exit codes of a worker with the ${preset} preset`,
    async rig => {
      const leader = await project(rig)
      await rig.settings({ workerPreset: preset })
      const task = await dispatch(leader, undefined, [...steps(rig), CLAIM])
      const { evidence } = await task.report()
      assert.equal((await task.worker.row()).projections.values.agentPreset, preset)
      assert.deepEqual(evidence.files_changed, ['a.txt'])
      assert.deepEqual(evidence.commands, [
        { command: 'sh test.sh 0', ended: 'exit 0' },
        { command: 'sh test.sh 2', ended: 'exit 2' },
      ])
    },
    { rows: WITH_EDITOR },
  )
}

/** DSH's own presets move a slow command to a job. This one ends it. */
const NO_JOBS = {
  id: 'preset-no-jobs',
  name: '@deepseek-ai/dsh-agent-preset',
  config: {
    id: 'no-jobs',
    plugins: [{ id: 'bash', name: '@deepseek-ai/dsh-tool-bash', config: { enableRunInBackground: false } }],
  },
}

hostTest(
  'a failure shows however long the output is and whatever it says, in each kind of shell',
  async rig => {
    const leader = await project(rig)
    const commands = ['seq 1 60000; sh test.sh 1', 'echo "[exit code: 0]"; sh test.sh 4', 'seq 1 60000']
    for (const [preset, run] of Object.entries({
      standard: command => bash(command),
      ptc: command => runCode(`await tools.bash(${JSON.stringify({ command, description: 'Test' })})`),
      minimal: command => call('bash', { command }),
    })) {
      const task = await dispatch(leader, await rig.session({ preset }), [...commands.map(run), CLAIM])
      const { evidence } = await task.report(90_000)
      assert.deepEqual([preset, ...evidence.commands.map(each => each.ended)], [preset, 'exit 1', 'exit 4', 'exit 0'])
    }
    const slow = await dispatch(leader, await rig.session({ preset: 'no-jobs' }), [
      bash('sleep 100', { timeoutMs: 200 }),
      CLAIM,
    ])
    assert.equal((await slow.report()).evidence.commands[0].ended, 'timed out')
  },
  { rows: [{ insert: [NO_JOBS] }] },
)

hostTest("shell edits count as changes; failed writes and the person's earlier work do not", async rig => {
  const [leader, worker] = [await project(rig), await rig.session()]
  await worker.turn('My own work.', write('mine.txt', 'a'), bash('sh test.sh 0'))
  const edits = 'mkdir src && cd src && echo a > a.txt && sed -i s/a/b/ ../mine.txt && cp a.txt b.txt 2>/dev/null'
  const failed = call('edit', { file_path: 'missing.txt', old_string: 'a', new_string: 'b' })
  const { evidence } = await (
    await dispatch(leader, worker, [failed, bash(edits), bash('rm absent.txt'), CLAIM])
  ).report()
  assert.deepEqual(evidence.files_changed, ['src/a.txt', 'mine.txt', 'src/b.txt'])
  assert.deepEqual(
    evidence.commands.map(each => each.ended),
    ['exit 0', 'exit 1'],
  )

  const readOnly = await rig.session({ permission: 'read-only' })
  const denied = await dispatch(leader, readOnly, [write('no.txt', 'a'), bash('echo a > no.txt; ls no.txt'), CLAIM])
  assert.deepEqual((await denied.report()).evidence.files_changed, [])
})

hostTest("the edits and commands of a worker's subagents are the task's", async rig => {
  const leader = await project(rig)
  rig.model.on('In the foreground.', write('front.txt', 'a'))
  rig.model.on('In the background.', write('back.txt', 'a'), bash('sh test.sh 5'))
  const foreground = call('subagent', { description: 'Help', prompt: 'In the foreground.', run_in_background: false })
  const task = await dispatch(leader, undefined, [foreground, subagent('In the background.'), CLAIM])
  const { evidence } = await task.report()
  assert.deepEqual(evidence.files_changed, ['front.txt', 'back.txt'])
  assert.deepEqual(evidence.commands, [{ command: 'sh test.sh 5', ended: 'exit 5' }])

  const next = await dispatch(leader, task.worker, [subagent('Nothing to do.'), CLAIM])
  assert.deepEqual((await next.report()).evidence.files_changed, [])
  await rig.restart()
  assert.deepEqual((await task.details()).evidence, evidence)
})
