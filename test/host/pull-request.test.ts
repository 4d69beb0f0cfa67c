import assert from 'node:assert/strict'
import { readFileSync, rmSync } from 'node:fs'
import { refsOf, repository } from '../rig/claims.ts'
import { gitea, script, WITH_SSH } from '../rig/forge.ts'
import { bash, call, say } from '../rig/model.ts'
import { does, plan } from '../rig/plans.ts'
import { adds, CHECK, code, puts, reviewerPlays, smallProject, submit } from '../rig/reviews.ts'
import { hostTest, put } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { findOnPath } from '../rig/setup.mjs'
import { until } from '../rig/until.ts'

const REQUEST = 'Add a clock and a logo, since my manager wants to see both on Friday.'

hostTest(
  'a plan goes from the request to a signed pull request in three actions, is updated, and is seen to be squashed',
  async rig => {
    const git = smallProject(rig, { '.gitattributes': '*.bin filter=lfs -text\n' })
    git('lfs', 'install')
    await using forge = await gitea(rig, git)
    script(rig.path('project/.git/hooks/commit-msg'), String.raw`head -1 "$1" | grep -Eq '^(feat|fix)(\(.+\))?: '`)
    const before = [git('rev-parse', 'HEAD'), git('rev-parse', 'origin/main')]

    const leader = await rig.leader({ permission: 'workspace-write' })
    const tasks = [
      { key: 'clock', title: 'Clock', brief: 'Brief of the clock.' },
      { key: 'logo', title: 'Logo', brief: 'Brief of the logo.', commit_message: 'feat: add a logo', kind: 'refactor' },
    ]
    const commit = bash('git add --all && git commit -qm "feat(timed): add a clock"')
    const summary = 'clock() counts on. I did it since my manager wants to see both on Friday. Ask @team.\nStatus: done'
    rig.model.on(tasks[0].brief, adds('clock')[0], commit, say(summary))
    rig.model.on(tasks[1].brief, ...does('echo picture > logo.bin'))
    const note = { path: 'src/clock.js', line: 2, severity: 'note', text: 'It never wraps around.' }
    reviewerPlays(rig, [submit([note]), say('Status: done')], [submit(), say('Status: done')])
    const terms = {
      title: 'feat: a clock',
      workspace_id: 'project',
      check: CHECK,
      review: true,
      deliver: 'pull_request',
    }
    rig.model.on(REQUEST, call('dispatch_plan', { ...terms, tasks }), say('Sent.'))
    const results: any[] = []
    const publishesWhenTold = () =>
      rig.model.on(
        'Call publish_task with',
        ({ fresh }) => call('publish_task', { task_id: field({ text: fresh }, 'task').id }),
        request => (results.push(JSON.parse(request.results[0])), say('Published.')),
      )
    const nextCard = async (tool: string) => {
      await until(
        `the card of ${tool}`,
        () => rig.dsh.pending.some(({ request }) => request.toolName === tool),
        120_000,
      )
      return leader.card()
    }
    publishesWhenTold()

    await leader.prompt(REQUEST)
    const planCard = await nextCard('dispatch_plan')
    assert.ok(planCard.text.includes(`as a pull request at ${forge.url}`))
    await planCard.allow()
    const card = await nextCard('publish_task')
    const { id } = rig.ledger().plans[0]
    for (const part of [
      `branch dsh/${id} of ${forge.url}`,
      '│ feat(timed): add a clock',
      '│ feat: add a logo',
      '│ ## Checks',
    ])
      assert.ok(card.text.includes(part), `${part} is not in ${card.text}`)
    await card.allow()
    const url = `${forge.site}/test/project/pulls/1`
    assert.deepEqual(await until('the result', () => results[0]), {
      published: true,
      branch: `dsh/${id}`,
      url,
      task_id: id,
    })
    assert.equal((await leader.events('approval/asked')).length, 2)

    const [pull] = await forge.pulls()
    assert.deepEqual([pull.title, pull.base.ref, pull.state], ['feat: a clock', 'main', 'open'])
    assert.match(
      pull.body,
      /clock\(\) counts on\.[^]+the check fails without this change[^]+`node --test`[^]+never wraps/,
    )
    assert.doesNotMatch(pull.body, /manager|@team/)
    const commits = async () =>
      (await forge.repo('GET', 'pulls/1/commits')).map(({ commit: own }) => [
        own.message.trim(),
        own.verification.verified,
      ])
    assert.deepEqual(
      (await commits()).sort(),
      [
        ['feat(timed): add a clock', true],
        ['feat: add a logo', true],
      ].sort(),
    )
    const logo = await fetch(`${forge.site}/api/v1/repos/test/project/media/logo.bin?ref=${pull.head.sha}`, {
      headers: { authorization: `token ${forge.token}` },
    })
    assert.equal(await logo.text(), 'picture\n')
    assert.match(git('show', `${pull.head.sha}:logo.bin`), /^oid sha256:/m)
    assert.deepEqual(
      [git('rev-parse', 'HEAD'), git('rev-parse', 'origin/main'), git('status', '--porcelain')],
      [...before, ''],
    )
    const view = async () => (await rig.dsh.action('watch', { known: {}, hold: false })).value.sections.plans[0]
    const published = await view()
    assert.deepEqual([published.needsPerson, published.merge.publication.link], [false, url])

    await leader.idle()
    publishesWhenTold()
    rig.model.on('Say it plainly.', puts({ 'src/clock.js': code('clock', '1 + n') }), say('Status: done'))
    const noteFor = rig.ledger().tasks[0].id
    const asked = { taskId: id, version: published.version, comments: [], note: 'Say it plainly.', noteFor }
    assert.ok((await rig.dsh.action('request-changes', asked)).ok)
    const update = await nextCard('publish_task')
    assert.match(update.text, /Commits to append:\n│ feat\(timed\): add a clock\nThe open pull request keeps/)
    assert.ok((await view()).needsPerson)
    await update.allow()
    assert.equal((await until('the second result', () => results[1])).url, url)
    await until('Gitea to see the update', async () => (await commits()).length === 3)
    const [updated, ...others] = await forge.pulls()
    assert.deepEqual([git('rev-parse', `${updated.head.sha}^`), others], [pull.head.sha, []])

    assert.deepEqual((await rig.dsh.action('look-if-merged', { taskId: id })).value, { merged: false })
    const afterChange = async (change: object) => {
      await forge.repo('PATCH', 'pulls/1', change)
      await rig.dsh.action('look-if-merged', { taskId: id })
      const { needsPerson, merge } = await view()
      return [needsPerson, merge.publication.isClosed, merge.publication.link]
    }
    assert.deepEqual(await afterChange({ state: 'closed' }), [true, true, undefined])
    assert.deepEqual(await afterChange({ state: 'open' }), [false, false, url])
    await forge.squash(1)
    git('fetch', '--quiet')
    const merged = await until('the merge to be seen', async () => (await view()).merge.state === 'merged' && view())
    assert.equal(merged.merge.publication.link, url)
    assert.match(git('show', 'origin/main:src/clock.js'), /1 \+ n/)
    await until('the refs to go', () => !/^refs\/(?:heads\/)?dsh/m.test(refsOf(git)))
    const logs = JSON.stringify([readFileSync(rig.ledgerFile, 'utf8'), rig.model.requests, rig.dsh.output])
    assert.ok(!logs.includes(forge.token))
  },
  WITH_SSH,
)

hostTest(
  'a kill before or after the push, or before or after the pull request is opened, makes one of each',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n' })
    await using forge = await gitea(rig, git)
    rmSync(rig.path('.bin/tea'))
    for (const [name, real, word] of [
      ['git', findOnPath('git'), 'push'],
      ['tea', forge.tea, 'create'],
    ]) {
      const kill = (when: string) =>
        `[ -e ~/${when}-${word} ] && rm ~/${when}-${word} && kill -9 $(cat ~/pid) && exit 1`
      script(
        rig.path('.bin', name),
        `case " $* " in *" ${word} "*) ;; *) exec ${real} "$@";; esac\n${kill('before')}\n${real} "$@" || exit\n${kill('after')}\nexit 0`,
      )
    }
    const steps = ['before-push', 'after-push', 'before-create', 'after-create']
    for (const [index, step] of steps.entries()) {
      const leader = await rig.leader()
      const it = await plan(leader, { [step]: { steps: does(`echo new > ${step}`) } })
      await it.report()
      if (index === 0) assert.match((await leader.command(`/publish ${it.id}`)).text, /new for this repository/)
      put(rig.path('pid'), `${rig.dsh.process.pid}`)
      put(rig.path(step), '')
      await assert.rejects(leader.command(`/publish ${it.id}`))
      await rig.restart('SIGKILL')
      await until('the pull request', () => it.recorded().publication.isOpened)
      const own = (await forge.pulls()).filter(({ title }) => title === step)
      assert.deepEqual(
        own.map(({ head, html_url }) => [head.ref, head.sha, html_url]),
        [[it.branch, it.recorded().publication.pushed.head, it.recorded().publication.link]],
      )
      assert.equal(git('ls-remote', '--heads').split('\n').length, index + 2)
    }
  },
  WITH_SSH,
)
