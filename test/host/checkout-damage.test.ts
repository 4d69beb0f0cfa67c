// A checkout that is not whole never has its missing files committed as deleted, and is made again.
import assert from 'node:assert/strict'
import { existsSync, globSync, readFileSync, rmSync } from 'node:fs'
import { asFormat1 } from '../fixtures/as-format-1.ts'
import { repository, rewrite } from '../rig/claims.ts'
import { bash, hold, say, type Step, write } from '../rig/model.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch, isolated, merge, type Task, treeOf } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const FILES = { '.gitignore': '', 'a.txt': 'a\n', 'b.txt': 'b\n', 'src/c.txt': 'c\n' }

async function project(rig: Rig) {
  const git = repository(rig, FILES)
  const changeOf = (task: { id: string }) => git('diff', '--name-status', `main...dsh/${task.id}`).replace(/\s/g, ' ')
  return { git, leader: await rig.leader(), changeOf }
}

/** `harm` strikes in the middle of a task, whose worker then plays `steps`. */
async function harmed(leader: Session, harm: (task: Task) => unknown, steps: Step[] = []) {
  const midway = hold(write('late.txt', 'late\n'))
  const task = await isolated(leader, [write('early.txt', 'early\n'), midway, ...steps], { check: 'test -e src/c.txt' })
  await midway.reached
  harm(task)
  midway.release()
  return task
}

const remove = (task: Task, ...files: string[]) =>
  files.forEach(file => rmSync(treeOf(task, file), { recursive: true }))

hostTest("nothing in the person's checkout meets a task's checkout, not even git clean", async rig => {
  const { git, leader } = await project(rig)
  const task = await harmed(leader, () => {
    assert.deepEqual(globSync(['**/early.txt', '.*/**/early.txt'], { cwd: rig.path('project') }), [])
    git('clean', '-ffdx')
    git('gc', '--prune=now')
  })
  assert.equal((await task.report()).evidence.verdict, 'passed')
  await merge(leader, task)
  assert.equal(git('diff', '--name-status', 'main~', 'main'), 'A\tearly.txt\nA\tlate.txt')
})

hostTest(
  'a checkout that is gone or emptied is made again with what survives, and its task says what was lost',
  async rig => {
    const { git, leader, changeOf } = await project(rig)
    async function isRemade(task: Task, damage: string, change: string) {
      const { status, evidence } = await task.report()
      assert.deepEqual([status, evidence.verdict, changeOf(task)], ['completed', 'doubtful', change])
      assert.match(evidence.findings[0], new RegExp(`was ${damage}, and was made again.* as that in early.txt is`))
      assert.match((await merge(leader, task)).reason, /It is doubtful/)
    }
    const broughtBack = (task: Task) => {
      remove(task, '')
      put(treeOf(task, 'a.txt'), 'written afterwards\n')
    }
    await isRemade(await harmed(leader, broughtBack), 'incomplete', 'M a.txt A late.txt')
    await isRemade(await harmed(leader, broughtBack, [bash('git init --quiet .')]), 'incomplete', 'M a.txt A late.txt')
    const empty = (task: Task) => remove(task, 'a.txt', 'b.txt', 'src', 'early.txt')
    await isRemade(await harmed(leader, empty), 'emptied', 'A late.txt')

    // DSH itself fails the turn of a session whose folder is gone.
    const gone = await harmed(leader, task => remove(task, ''))
    assert.match((await gone.report()).evidence.findings[0], /was (gone|incomplete), and was made again/)
    const again = await dispatch(leader, gone.worker, [write('again.txt', ''), say('Done.')])
    assert.equal((await again.report()).status, 'completed')
    assert.match((await leader.command(`/merge ${again.id}`)).text, /is merged into main/)
    assert.equal(git('diff', '--name-only', '--diff-filter=DM', 'main~', 'main'), '')
  },
)

hostTest('what a worker deletes or moves is merged, as is saved work whose folder went later', async rig => {
  const { git, leader } = await project(rig)
  const filesAfter = async (steps: Step[], beforeMerge?: (task: Task) => void) => {
    const task = await isolated(leader, steps)
    assert.equal((await task.report()).status, 'completed')
    beforeMerge?.(task)
    assert.equal((await merge(leader, task)).merged, true)
    assert.equal(git('status', '--porcelain'), '')
    return git('ls-tree', '-r', '--name-only', 'main').split('\n').slice(1)
  }

  assert.deepEqual(await filesAfter([bash('rm -r b.txt src && touch src')]), ['a.txt', 'src'])
  assert.deepEqual(await filesAfter([bash('rm src && mkdir src && touch src/d')]), ['a.txt', 'src/d'])
  assert.deepEqual(await filesAfter([bash('rm -r src; echo b > b.txt')], task => remove(task, '')), ['a.txt', 'b.txt'])
  assert.deepEqual(await filesAfter([bash('mkdir lib && mv *.txt lib')]), ['lib/a.txt', 'lib/b.txt'])
  assert.deepEqual(await filesAfter([bash('rm lib/b.txt'), ...rewrite('lib/a.txt', 'both\n')]), ['lib/a.txt'])
})

hostTest('a linked worktree of release 0.1 is verified, and used where it is', async rig => {
  const { git, leader, changeOf } = await project(rig)
  const tasks = [await isolated(leader, []), await isolated(leader, []), await isolated(leader, [])]
  for (const task of tasks) await task.report()
  const [whole, halfMade, halfRemoved] = tasks
  const old = (task: Task, file = '') => rig.path('project/.dsh-worktrees', task.id, file)
  await rig.restart('SIGTERM', () => {
    put(rig.path('project/.dsh-worktrees/.gitignore'), '*\n')
    for (const task of tasks) {
      git('worktree', 'add', '-B', `dsh/${task.id}`, old(task), 'main')
      for (const step of ['one', 'two']) {
        put(old(task, `${step}-${task.id}`), '')
        git('-C', old(task), 'add', '--all')
        git('-C', old(task), 'commit', `--message=${step}`)
      }
      put(old(task, 'a.txt'), 'unsaved\n')
      rmSync(old(task, 'src'), { recursive: true })
    }
    put(rig.path('project/.git/worktrees', halfMade.id, 'locked'), 'initializing\n')
    rmSync(old(halfRemoved, '.git'))
    const stored = asFormat1(rig.ledger())
    for (const task of stored.tasks) task.worktree = { repository: task.worktree.repository, target: 'main' }
    put(rig.ledgerFile, JSON.stringify(stored))
  })

  await leader.command('/permission workspace-write')
  for (const task of [halfMade, halfRemoved]) {
    const refused = leader.attempt('merge_task', { task_id: task.id })
    await (await leader.card()).reject()
    await refused
    assert.equal(changeOf(task), `M a.txt A one-${task.id} A two-${task.id}`)
    assert.equal(readFileSync(old(task, 'src/c.txt'), 'utf8'), 'c\n')
  }
  assert.match((await leader.command(`/merge ${whole.id}`)).text, /4 files changed, 1 deleted/)
  await until('the worktree to go', () => !existsSync(old(whole)))
  assert.deepEqual([git('log', '--format=%s'), git('worktree', 'list').split('\n').length], ['Work\nStart', 1])
})
