import assert from 'node:assert/strict'
import { test } from 'node:test'
import { evidenceOf } from '../../src/work/reports/evidence.ts'
import type { Call } from '../../src/sessions/log/facts.ts'
import { exited } from '../../src/sessions/log/endings.ts'
import { toModel } from '../../src/wording/say.ts'

const base = { id: 'c', seq: 0, time: 0, status: 'completed', args: undefined, changed: [] } as const
const ran = (line: string, ended = exited(0)): Call => ({ ...base, name: 'bash', command: { line, cwd: '/w', ended } })
const wrote = (path: string): Call => ({ ...base, name: 'write', changed: [path] })
const evidence = (calls: Call[]) => evidenceOf(calls, '/w', text => text.replace('hush', '[masked]'))

for (const [what, calls, findings] of [
  ['no call', [], [/^Nothing ran/]],
  ['a command that was refused', [ran('npm test', { code: 'did-not-run' })], [/^Nothing ran/]],
  ['a passing run after the edits', [wrote('/w/a'), ran('npm test')], []],
  ['a failure that was then fixed', [ran('npm test', exited(1)), wrote('/w/a'), ran('npm test')], []],
  ['a run with a Chinese name', [wrote('/w/a'), ran('make 测试')], []],
  ['a failing run', [ran('pytest -q', exited(1))], [/`pytest -q` failed \(exit 1\)/]],
  ['a run that timed out', [ran('cargo test', { code: 'timed-out' })], [/failed \(timed out\)/]],
  ['a run whose ending is not known', [ran('npm test', { code: 'unknown' })], [/does not count as passed/]],
  ['a run that was stopped', [ran('npm test', { code: 'stopped' })], [/did not get to its end \(stopped\)/]],
  ['a run that a signal ended', [ran('npm test', exited(143))], [/did not get to its end \(exit 143\)/]],
  [
    'PowerShell',
    [{ ...base, name: 'pwsh', command: { line: 'npm test; $?', ended: exited(0), unread: true } }],
    [/PowerShell that is not read/],
  ],
  ['a failing run and then an echo', [ran('npm test', exited(1)), ran('echo tests pass')], [/`npm test` failed/]],
  ['a narrower run after a failing one', [ran('npm test', exited(1)), ran('npm test -- a')], [/`npm test` failed/]],
  ['a last command that failed', [ran('npm test'), ran('npm run build', exited(2))], [/`npm run build` failed/]],
  ['a search that found nothing before the tests', [ran('grep x a', exited(1)), ran('npm test')], []],
  [
    'an edit after the run',
    [ran('go test ./...'), wrote('/w/a'), ran('ls')],
    [/^Files changed after the last run: a\./],
  ],
  ['a run piped into tail', [ran('npm test | tail')], [/not of the tests/]],
  ['a run whose failure is swallowed', [ran('npm test || true')], [/not of the tests/]],
  ['a piped run under pipefail', [ran('set -o pipefail; npm test | tail')], []],
  ['reading the tests', [ran('cat test/a.test.ts'), ran('npm install jest')], [/^None of .* looks like a test run/]],
  ['asking a runner for its version', [ran('pytest --version'), ran('jest --help')], [/looks like a test run/]],
  ['a word that only contains "test"', [ran('node latest.js')], [/looks like a test run/]],
  ['a server', [ran('npm test'), ran('npm start', { code: 'in-background' })], [/`npm start` is still running/]],
] as [string, Call[], RegExp[]][]) {
  test(`findings for ${what}`, () => {
    const found = evidence(calls)
    assert.equal(found.verdict, 'unchecked')
    assert.equal(found.findings.length, findings.length, JSON.stringify(found.findings))
    findings.forEach((finding, index) => assert.match(toModel(found.findings[index]), finding))
  })
}

test('files are listed once, relative to the workspace where they lie in it, and masked', () => {
  const calls = [wrote('/w/a'), wrote('/w2/b'), wrote('/w/a'), wrote('/w/hush'), ran('test.sh hush', exited(1))]
  assert.deepEqual(evidence(calls).files_changed, ['a', '/w2/b', '[masked]'])
  assert.doesNotMatch(JSON.stringify(evidence(calls)), /hush/)
})

test('long lists are bounded, keep the last commands, and say how much is left out', () => {
  const calls = Array.from({ length: 40 }, (_, index) => [wrote(`/w/${index}`), ran(`step ${index}`)]).flat()
  const { files_changed, files_changed_more, commands, commands_more } = evidence(calls)
  assert.deepEqual([files_changed.length, files_changed_more, commands.length, commands_more], [30, 10, 15, 25])
  assert.equal(commands.at(-1).command, 'step 39')
})
