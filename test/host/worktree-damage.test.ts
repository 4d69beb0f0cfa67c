// A worktree that is not whole must never have its missing files committed as deleted.
import assert from 'node:assert/strict'
import { existsSync, rmSync } from 'node:fs'
import { repository, rewrite } from '../rig/claims.ts'
import { bash, hold, say, type Step, write } from '../rig/model.ts'
import { put, type Rig, sandboxTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch, isolated, merge, type Task, treeOf } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const FILES = { '.gitattributes': 'b.txt filter=stall\n', 'a.txt': 'a\n', 'b.txt': 'b\n', 'src/c.txt': 'c\n' }

async function project(rig: Rig) {
  const git = repository(rig, FILES)
  const leader = await rig.leader()

  /** The task fails and its merge is refused, both for `damage`, and neither branch has lost a file. */
  async function isRefused(task: Task, damage: string, { owner = task, note = `worktree is ${damage}` } = {}) {
    const before = git('rev-parse', 'main')
    const [report, outcome] = [await task.report(), await merge(leader, task)]
    assert.deepEqual([report.status, outcome.merged, git('rev-parse', 'main')], ['failed', false, before])
    assert.match(report.note, new RegExp(note))
    assert.match(outcome.reason, new RegExp(`worktree is ${damage}`))
    assert.equal(git('diff', '--name-only', '--diff-filter=D', 'main', `dsh/${owner.id}`), '')
  }
  return { git, leader, isRefused }
}

/** `harm` strikes in the middle of a task, whose worker then plays `steps`. */
async function harmed(leader: Session, harm: (task: Task) => unknown, steps: Step[]) {
  const midway = hold(write('late.txt', 'late\n'))
  const task = await isolated(leader, [write('early.txt', 'early\n'), midway, ...steps], { check: 'true' })
  await midway.reached
  harm(task)
  midway.release()
  return task
}

sandboxTest('a worktree that is gone, emptied or half made fails its task and is not merged', async rig => {
  const { git, leader, isRefused } = await project(rig)
  const remove = (task: Task, ...files: string[]) =>
    files.forEach(file => rmSync(treeOf(rig, task, file), { recursive: true }))
  const clean = () => git('clean', '-ffdx')

  // DSH itself fails the turn of a session whose folder is gone.
  await isRefused(await harmed(leader, clean, []), 'gone', { note: 'worktree is gone|does not exist.*dsh-worktrees' })
  const broughtBack = (task: Task) => {
    clean()
    put(treeOf(rig, task, 'a.txt'), 'written afterwards\n')
  }
  await isRefused(await harmed(leader, broughtBack, []), 'gone')
  await isRefused(await harmed(leader, broughtBack, [bash('git init --quiet .')]), 'emptied')

  const empty = (task: Task) => remove(task, 'a.txt', 'b.txt', 'src', 'early.txt')
  await isRefused(await harmed(leader, empty, []), 'emptied')
  await isRefused(await harmed(leader, empty, [write('a.txt', 'again\n')]), 'emptied')

  // Release 0.1.0 gave a worker the worktree that git had not finished.
  const unfinished = (task: Task) => {
    remove(task, 'src')
    put(rig.path('project/.git/worktrees', task.id, 'locked'), 'initializing\n')
  }
  await isRefused(await harmed(leader, unfinished, []), 'half made')
})

sandboxTest('a later task in a worktree whose removal was cut off fails, and is not merged', async rig => {
  const { git, leader, isRefused } = await project(rig)
  const [refused, crashed] = [await isolated(leader, [write('d', '')]), await isolated(leader, [write('e', '')])]
  await Promise.all([refused.report(), crashed.report()])
  const followUp = (task: Task) => dispatch(leader, task.worker, [write('later.txt', ''), say('Done.')])

  // The lock makes git fail at the removal, and the test takes the files that a killed git would have taken.
  git('worktree', 'lock', treeOf(rig, refused))
  assert.match((await merge(leader, refused)).worktree, /stays: git worktree failed/)
  rmSync(treeOf(rig, refused, 'src'), { recursive: true })
  await isRefused(await followUp(refused), 'half removed', { owner: refused })

  await rig.restart('SIGTERM', () => {
    git('merge', '--no-edit', `dsh/${crashed.id}`)
    rig.editLedger(data => (data.tasks[1].worktree.merged = git('rev-parse', 'main')))
    rmSync(treeOf(rig, crashed, 'src'), { recursive: true })
  })
  const later = await followUp(crashed)
  assert.match((await later.report()).note, /worktree is half removed/)
  assert.match((await merge(leader, later)).reason, /worktree is half removed/)
  assert.equal(git('show', 'main:src/c.txt'), 'c')
})

sandboxTest('a worktree that a kill left half made is made again, and only its task is merged', async rig => {
  const { git, leader } = await project(rig)
  const stalled = rig.path('project/.git/stalled')
  // Only the first checkout stalls. It ends with the test, if the sandbox lets it outlive its host.
  git('config', 'filter.stall.smudge', `mkdir ${stalled} && while [ -e ${stalled} ]; do sleep 0.1; done; cat`)
  const start = hold()
  const first = await dispatch(leader, undefined, [start])
  const task = await isolated(leader, [write('new.txt', '')], { after: [first.id] })
  start.release()
  await until('git to be halfway', () => existsSync(stalled))
  await first.report()
  await until('the Leader to be at rest', () => !rig.ledger().lines.some(line => line.unsettled))
  await rig.restart('SIGKILL', () =>
    assert.deepEqual(
      ['.git', 'src'].map(name => existsSync(treeOf(rig, task, name))),
      [true, false],
    ),
  )

  assert.equal((await task.report()).status, 'completed')
  assert.equal((await merge(leader, task)).worktree, 'removed')
  assert.equal(git('diff', '--name-status', 'main~', 'main'), 'A\tnew.txt')
})

sandboxTest('what a worker deletes or moves is merged, as is committed work whose folder went later', async rig => {
  const { git, leader } = await project(rig)
  const filesAfter = async (steps: Step[], beforeMerge = () => {}) => {
    const task = await isolated(leader, steps)
    assert.equal((await task.report()).status, 'completed')
    beforeMerge()
    assert.equal((await merge(leader, task)).merged, true)
    return git('ls-tree', '-r', '--name-only', 'main').split('\n').slice(1)
  }

  assert.deepEqual(await filesAfter([bash('rm -r b.txt src')]), ['a.txt'])
  assert.deepEqual(await filesAfter([write('b.txt', 'b\n')], () => git('clean', '-ffdx')), ['a.txt', 'b.txt'])
  assert.deepEqual(await filesAfter([bash('mkdir lib && mv *.txt lib')]), ['lib/a.txt', 'lib/b.txt'])
  assert.deepEqual(await filesAfter([bash('rm lib/b.txt'), ...rewrite('lib/a.txt', 'both\n')]), ['lib/a.txt'])
})
