// Which failures lie with the machine, and which with the work.
import assert from 'node:assert/strict'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { requireRunnable } from '../../src/checkouts/cannot-run.ts'

const home = realpathSync(mkdtempSync(join(tmpdir(), 'cannot-run-')))
after(() => rmSync(home, { recursive: true }))

const CASES: [command: string, output: string, why: string | undefined, sandbox?: string][] = [
  ['cd app && uv run pytest', 'bash: line 1: uv: command not found', 'not-installed'],
  ['go test ./...', 'sh: 1: go: not found', 'not-installed'],
  ['mvn test', "The term 'mvn' is not recognized as the name of a cmdlet", 'not-installed'],
  ['npm test', 'sh: 1: vitest: not found', undefined],
  ['./check.sh', 'bash: line 1: ./check.sh: No such file or directory', undefined],
  ['node --test', 'Error: spawn EPERM', 'sandbox'],
  ['node --test', 'Error: spawn EPERM', undefined, 'danger-full-access'],
  ['pytest', "PermissionError: [WinError 5] Access is denied: 'C:\\Temp\\pytest'", 'sandbox'],
  ['npm test', "Error: EACCES: permission denied, mkdir '/home/me/.cache/x'", 'sandbox'],
  ['cargo test', 'Caused by:\n  Read-only file system (os error 30)', 'sandbox'],
  ['npm test', "AssertionError: expected 'Permission denied' to be 'ok'", undefined],
  ['sh check.sh', `sh: 1: ${home}/coordination-suite/checkouts/a/b/app/run: Permission denied`, undefined],
]

for (const [command, output, why, sandbox = 'workspace-write'] of CASES) {
  test(`${JSON.stringify(output)} from \`${command}\` in ${sandbox} is ${why ?? "the work's failure"}`, async () => {
    const run = { passed: false, ended: { code: 'exited', params: { exitCode: 1 } }, output } as const
    const refusal = await requireRunnable('check', command, run, { host: { home }, sandbox } as any).catch(
      error => error,
    )
    assert.equal(refusal?.reason.params.why, why)
  })
}
