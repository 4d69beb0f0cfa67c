import assert from 'node:assert/strict'
import { test } from 'node:test'
import { commandOf, filesChangedBy } from '../../src/sessions/log/effects.ts'
import { endingOfJob, endingOfText, exited } from '../../src/sessions/log/endings.ts'
import { hasSideEffects } from '../../src/sessions/log/side-effects.ts'
import { toModel } from '../../src/wording/say.ts'

const RESET = '\nThe persistent bash shell was reset; the next call starts afresh.'

for (const [output, ended] of [
  ['', 'exit 0'],
  ['3 tests failed', 'exit 0'],
  ['[1, 2]\n', 'exit 0'],
  ['oops\n[exit code: 3]', 'exit 3'],
  ['[exit code: 0]\n[exit code: 1]', 'exit 1'],
  ['it printed [exit code: 1] once', 'exit 0'],
  ['[exit code: 1]\na\nb\nc', 'exit 0'],
  ['a\n[exit code: 2]\n\n(Omitted 9 bytes. Full formatted result stored at: /spill/1.txt. Read it.)', 'exit 2'],
  ['[timed out after 200ms]\n[killed by signal: SIGTERM]', 'timed out'],
  ['[timed out after 200ms]\n[exit code: 0]', 'timed out'],
  [`Your command timed out after 300 seconds\n[Command timed out or OOM]${RESET}`, 'timed out'],
  ['[killed by signal: SIGKILL]', 'killed'],
  [`[shell exited: code 7]${RESET}`, 'exit 7'],
  ['half\n[stopped: the user stopped it]', 'stopped'],
  ['[stopped: the user stopped it]\n[killed by signal: SIGTERM]', 'stopped'],
  ['1 failed\n[Command finished with exit code 1]', 'exit 1'],
  ['[Command finished with exit code 0]\n[Command finished with exit code 2]', 'exit 2'],
  ['[shell exited]', 'unknown'],
  ['3 passed\n[process ended with status 1]', 'unknown'],
  ['3 passed\n[still running after 9ms; moved to background job bash-1]\nThe command keeps running.', 'unknown'],
  ['started background job bash-1', 'unknown'],
]) {
  test(`a command whose result is ${JSON.stringify(output)} ended as ${ended}`, () =>
    assert.equal(toModel(endingOfText(output, true)), ended))
}

test('without a marker, a tool that is not known to mark failures has an unknown ending', () => {
  assert.equal(toModel(endingOfText('Exit status 1', false)), 'unknown')
  assert.equal(toModel(endingOfText('ok\n[Command finished with exit code 0]', false)), 'exit 0')
})

for (const [status, cause, detail, ended] of [
  ['completed', 'producer', 'exit code: 0', 'exit 0'],
  ['completed', 'producer', 'exit code: 2; [sandbox: file access denied]', 'exit 2'],
  ['completed', 'producer', 'exit code: 1; [sandbox: the runner failed — the command did not run]', 'did not run'],
  ['completed', 'producer', undefined, 'unknown'],
  ['completed', 'producer', 'status 1', 'unknown'],
  ['succeeded', 'producer', 'exit code: 0', 'unknown'],
  ['killed', 'producer', 'signal: SIGTERM', 'killed'],
  ['killed', 'kill', 'signal: SIGTERM', 'stopped'],
  ['killed', 'teardown', 'signal: SIGTERM', 'interrupted'],
  ['failed', 'producer', 'spawn failed', 'did not run'],
]) {
  test(`a job that is ${status} by ${cause} with "${detail}" ended as ${ended}`, () =>
    assert.equal(toModel(endingOfJob({ status, cause, detail })), ended))
}

test('PowerShell is read only where bash would read it alike', () => {
  const changedBy = (command: string) =>
    filesChangedBy({ ...commandOf('pwsh', { command }, '/w'), ended: exited(0) }, '')
  assert.deepEqual([changedBy('rm src/a.ts'), changedBy('rm src\\a.ts')], [['/w/src/a.ts'], []])
  assert.equal(hasSideEffects('pwsh', { command: 'git status' }), false)
  assert.equal(hasSideEffects('pwsh', { command: 'echo ‘a’ <# #> ; Remove-Item a' }), true)
})

for (const [line, exitCode, output, changed] of [
  ['touch a && rm b', 0, '', ['/w/a', '/w/b']],
  ['touch a && rm b', 1, '', ['/w/a']],
  ['touch a && rm b', 1, '[sandbox: file access denied]', []],
] as const) {
  test(`"${line}" with exit ${exitCode} ${output} changed ${changed.length} file(s)`, () => {
    assert.deepEqual(filesChangedBy({ line, cwd: '/w', ended: exited(exitCode) }, output), changed)
  })
}
