// The doubts that a save has about the state in which a worker left its own git.
import assert from 'node:assert/strict'
import { Worktree } from '../../src/checkouts/worktree.ts'
import { toModel } from '../../src/wording/say.ts'
import { type Project, projectTest } from './judging.ts'

/** Makes a checkout, runs `line` there as its worker would, and gives the record of the save. */
async function savedAfter(project: Project, line: string, lands = false) {
  const { host, pool, repository } = project
  let checkout: any
  const record = async (next: object) => void (checkout = next)
  const lease: any = {
    id: 'T-1',
    branch: 'dsh/T-1',
    target: 'main',
    commitTerms: () => ({ message: 'Work' }),
    checkout: () => checkout,
    hasArrived: () => lands,
    targetTip: () => repository.requireTip('main'),
    calls: async () => [],
    record,
    recordSaved: record,
  }
  // A next spare would still be in the making when the test ends.
  pool.replenish = () => {}
  const worktree = new Worktree(host, pool, repository, lease)
  await worktree.create({ host, folder: '' } as any)
  project.sh(`cd ${checkout.path}; exec 2>&1; ${line}`)
  await worktree.save()
  if (!lands) return checkout
  project.sh(`git merge -q --ff-only ${checkout.saved}; cd ${checkout.path}; git reset -q --hard ${checkout.saved}`)
  await worktree.save()
  return checkout
}

const WAYS: [way: string, line: string, finding?: RegExp][] = [
  ['on an earlier commit', 'git checkout -q HEAD~; touch b', /left its git on a commit that lacks the one it started/],
  ['with work in a stash', 'echo 1 > a; git stash; touch b', /stashed changes to a and never took them back/],
  ['in a conflict', 'echo 1 > a; git stash; echo 2 > a; git commit -am 2; ! git stash pop', /markers are still in a\./],
  ['with a stash that was taken back', 'echo 1 > a; git stash; git stash apply; echo ran > out.log'],
]

for (const [way, line, finding] of WAYS) {
  projectTest(`a git that the worker left ${way} is ${finding ? 'a' : 'no'} doubt`, async project => {
    await project.start({ '.gitignore': '*.log\n', a: 'a\n' })
    project.sh('touch later; git add later; git commit -q -m Later')
    const { doubts = [] } = (await savedAfter(project, line)).changes
    assert.equal(doubts.length, finding ? 1 : 0)
    if (finding) assert.match(toModel(doubts[0]), finding)
  })
}

projectTest("work that has landed stays the task's, though the worker's git is at that very commit", async project => {
  await project.start({ a: 'a\n' })
  const { base, saved } = await savedAfter(project, 'touch b', true)
  assert.equal(project.sh(`git diff --name-only ${base} ${saved}`), 'b\n')
})
