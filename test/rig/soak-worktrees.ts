// The worktree tasks and the plans of the soak. Task n is scripted to add `made/n` and to delete `old/n`, and to do nothing else.
import assert from 'node:assert/strict'
import { refsOf } from './claims.ts'
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { bash, type Request, say } from './model.ts'
import { put, type Rig } from './rig.ts'

const OLD_FILES = 400

export class WorktreeLoad {
  #dispatched = 0
  #attempts = 0

  constructor(
    readonly rig: Rig,
    readonly workspace: string,
  ) {
    for (let n = 1; n <= OLD_FILES; n++) put(rig.path(workspace, `old/${n}`), `${n}\n`)
    this.#git('init', '--initial-branch=main')
    this.#git('add', '--all')
    this.#git('-c', 'user.name=Test', '-c', 'user.email=test@localhost', 'commit', '--message=Start')
  }

  #git(...args: string[]) {
    const env = { PATH: process.env.PATH, GIT_OPTIONAL_LOCKS: '0' }
    return execFileSync('git', args, {
      cwd: this.rig.path(this.workspace),
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trimEnd()
  }

  get tasks() {
    return this.rig.ledger().tasks.filter(task => task.worktree?.repository === this.rig.path(this.workspace))
  }

  get plans() {
    return (this.rig.ledger().plans ?? []).filter(plan => plan.repository === this.rig.path(this.workspace))
  }

  get unmerged() {
    const alone = this.tasks.filter(task => task.status === 'completed' && !task.plan && !task.worktree.merged)
    return [...this.plans.filter(plan => plan.ended && !plan.merged), ...alone]
  }

  /** Two tasks run side by side, and the check of the third passes only if it has the work of the first. */
  nextPlan() {
    const [a, b, c] = [1, 2, 3]
      .map(() => this.nextOrder())
      .map(({ title, brief, check }) => ({ key: title, title, brief, check }))
    const tasks = [a, b, { ...c, after: [a.key], check: `${c.check} && { ${a.check}; }` }]
    return { title: 'Plan', workspace_id: this.workspace, setup: 'true', tasks }
  }

  nextOrder() {
    const n = ++this.#dispatched
    const check = `touch out.log; test -e made/${n} && ! test -e old/${n}`
    return {
      title: `Change ${n}`,
      brief: `CHANGE ${n}`,
      workspace_id: this.workspace,
      isolation: 'worktree',
      setup: 'true',
      check,
    }
  }

  /** Answers only a worktree's worker. Each attempt has another text, so that none counts as a repeat of a cut-off call. */
  reply({ tools, body, results }: Request) {
    const n = tools.includes('bash') && /> CHANGE (\d+)/.exec(JSON.stringify(body.messages))?.[1]
    if (!n) return undefined
    if (results.join().includes('CHANGED')) return say('Status: done')
    return bash(`mkdir -p made; echo ${n} > made/${n}; rm -f old/${n}; echo CHANGED ${++this.#attempts}`)
  }

  /** Each commit on the target is one task's, with exactly its scripted change. Gives how many there are. */
  assertTargetIsRight() {
    const commits = this.#git('log', '--name-status', '--no-renames', '--format=%x00%s', 'main')
      .split('\0')
      .slice(1, -1)
    const numbers = commits.map(commit => /^Change (\d+)/.exec(commit)[1])
    assert.deepEqual(
      commits.map(commit => commit.trim()),
      numbers.map(n => `Change ${n}\n\nA\tmade/${n}\nD\told/${n}`),
    )
    for (const n of numbers) assert.equal(this.#git('show', `main:made/${n}`), n)
    return commits.length
  }

  /** Call this once every task is merged. */
  assertNothingIsLeft() {
    const { tasks } = this
    assert.equal(this.assertTargetIsRight(), tasks.length)
    assert.deepEqual(
      [this.#git('status', '--porcelain', '--', 'made', 'old'), refsOf(this.#git)],
      ['', 'refs/heads/main'],
    )
    assert.deepEqual(tasks.map(task => task.worktree.checkout.path).filter(existsSync), [])
    assert.equal(existsSync(this.rig.path(this.workspace, '.git/index.lock')), false)
    return tasks.length
  }
}
