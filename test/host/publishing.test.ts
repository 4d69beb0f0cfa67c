import assert from 'node:assert/strict'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { asking } from '../rig/calls.ts'
import { refsOf, repository } from '../rig/claims.ts'
import { freePort, runAs, script, signWithSsh, SSH_URL, sshRemote, WITH_SSH } from '../rig/forge.ts'
import { bash } from '../rig/model.ts'
import { does, plan } from '../rig/plans.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { isolated, sandboxedLeader, treeOf, UNASKED } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const OPTIONS = { ...WITH_SSH, settings: UNASKED }

async function refused(leader: Session, line: string, pattern: RegExp) {
  const { kind, text } = await leader.command(line)
  assert.match(text, pattern)
  assert.equal(kind, 'error')
  return text
}

async function done(leader: Session, line: string) {
  const { kind, text } = await leader.command(line)
  assert.equal(kind, 'success', text)
  return text
}

/** The first command for an address only shows it. */
async function publishFirst(leader: Session, id: string) {
  await refused(leader, `/publish ${id}`, /new for this repository/)
  return done(leader, `/publish ${id}`)
}

async function viewOf(rig: Rig, id: string) {
  const { plans, tasks } = (await rig.dsh.action('watch', { known: {}, hold: false })).value.sections
  return [...plans, ...tasks].find(each => each.id === id)
}

hostTest(
  'each failure of publishing names its cause and leaves the work ready, and a name stays text',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n' })
    const leader = await rig.leader()
    const it = await plan(leader, { '--force $(touch ~/ran)': { steps: does('echo b > b.txt') } })
    await it.report()
    const publish = (pattern: RegExp, more = '') => refused(leader, `/publish ${it.id} ${more}`, pattern)
    const at = async (url: string, pattern: RegExp) => {
      git('remote', 'set-url', 'origin', url)
      await publish(/new for this repository/)
      return publish(pattern)
    }
    await publish(/has no remote/)
    const { remote, answers, branches } = sshRemote(rig)
    assert.match(await leader.refused('publish_task', { task_id: it.id }), new RegExp(`type /publish ${it.id}`))
    await publish(/Usage/, '--force')
    await publish(/no remote upstream\. Name one of these: origin/, '--remote upstream')
    await publish(/main is the target/, 'main')
    for (const name of ['a..b', 'HEAD', 'x:main', '-- -x']) await publish(/cannot be the name of a branch/, name)
    for (const url of [rig.path('remote.git'), 'ext::touch ran', 'http://forge.invalid/a.git']) {
      git('remote', 'set-url', 'origin', url)
      await publish(/only over https or ssh/)
    }

    await at(`http://127.0.0.1:${await freePort()}/a.git`, /cannot be reached/)
    const server = createServer((_, response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end())
    await once(server.listen(0, '127.0.0.1').unref(), 'listening')
    const site = `127.0.0.1:${(server.address() as AddressInfo).port}`
    await at(`http://${site}/a.git`, /asks for a login, and nothing can be typed/)
    const said = await at(`http://me:wrong-secret@${site}/b.git`, /refused the login/)
    assert.doesNotMatch(said + readFileSync(rig.ledgerFile, 'utf8'), /wrong-secret/)
    server.close()

    script(rig.path('ssh'), 'touch ~/contacted; echo "git@forge.invalid: Permission denied (publickey)." >&2; exit 255')
    git('remote', 'set-url', 'origin', SSH_URL)
    await publish(/new for this repository/)
    git('config', 'core.sshCommand', 'touch ~/ran')
    await publish(/names a program in core\.sshcommand/)
    assert.ok(!existsSync(rig.path('contacted')))
    git('config', '--unset', 'core.sshCommand')
    await publish(/refused the login/)
    answers()
    remote('branch', 'taken', 'main')
    await publish(/has a branch taken already/, 'taken')
    script(rig.path('remote.git/hooks/pre-receive'), 'echo "Not on a Friday." >&2; exit 1')
    await publish(/rejected the push[^]+Not on a Friday/)
    const view = await viewOf(rig, it.id)
    assert.deepEqual([view.status, view.needsPerson, view.merge.publication], ['completed', true, undefined])
    assert.deepEqual(branches(), ['main', 'taken'])

    const link = 'https://forge.invalid/team/project/pull/new/odd'
    script(rig.path('remote.git/hooks/pre-receive'), `echo "See https://forge.invalid/help, or visit ${link}" >&2`)
    const name = 'odd;$(touch${IFS}ran)'
    assert.ok((await done(leader, `/publish ${it.id} ${name}`)).endsWith(`Open the pull request here: ${link}`))
    assert.equal(remote('log', '--format=%s', `main..refs/heads/${name}`), '--force $(touch ~/ran)')
    assert.deepEqual([existsSync(rig.path('ran')), git('status', '--porcelain')], [false, ''])
    await publish(/further work can only go there/, 'another')
  },
  OPTIONS,
)

hostTest(
  "only the plan's commits go, on top of the remote's target, and work that needs unpushed commits is refused",
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', 'shared.txt': 'one\n' })
    const { remote, pushes, branches } = sshRemote(rig)
    put(rig.path('project/private.txt'), 'mine\n')
    git('add', '--all')
    git('commit', '--message=Not for the team')
    const [leader, local] = [await rig.leader(), git('rev-parse', 'main')]
    const edits = await plan(leader, { edits: { steps: does('echo more >> private.txt') } })
    await edits.report()
    const reads = await plan(leader, { reads: { steps: does('echo b > b.txt') } }, { check: 'test -e private.txt' })
    await reads.report()
    const free = await plan(leader, { free: { steps: does('echo c > c.txt && echo ours > shared.txt') } })
    await free.report()
    await refused(leader, `/publish ${edits.id}`, /new for this repository/)
    for (const { id, recorded } of [edits, reads]) {
      await refused(leader, `/publish ${id}`, /not pushed: \w+ Not for the team/)
      assert.deepEqual([recorded().base, recorded().state.kind], [local, 'ready'])
    }

    const tip = pushes('main', 'Theirs', { 'shared.txt': 'theirs\n' })
    rig.model.on('shared.txt', ...does('echo both > shared.txt'))
    await refused(leader, `/publish ${free.id}`, /conflicts with what the remote's main has gained/)
    await free.report(2)
    await done(leader, `/publish ${free.id}`)
    assert.deepEqual([remote('rev-parse', `${free.branch}^`), branches()], [tip, [free.branch, 'main']])
    assert.equal(remote('ls-tree', '--name-only', free.branch), 'a.txt\nc.txt\nshared.txt')
    assert.equal(git('rev-parse', 'main'), local)
  },
  OPTIONS,
)

hostTest(
  "updates are appended, others' commits are asked about, and a merged plan keeps its unpublished work",
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n' })
    const { remote, other, pushes } = sshRemote(rig)
    const leader = await sandboxedLeader(rig)
    const tasks = {
      one: { steps: does('echo 1 > one.txt') },
      two: { steps: does('echo 2 > two.txt') },
      three: { steps: does('echo 3 > three.txt') },
    }
    const it = await plan(leader, tasks, { check: '! test -e poison', deliver: 'pull_request' })
    let reports = 1
    assert.match((await it.report()).text, /Call publish_task/)
    const subjectsSince = (commit: string) =>
      remote('log', '--first-parent', '--reverse', '--format=%s', `${commit}..${it.branch}`).split('\n')
    const [head, fileThere] = [
      () => remote('rev-parse', it.branch),
      (name: string) => remote('show', `${it.branch}:${name}`),
    ]
    async function amend(key: string, command: string) {
      rig.model.on(command, ...does(command))
      await it.amend(key, { message: command })
      await it.report(++reports)
    }
    await publishFirst(leader, it.id)

    const first = head()
    await refused(leader, `/merge ${it.id}`, /is published as dsh.*merged on the forge/)
    assert.match(await leader.refused('merge_task', { task_id: it.id }), /is published as dsh/)
    const hook = rig.path('project/.git/hooks/commit-msg')
    script(hook, '! grep -q ^Revert "$1"')
    pushes('main', 'Unrelated', { 'z.txt': 'z\n' })
    await amend('one', 'echo 11 > one.txt')
    await leader.call('discard_task', { task_id: it.ids.three })
    await it.report(++reports)
    rig.model.on('A fourth.', ...does('echo 4 > four.txt'))
    await leader.call('add_tasks', { plan_id: it.id, tasks: [{ key: 'four', title: 'four', brief: 'A fourth.' }] })
    assert.match((await it.report(++reports)).text, /whether to publish/)
    await done(leader, `/publish ${it.id}`)
    assert.deepEqual(subjectsSince(first), ['revert: three', 'one', 'four'])
    assert.equal(remote('ls-tree', '--name-only', it.branch), 'a.txt\nfour.txt\none.txt\ntwo.txt')
    assert.match(JSON.stringify(await leader.call('task_status', { task_id: it.id })), /published as dsh/)

    pushes(it.branch, 'Break it', { poison: '' })
    await amend('two', 'echo 22 > two.txt')
    await refused(leader, `/publish ${it.id} --take-in`, /Others have pushed to .*Break it \(Other\)/)
    await refused(leader, `/publish ${it.id} --take-in`, /check failed/)
    other('rm', '--quiet', 'poison')
    other('commit', '--quiet', '--message=Mend it')
    other('push', '--quiet', 'origin', `HEAD:${it.branch}`)
    const stale = await asking(leader, 'publish_task', { task_id: it.id })
    assert.match(stale.text, /OTHERS have pushed[^]+Break it[^]+Mend it/)
    const theirs = pushes(it.branch, 'Suggest', { 'two.txt': 'suggested\n', 'extra.txt': 'extra\n' })
    assert.match(await stale.allow(), /not what the approval card showed/)
    rig.model.on('two.txt', ...does('echo agreed > two.txt'))
    assert.match(await (await asking(leader, 'publish_task', { task_id: it.id })).allow(), /That is being resolved now/)
    assert.match((await it.report(++reports)).text, /dropped what the other side had added: .*suggested/)
    assert.match(await done(leader, `/publish ${it.id}`), /DOUBTFUL: .*dropped/)
    assert.deepEqual(
      [subjectsSince(theirs), fileThere('two.txt'), fileThere('extra.txt')],
      [['two'], 'agreed', 'extra'],
    )

    const third = head()
    pushes('main', 'Clash', { 'one.txt': 'main\n' })
    rig.model.on('one.txt', ...does('echo settled > one.txt'))
    await refused(leader, `/publish ${it.id}`, /conflicts with what the remote's main has gained/)
    await it.report(++reports)
    rig.model.on('A fifth.', ...does('echo 5 > five.txt'))
    await leader.call('add_tasks', { plan_id: it.id, tasks: [{ key: 'five', title: 'five', brief: 'A fifth.' }] })
    await it.report(++reports)
    const { commits } = (await rig.dsh.action('publish-preview', { taskId: it.id })).value
    assert.deepEqual(commits, ['five', `Merge branch 'main' into ${it.branch}`])
    script(hook, '! grep -qi merge "$1"')
    await refused(leader, `/publish ${it.id}`, /hook refuses the message "Merge branch .* other wordings too/)
    await done(leader, `/publish ${it.id}`)
    assert.deepEqual(subjectsSince(third), commits)
    assert.equal(remote('diff', '--name-only', third, `${it.branch}^`), 'five.txt')
    assert.deepEqual([fileThere('one.txt'), fileThere('z.txt')], ['settled', 'z'])

    await amend('one', 'echo late > late.txt && echo late >> one.txt')
    other('fetch', '--quiet')
    other('checkout', '--quiet', '--detach', 'origin/main')
    other('merge', '--squash', `origin/${it.branch}`)
    other('commit', '--quiet', '--message=Squash')
    other('push', '--quiet', 'origin', 'HEAD:main')
    await refused(leader, `/publish ${it.id}`, /pull request has been merged meanwhile/)
    assert.deepEqual((await rig.dsh.action('look-if-merged', { taskId: it.id })).value, { merged: true })
    const { needsPerson, merge } = await viewOf(rig, it.id)
    assert.deepEqual([needsPerson, merge.state, merge.publication.isMerged], [true, 'refused', true])
    assert.equal(git('show', `${it.branch}:late.txt`), 'late')
    await refused(leader, `/merge ${it.id}`, /local main does not have that yet/)
    const preview = (await rig.dsh.action('publish-preview', { taskId: it.id })).value
    assert.deepEqual((await rig.dsh.action('publish', { taskId: it.id, shown: preview.shown })).value, {
      published: true,
    })
    assert.equal(remote('diff', '--name-only', 'main', preview.branch), 'late.txt\none.txt')
    assert.deepEqual([preview.commits, preview.body.match(/^- \*\*.*/gm)], [['one'], ['- **one**']])
    await amend('one', 'echo later >> one.txt')
    await done(leader, `/publish ${it.id}`)
    assert.equal(remote('show', `${preview.branch}:one.txt`), 'settled\nlate\nlater')
  },
  OPTIONS,
)

hostTest(
  'a task that a merged pull request has brought cannot be dropped, and a drop that came too late is a doubt',
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    const { other } = sshRemote(rig)
    const leader = await sandboxedLeader(rig)
    const it = await plan(leader, {
      one: { steps: does('echo 1 > one.txt') },
      two: { steps: does('echo 2 > two.txt') },
    })
    await it.report()
    await publishFirst(leader, it.id)
    await leader.call('discard_task', { task_id: it.ids.two })
    await it.report(2)
    other('fetch', '--quiet')
    other('push', '--quiet', 'origin', `origin/${it.branch}:refs/heads/main`)
    await rig.dsh.action('look-if-merged', { taskId: it.id })
    assert.match(await leader.refused('discard_task', { task_id: it.ids.one }), /is merged.*A new task can revert it/)
    const { doubts } = (await rig.dsh.action('publish-preview', { taskId: it.id })).value
    assert.deepEqual(doubts, [
      { code: 'dropped-but-merged', params: { task: it.ids.two, title: 'two', target: 'main' } },
    ])
    assert.equal((await viewOf(rig, it.id)).needsPerson, true)
  },
  OPTIONS,
)

hostTest(
  'a worktree task follows the remembered ending, asks the pre-push hook in the sandbox, and goes once it is fetched',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n' })
    const { remote, branches, fetch } = sshRemote(rig)
    const leader = await sandboxedLeader(rig)
    await (await plan(leader, { first: { steps: does('echo 1 > one.txt') } }, { deliver: 'pull_request' })).report()
    const task = await isolated(leader, [bash('echo b > b.txt')])
    assert.match((await task.report()).text, /until you call publish_task/)
    script(
      rig.path('project/.git/hooks/pre-push'),
      'touch ~/escaped 2>&-; read a b ref d; echo "$1 $ref $(git show $b:b.txt)"; exit 1',
    )
    const publish = () => asking(leader, 'publish_task', { task_id: task.id, branch: 'topic' })
    assert.match(await (await publish()).allow(), /pre-push hook refuses the push .* origin refs\/heads\/topic b/)
    assert.deepEqual([branches(), existsSync(rig.path('escaped'))], [['main'], false])
    const card = await publish()
    assert.match(card.text, /DOUBTFUL: The repository's pre-push hook refuses/)
    assert.equal(JSON.parse(await card.allow()).published, true)
    assert.equal((await viewOf(rig, task.id)).needsPerson, false)

    rmSync(rig.path('project/.git/hooks/pre-push'))
    put(treeOf(task, 'b.txt'), 'edited\n')
    await done(leader, `/publish ${task.id}`)
    assert.deepEqual([remote('rev-list', '--count', 'main..topic'), remote('show', 'topic:b.txt')], ['2', 'edited'])
    remote('update-ref', 'refs/heads/main', 'topic')
    fetch()
    await until('the checkout to go', () => task.recorded().isRemoved && !refsOf(git).includes(task.id))
    assert.equal((await viewOf(rig, task.id)).merge.state, 'merged')
    await refused(leader, `/publish ${task.id}`, /has all of the work already/)

    runAs(rig, 'project', 'git', 'pull', '--quiet')
    runAs(rig, '.', 'git', 'clone', '--quiet', '--bare', 'remote.git', 'fork.git')
    git('remote', 'add', 'fork', 'git@forge.invalid:fork.git')
    git('config', 'remote.pushDefault', 'fork')
    const forked = await plan(leader, { forked: { steps: does('echo c > c.txt') } })
    await forked.report()
    assert.match(await publishFirst(leader, forked.id), /fork\.git/)
    remote('fetch', '--quiet', '../fork.git', `${forked.branch}:main`)
    fetch()
    await until('the merge to be seen', async () => (await viewOf(rig, forked.id)).merge.state === 'merged')

    const dropped = await plan(leader, { dropped: { steps: does('echo d > d.txt') } })
    await dropped.report()
    script(
      rig.path('project/.git/hooks/pre-push'),
      `touch hook-runs; until [ -e ${rig.path('go-on')} ]; do sleep 0.1; done`,
    )
    const answer = leader.command(`/publish ${dropped.id}`)
    await until('the hook to run', () => runAs(rig, '.', 'find', '.', '-name', 'hook-runs'))
    const discard = rig.dsh.action('discard', { taskId: dropped.id, version: (await viewOf(rig, dropped.id)).version })
    await until('the discard', () => dropped.recorded().works[0].state.kind === 'discarded')
    put(rig.path('go-on'), '')
    assert.match((await answer).text, /was cancelled or discarded/)
    await discard
  },
  OPTIONS,
)

hostTest(
  "a merge is signed where the person signs, and is refused where that fails or takes the repository's own program",
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n' })
    signWithSsh(rig)
    put(
      rig.path('work-identity'),
      '[user]\n  email = work@localhost\n[commit]\n  gpgSign = true\n[gpg]\n  format = ssh\n',
    )
    for (const key of ['gpg.format', 'commit.gpgsign']) git('config', '--global', '--unset', key)
    git('config', '--global', 'includeIf.gitdir:~/project/.path', '~/work-identity')
    const [leader, before] = [await sandboxedLeader(rig), git('rev-parse', 'main')]
    const it = await plan(leader, {
      one: { steps: does('echo 1 > one.txt') },
      two: { steps: does('echo 2 > two.txt') },
    })
    await it.report()
    script(rig.path('signer'), 'touch ~/ran')
    git('config', 'gpg.ssh.program', rig.path('signer'))
    assert.match((await it.merge()).reason, /names a program in gpg\.ssh\.program/)
    git('config', '--unset', 'gpg.ssh.program')
    git('config', 'user.signingkey', '../no-key')
    assert.match((await it.merge()).reason, /could not be signed.*no-key/)
    assert.deepEqual([git('rev-parse', 'main'), existsSync(rig.path('ran'))], [before, false])

    git('config', 'user.signingkey', '../key')
    assert.equal((await it.merge()).commit, git('rev-parse', 'main'))
    assert.equal(git('log', '--format=%G? %ce', `${before}..main`), 'G work@localhost\nG work@localhost')
    await until('the plan to be over', () => !it.recorded().branchAt)
    assert.deepEqual([git('status', '--porcelain'), refsOf(git)], ['', 'refs/heads/main'])
  },
  OPTIONS,
)
