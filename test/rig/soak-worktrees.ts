// The worktree tasks and the plans of the soak. Task n is scripted to add `made/n` and to delete `old/n`, and to do nothing else.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, globSync } from 'node:fs'
import { refsOf } from './claims.ts'
import { bash, call, type Request, say } from './model.ts'
import { BRANCHES } from './person.ts'
import { blocking, submit } from './reviews.ts'
import { put, type Rig } from './rig.ts'

const OLD_FILES = 400

export class WorktreeLoad {
  #dispatched = 0
  #attempts = 0
  /** A stop has cut a move off, whose files the person can then carry to another branch. */
  #wasCutOff = false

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

  get #all() {
    return this.rig.ledger().tasks.filter(task => task.place?.plan.repository === this.rig.path(this.workspace))
  }

  get tasks() {
    return this.#all.filter(task => !task.reviews)
  }

  get reviewers() {
    return this.#all.filter(task => task.reviews)
  }

  get plans() {
    return this.rig.ledger().plans.filter(plan => !plan.isLone && plan.repository === this.rig.path(this.workspace))
  }

  get unmerged() {
    const alone = this.tasks.filter(task => task.status === 'completed' && !task.plan && !task.arrivedAs)
    return [...this.plans.filter(plan => plan.result && !plan.mergedAs), ...alone]
  }

  /** A file that one of the newest tasks deletes, or that the next one will. */
  contested(back: number) {
    return `old/${Math.max(1, this.#dispatched + 1 - back)}`
  }

  /** A task goes to the branch that the person had checked out at its dispatch. */
  targetOf(title: string): string | undefined {
    return this.tasks.find(each => each.title === title)?.place.plan.target
  }

  /** Call this while the person does nothing, with the branch that they have checked out. */
  assertMergesHold(branch: string | undefined) {
    for (const { title, arrivedAs, place } of this.tasks.filter(task => task.arrivedAs && task.place.plan.isLone)) {
      assert.notEqual(this.#git('for-each-ref', `--contains=${arrivedAs}`), '', `no ref has ${title}`)
      this.#git('cat-file', '-e', `${place.plan.target}:made/${title.split(' ')[1]}`)
    }
    if (!branch || this.#wasCutOff || existsSync(this.rig.path(this.workspace, '.git/MERGE_HEAD'))) return
    for (const n of globSync('*', { cwd: this.rig.path(this.workspace, 'made') }))
      assert.equal(this.targetOf(`Change ${n}`), branch, `made/${n} was written into ${branch}`)
  }

  /** Two tasks run side by side, and the check of the third passes only if it has the work of the first. */
  nextPlan() {
    const [a, b, c] = [1, 2, 3]
      .map(() => this.nextOrder())
      .map(({ title, brief, check }) => ({ key: title, title, brief, check }))
    const tasks = [a, b, { ...c, after: [a.key], check: `${c.check} && { ${a.check}; }` }]
    return { title: 'Plan', workspace_id: this.workspace, setup: 'true', review: true, tasks }
  }

  /** The newest plan that is not merged gets a fourth task, whose check passes only with the work of the first. */
  nextAddition() {
    const plan = this.plans.findLast(each => !each.mergedAs)
    const [first, ...others] = this.tasks.filter(task => plan && task.plan?.id === plan.id)
    if (others.length !== 2) return undefined
    const { title, brief, check } = this.nextOrder()
    const task = {
      key: 'added',
      title,
      brief,
      after: [first.plan.key],
      check: `${check} && { ${first.check.command}; }`,
    }
    return { plan_id: plan.id, tasks: [task] }
  }

  get notes() {
    return (this.rig.ledger().notes ?? []).filter(note => this.plans.some(({ id }) => id === note.plan))
  }

  /** A task that starts from another's work has that one's note in its brief, and no worker gets a note twice. */
  async assertNotesArrived() {
    const { notes, rig } = this
    assert.equal(new Set(notes.map(({ text }) => text)).size, notes.length, 'no note is doubled')
    for (const task of this.tasks.filter(each => each.plan)) {
      const mail = await rig.attach(task.worker).mail()
      const heard = mail.flatMap(({ text }) => text.match(/(?<="text":")NOTE \d+/g) ?? [])
      assert.deepEqual(heard, [...new Set(heard)], `${task.title} has a note twice`)
      for (const { text } of notes.filter(note => task.after.includes(note.task)))
        assert.ok(mail[0].text.includes(`"${text}"`), `${task.title} lacks ${text}`)
    }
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

  /** A reviewer spoils its checkout, objects to one file, and accepts the worker's answer. */
  #review({ body, results }: Request) {
    const conversation = JSON.stringify(body.messages)
    if (results.join().includes('"submitted"')) return say('Status: done')
    if (!results.join().includes('SPOILED')) return bash(`echo spoiled | tee made/*; echo SPOILED ${++this.#attempts}`)
    const [path] = /(?<=File \\")made\/\d+/.exec(conversation)
    return submit(
      conversation.includes('EARLIER BLOCKING FINDINGS') ? [] : [blocking(path, undefined, 'Why this number?')],
    )
  }

  /** Answers only a worktree's worker and a reviewer. Each attempt has another text, so that none counts as a repeat of a cut-off call. */
  reply(request: Request) {
    const { tools, body, results } = request
    if (tools.includes('submit_review')) return this.#review(request)
    const n = tools.includes('bash') && /> CHANGE (\d+)/.exec(JSON.stringify(body.messages))?.[1]
    if (!n) return undefined
    if (results.join().includes('CHANGED')) return say(`Status: done\nThe brief asks for ${n}.`)
    const { calls } = bash(`mkdir -p made; echo ${n} > made/${n}; rm -f old/${n}; echo CHANGED ${++this.#attempts}`)
    const isInPlan = JSON.stringify(body.messages).includes('other_tasks')
    return {
      calls: isInPlan ? [...call('send_agent_message', { to: 'plan', content: `NOTE ${n}` }).calls, ...calls] : calls,
    }
  }

  /** Call this after each kill, and at the end. Gives how many tasks' commits the branches have. */
  assertTargetsAreRight() {
    this.#wasCutOff ||= this.tasks.some(task => task.place.plan.state.kind === 'delivering')
    return BRANCHES.reduce((sum, branch) => sum + this.#assertTargetIsRight(branch), 0)
  }

  /** Each commit that is not the person's or their team's is one task's, with exactly its scripted change. */
  #assertTargetIsRight(branch: string) {
    const commits = this.#git('log', '--name-status', '--no-renames', '--no-merges', '--format=%x00%s', branch)
      .split('\0')
      .filter(commit => !/^(?:$|Start|Mine|Theirs)/.test(commit))
    const numbers = commits.map(commit => /^Change (\d+)/.exec(commit)[1])
    assert.deepEqual(
      commits.map(commit => commit.trim()),
      numbers.map(n => `Change ${n}\n\nA\tmade/${n}\nD\told/${n}`),
    )
    for (const n of numbers)
      assert.deepEqual([this.#git('show', `${branch}:made/${n}`), this.targetOf(`Change ${n}`)], [n, branch])
    return commits.length
  }

  /** Call this once every task is merged. */
  assertNothingIsLeft() {
    const { tasks } = this
    const story = tasks.map(
      ({ id, title, plan, place, arrivedAs }) => `${id} ${title} ${plan?.id} ${place.plan.target} ${arrivedAs}`,
    )
    const reflog = this.#git('reflog', 'show', '--all', '--format=%h %gd %gs: %s')
    assert.equal(this.assertTargetsAreRight(), tasks.length, `a task has no commit:\n${story.join('\n')}\n${reflog}`)
    assert.deepEqual(
      [
        this.#git('status', '--porcelain', '--', 'made', 'old'),
        refsOf((...args) => this.#git(...args)).includes('dsh'),
      ],
      ['', false],
    )
    assert.deepEqual(this.#all.map(task => task.checkout.path).filter(existsSync), [])
    for (const { reviewer } of this.plans)
      assert.deepEqual([reviewer.missing, reviewer.findings.map(({ fate }) => fate)], [undefined, ['withdrawn']])
    assert.equal(existsSync(this.rig.path(this.workspace, '.git/index.lock')), false)
    return tasks.length
  }
}
