import assert from 'node:assert/strict'
import { test } from 'node:test'
import { endingOf, filesChangedBy, jobEndingOf } from '../../src/log/effects.ts'

for (const [output, ended] of [
  ['', 'exit 0'],
  ['3 tests failed', 'exit 0'],
  ['oops\n[exit code: 3]', 'exit 3'],
  ['[exit code: 0]\n[exit code: 1]', 'exit 1'],
  ['it printed [exit code: 1] once', 'exit 0'],
  ['[exit code: 1]\na\nb\nc', 'exit 0'],
  ['a\n[exit code: 2]\n\n(Omitted 9 bytes. Full formatted result stored at: /spill/1.txt. Read it.)', 'exit 2'],
  ['[timed out after 200ms]\n[killed by signal: SIGTERM]', 'timed out'],
  ['Your command timed out after 300 seconds', 'timed out'],
  ['[killed by signal: SIGKILL]', 'killed'],
  ['[shell exited: code 7]\nThe shell was reset.', 'exit 7'],
  ['half\n[stopped: the user stopped it]', 'stopped'],
  ['[stopped: the user stopped it]\n[killed by signal: SIGTERM]', 'stopped'],
  ['[timed out after 200ms]', 'timed out'],
  ['3 passed\n[still running after 120000ms; moved to background job bash-1a2b]', 'running in the background'],
  ['[still running after 1ms; moved to background job bash-1]\n[exit code: 1]', 'exit 1'],
  ['[shell exited]', 'unknown'],
  ['started background job bash-1', 'running in the background'],
  ['started background job bash-1\n[exit code: 1]', 'exit 1'],
]) {
  test(`a command whose result is ${JSON.stringify(output)} ended as ${ended}`, () =>
    assert.equal(endingOf(output), ended))
}

for (const [text, ended] of [
  ['[status: completed, exit code: 0]', 'exit 0'],
  ['[status: completed, exit code: 0]\n[status: completed, exit code: 2]', 'exit 2'],
  ['[status: completed]', 'unknown'],
  ['[status: killed, signal: SIGTERM]', 'killed'],
  ['[status: completed, exit code: 0]\n[status: running]', undefined],
  ['no status', undefined],
]) {
  test(`a job whose text is ${JSON.stringify(text)} ended as ${ended}`, () => assert.equal(jobEndingOf(text), ended))
}

for (const [line, ended, output, changed] of [
  ['touch a && rm b', 'exit 0', '', ['/w/a', '/w/b']],
  ['touch a && rm b', 'exit 1', '', ['/w/a']],
  ['touch a && rm b', 'exit 1', '[sandbox: file access denied]', []],
] as const) {
  test(`"${line}" with ${ended} ${output} changed ${changed.length} file(s)`, () => {
    assert.deepEqual(filesChangedBy({ line, cwd: '/w', ended }, output), changed)
  })
}
