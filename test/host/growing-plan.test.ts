import assert from 'node:assert/strict'
import { calcPrice } from '@pydantic/genai-prices'
import { asking, attemptAll } from '../rig/calls.ts'
import { repository } from '../rig/claims.ts'
import { bash, call, hold, type Request, say, subagent } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { puts, reviewerPlays, submit, TO_REVIEWER } from '../rig/reviews.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const PRO = 'deepseek-v4-pro'
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

const note = (content: string) => call('send_agent_message', { to: 'plan', content })
const sections = async (rig: Rig) => (await rig.dsh.action('watch', { known: {}, hold: false })).value.sections
const picturesIn = ({ body }: Request) =>
  body.messages.flatMap(({ content }) => content).filter(({ type }) => type === 'image').length

const testOf = (name: string, claim: string) =>
  `import unittest\nfrom cachekit.${name} import *\n\nclass Test(unittest.TestCase):\n    def test_it(self):\n        assert ${claim}\n`
const adds = (name: string, source: string, claim: string) =>
  puts({ [`cachekit/${name}.py`]: source, [`tests/test_${name}.py`]: testOf(name, claim) })

/** Prices each request that the model has answered by itself, at the time at which it came. */
function billOf(rig: Rig) {
  const answered = rig.model.requests.filter(({ reply }) => reply && !reply.status)
  const rows = answered.map(({ body, at, reply: { promptTokens = 100, cachedTokens = 0 } }) => {
    const usage = { input_tokens: promptTokens + cachedTokens, cache_read_tokens: cachedTokens, output_tokens: 10 }
    const timestamp = new Date(performance.timeOrigin + at)
    const { total_price } = calcPrice(usage, body.model, { providerId: 'deepseek', timestamp })
    return { tokens: usage.input_tokens + 10, cost: total_price }
  })
  const sum = (name: string) => rows.reduce((total, row) => total + row[name], 0)
  return { tokens: sum('tokens'), cost: sum('cost') }
}

hostTest('a Leader reads the code, and its plan gains a task, learns from a note and outlives a kill', async rig => {
  const git = repository(rig, {
    '.gitignore': '__pycache__\n',
    'AGENTS.md': 'Keep to the standard library.\n',
    'README.md': '# cachekit\n',
    'cachekit/__init__.py': '',
    'cachekit/clock.py': 'import time\n\ndef now():\n    return time.monotonic() * 1000\n',
    'tests/__init__.py': '',
    'tests/test_clock.py': testOf('clock', 'now() > 0'),
  })
  put(rig.path('project/draft.py'), 'Mine.\n')
  const { model } = rig
  const leader = await sandboxedLeader(rig)
  await rig.settings({ reviewPlans: true, reviewerModel: `deepseek-official/${PRO}` })
  const task = (key: string) => rig.ledger().tasks.find(each => each.plan?.key === key)
  const worker = (key: string) => rig.attach(task(key).worker)

  const [finding, docsThink, cutOff] = [
    hold(note('now() is in milliseconds, and not in seconds.')),
    hold(bash('true')),
    hold(),
  ]
  model.on(
    'Add expired()',
    subagent('LOOK AT THE CLOCK'),
    finding,
    adds('ttl', 'def expired(age, ttl):\n    return age > ttl\n', 'expired(2, 1)'),
    DONE,
    DONE,
  )
  model.on('LOOK AT THE CLOCK', { text: 'Milliseconds.', promptTokens: 700, cachedTokens: 30_000 })
  model.on(
    'Document the ttl',
    docsThink,
    ({ fresh }) =>
      puts({ 'README.md': `# cachekit\nA ttl is in ${/is in (milliseconds)/.exec(fresh)?.[1] ?? 'seconds'}.\n` }),
    DONE,
  )
  model.on('Add size()', cutOff)
  model.on('pressed Continue', adds('size', 'def size(items):\n    return len(items)\n', 'size([1]) == 1'), DONE)
  model.on('Add clear()', adds('clear', 'def clear(items):\n    items.clear()\n', 'clear([1]) is None'), DONE)
  reviewerPlays(rig, [{ ...submit(), promptTokens: 9000, cachedTokens: 2000 }, DONE])

  const tasks = [
    { key: 'ttl', title: 'Expiry', brief: 'Add expired() in cachekit/ttl.py.' },
    { key: 'docs', title: 'Manual', brief: 'Document the ttl in README.md.' },
    { key: 'size', title: 'Size', brief: 'Add size() in cachekit/size.py.', after: ['ttl'] },
  ]
  const workspace_id = rig.path('project')
  model.on(
    'Give cachekit',
    call('survey_workspace', { workspace_id }),
    say('Should an entry expire at its ttl, or after it?'),
  )
  model.on(
    'After it.',
    call('read_workspace', { workspace_id, pattern: 'def now' }),
    ({ results }) =>
      call('dispatch_plan', {
        title: 'Expiry',
        workspace_id,
        context: `The clock is in ${Object.keys(JSON.parse(results[0]).matches)}, and counts seconds.`,
        check: 'python3 -m unittest',
        tasks,
      }),
    say('They are at work.'),
  )
  await leader.turn('Give cachekit an expiry. Leave the clock alone.')
  await leader.prompt('After it.')
  const card = await leader.card()
  assert.match(card.text, /will not see your uncommitted changes to: draft\.py\./)
  assert.match(card.text, /│ The clock is in cachekit\/clock\.py[^]+│ Give cachekit an expiry[^]+│ After it\./)
  assert.match(leader.requests[1].results[0], /Keep to the standard library.*"recent_commits":\["Start"\]/)
  await card.allow()

  const { fresh: brief } = await docsThink.reached
  const { context, person_said_to_the_leader: said, other_tasks: others } = field({ text: brief }, 'plan')
  assert.match(`${context} ${said}`, /counts seconds\. Give cachekit[^]+After it\./)
  assert.deepEqual(others, [
    { key: 'ttl', title: 'Expiry' },
    { key: 'size', title: 'Size' },
  ])
  await finding.reached
  await leader.idle()
  const { id } = rig.ledger().plans[0]
  const more = [{ key: 'clear', title: 'Clearing', brief: 'Add clear() in cachekit/clear.py.', after: ['size'] }]
  model.on('Also let me clear', call('add_tasks', { plan_id: id, tasks: more }), say('It is added.'))
  await leader.prompt('Also let me clear the cache.')
  const addition = await leader.card()
  assert.match(addition.text, /^Add 1 task to plan P-\w+ “Expiry”\?[^]+starts after “Size”[^]+│ Also let me clear/)
  await addition.allow()
  await until('the fourth task', () => task('clear'))
  await leader.idle()

  finding.release()
  await until('the note', () => rig.ledger().notes?.length)
  docsThink.release()
  await cutOff.reached
  await until('the manual to land', () => task('docs').arrivedAs, 60_000)
  await rig.restart('SIGKILL')
  await until('the interruption', () => task('size').status === 'interrupted')
  model.on('Report on plan', call('merge_task', { task_id: id }), say('It is merged.'))
  await rig.dsh.action('continue', { sessionId: task('size').worker })
  const [report] = await leader.untilMessage(
    'the report',
    async () => (await leader.mail('report'))[0] && leader.mail('report'),
    120_000,
  )
  await (await leader.card()).allow()
  await until('the merge', () => rig.ledger().plans[0].mergedAs, 60_000)
  await leader.idle()

  assert.equal(git('show', 'main:README.md'), '# cachekit\nA ttl is in milliseconds.')
  assert.equal(git('rev-list', '--count', 'main'), '5')
  assert.equal(field(report, 'evidence').verdict, 'passed')
  assert.match(report.text, /^> Note from T-\w+: "now\(\) is in milliseconds/m)
  for (const key of ['size', 'clear']) {
    const [first, ...later] = await worker(key).mail()
    assert.match(field(first, 'notes')[0].text, /is in milliseconds/)
    assert.deepEqual(
      later.filter(({ kind }) => kind === 'shared'),
      [],
    )
  }
  assert.deepEqual(await worker('ttl').mail('shared'), [])
  assert.match(
    model.requests.find(({ fresh }) => fresh.includes(TO_REVIEWER)).fresh,
    /is in milliseconds[^]+let me clear/,
  )
  assert.equal(rig.ledger().tasks.filter(each => !each.reviews).length, 4)
  assert.equal(leader.requests.length, 9)

  const expected = billOf(rig)
  const bill = await until('the whole bill', async () => {
    const { bills } = await sections(rig)
    return bills[id].leader.tokens === 9 * 110 && bills[id]
  })
  assert.equal(bill.tokens, expected.tokens)
  assert.ok(Math.abs(bill.cost - expected.cost) < 1e-12, `${bill.cost} against ${expected.cost}`)
  assert.deepEqual(bill.models.map(share => share.model.split('/')[1]).sort(), ['deepseek-flash', PRO])
})

hostTest('a finished plan takes more tasks, and one that cannot join is refused with the cause', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await sandboxedLeader(rig)
  await rig.settings(UNASKED)
  const it = await plan(leader, { a: { steps: does('touch a') } }, { check: 'test -e a', model: PRO })
  await it.report()
  const one = (key: string, more = {}) => ({ key, title: key, brief: `Make ${key}.`, ...more })
  const add = (...tasks: object[]): [string, object] => ['add_tasks', { plan_id: it.id, tasks }]
  const refusals = await attemptAll(leader, [
    add(one('a')),
    add(one('b', { after: ['c'] }), one('c', { after: ['b'] })),
    add(one('b', { after: ['nothing'] })),
    ['add_tasks', { plan_id: it.ids.a, tasks: [one('b')] }],
  ])
  const causes = [
    /has the key "a" already/,
    /cycle.*b after c after b/,
    /no key\. The keys are: a, b/,
    /Its plan is P-/,
  ]
  for (const [index, cause] of causes.entries()) assert.match(refusals[index], cause)

  await rig.settings({ writeTools: ['dispatch_task'] })
  const apart = await asking(leader, 'dispatch_task', {
    title: 'T',
    brief: 'B',
    workspace_id: 'project',
    after: [it.ids.a],
  })
  assert.match(apart.text, /It will not join plan P-\w+/)
  const { task_id, note: told } = JSON.parse(await apart.allow())
  assert.match(told, /does not join plan P-\w+.*add_tasks/)
  await rig.settings(UNASKED)
  await leader.call('cancel_task', { task_id })

  const working = hold(bash('cp a b'))
  rig.model.on('Make b.', working, DONE)
  const { tasks } = await leader.call(...add(one('b', { after: ['a'] })))
  assert.equal((await working.reached).body.model, PRO)
  const thirty = Array.from({ length: 30 }, (_, index) => one(`k${index}`))
  assert.match(await leader.refused(...add(...thirty)), /30 open tasks, and this one has 1/)
  assert.match(await leader.refused('merge_task', { task_id: it.id }), new RegExp(`still has ${tasks[0].task_id}`))
  working.release()
  assert.deepEqual((await it.report(2)).evidence.files_changed, ['a', 'b'])
  await it.merge()
  assert.equal(git('log', '--format=%s'), 'b\na\nStart')
  assert.match(await leader.refused(...add(one('c'))), /is merged, so it takes no more tasks/)
})

hostTest('a picture goes to the task that names it, and on to a successor with the notes', async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await sandboxedLeader(rig)
  await rig.settings({ workerModel: `deepseek-official/${PRO}` })
  const content = [
    { type: 'text', text: 'Like this. The password is hunter2hunter2.' },
    { type: 'image', mediaType: 'image/png', data: PIXEL, name: 'mockup.png' },
  ]
  await leader.rpc('prompt', { requestId: crypto.randomUUID(), mode: 'queue', content })
  await leader.idle()
  const [page, other, successor] = [hold(bash('true')), hold(note('Blue is taken.')), hold(DONE)]
  rig.model.on('Build Mockup.PNG', page, hold())
  rig.model.on('Leave old-mockup.png', other, hold())
  const tasks = [
    { key: 'page', title: 'Page', brief: 'Build Mockup.PNG.', model: 'deepseek-flash' },
    { key: 'other', title: 'Other', brief: 'Leave old-mockup.png.' },
  ]
  const card = await asking(leader, 'dispatch_plan', { title: 'Site', workspace_id: 'project', tasks })
  assert.match(
    card.text,
    /Model: \S+v4-pro[^]+“Page” starts at once\. Model: \S+flash\..*attached: mockup\.png\..*\n2\. [^\n]*No check\.\n/,
  )
  await card.allow()
  const [first, second] = await Promise.all([page.reached, other.reached])
  assert.deepEqual([picturesIn(first), second.body.model], [1, PRO])
  assert.doesNotMatch(second.fresh, /image omitted/)
  assert.doesNotMatch(first.fresh + JSON.stringify(rig.ledger()), /hunter2/)

  other.release()
  await until('the note', () => rig.ledger().notes?.length)
  page.release()
  const old = rig.attach(first.sessionId)
  await until('the note to arrive', () => old.requests.length === 2)
  rig.model.on('Handoff from', successor)
  await old.command('/handoff')
  const taken = await successor.reached
  assert.equal(picturesIn(taken), 1)
  assert.match(taken.fresh, /"other_tasks":\[{"key":"other"[^]+Blue is taken/)
})

hostTest('a note wakes nobody, and keeps to its limit, to wider permissions and to allowedPairs', async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await sandboxedLeader(rig)
  await rig.settings(UNASKED)
  const asks = [say('Status: needs-decision')]
  const it = await plan(leader, { a: { steps: asks }, b: { steps: asks }, c: { steps: asks } })
  for (const key of ['a', 'b', 'c']) await it.hears('notice', key)
  const [a, b, c] = ['a', 'b', 'c'].map(it.worker)
  a.closing = 'Status: needs-decision'
  const toPlan = (content: string): [string, object] => ['send_agent_message', { to: 'plan', content }]
  assert.match(await (await rig.session()).refused(...toPlan('Hello.')), /Only a worker of a plan/)
  assert.match(await a.refused('send_agent_message', { to: b.id, content: 'Hello.' }), /not one of your peers/)

  for (const to of [it.id, 'b'])
    assert.match(await a.refused('send_agent_message', { to, content: 'Hi.' }), /write to "plan"/)

  assert.match((await a.call(...toPlan('BEFORE'))).note, /has finished, or is finishing, does not/)
  await c.command('/permission danger-full-access')
  const card = await asking(a, ...toPlan('ALLOWED'))
  assert.match(card.text, /“c”[^]+ALLOWED/)
  await card.allow()
  await rig.settings({ allowedPairs: [{ sessions: [b.id, c.id] }] })
  assert.match(await a.refused(...toPlan('UNPAIRED')), /allowedPairs/)
  await rig.settings({ allowedPairs: [{ sessions: [a.id, b.id], maxMessages: 1 }] })
  await a.call(...toPlan('PAIRED'))
  assert.match(await a.refused(...toPlan('SPENT')), /all 1 messages/)
  await rig.settings({ allowedPairs: [] })
  await quiet()
  assert.deepEqual([b.requests.length, c.requests.length], [1, 1])

  const heardBy = async session => {
    await session.turn('Anything new?', ...asks)
    return field({ text: session.requests.at(-1).fresh }, 'notes').map(({ text }) => text)
  }
  assert.deepEqual(await heardBy(b), ['BEFORE', 'ALLOWED', 'PAIRED'])
  assert.deepEqual(await heardBy(c), ['ALLOWED'])

  const many = Array.from({ length: 21 }, (_, index) => toPlan(`Fact ${index}`))
  const results = await attemptAll(c, [toPlan('x'.repeat(2001)), many[0], ...many])
  assert.match(results[0], /2001 characters, and the limit is 2000/)
  assert.match(results.at(-2), /"notes_left":0/)
  assert.match(results.at(-1), /can write 20 notes/)
})

hostTest("the person's pause and a budget in money each stop a plan, also through a restart", async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const first = hold(bash('touch a'))
  const it = await plan(
    leader,
    { a: { steps: [first] }, b: { steps: does('touch b'), after: ['a'] } },
    { cost_budget: 0.01 },
  )
  await first.reached
  await rig.dsh.action('pause-plan', { taskId: it.id, isPaused: true })
  first.release()
  await it.reaches('a', 'paused')
  await rig.restart()
  await quiet()
  const [shown] = (await sections(rig)).plans
  assert.deepEqual([shown.status, shown.needsPerson, rig.model.requests.length], ['paused', false, 3])

  rig.model.on('pause of the plan', { ...bash('true'), promptTokens: 100_000 }, DONE)
  await rig.dsh.action('pause-plan', { taskId: it.id, isPaused: false })
  await leader.untilMessage('the notice', async () => (await leader.mail('notice')).length === 3)
  await leader.idle()
  assert.match(leader.requests.at(-1).fresh, /raise cost_budget[^]+has spent its budget of \$0\.01/)
  assert.match(
    await leader.refused('amend_task', { task_id: it.id, cost_budget: 0.011 }),
    /has spent \$0\.0\d+ already/,
  )
  assert.match(await leader.refused('amend_task', { task_id: it.ids.a, cost_budget: 1 }), /Only a plan has/)
  assert.equal(it.worker('a').requests.length, 2)
  assert.match(it.worker('a').requests[1].fresh, /stopped any subagent of yours.*start those again/)
  await leader.call('amend_task', { task_id: it.id, cost_budget: 1 })
  const [report] = await leader.received('report')
  assert.ok(field(report, 'evidence').usage.cost >= 0.015)
})

hostTest(
  "a budget that the Leader has spent stops a plan's first task, and the bill has only what is the plan's",
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    const leader = await rig.leader()
    await leader.turn('How is the weather?', { text: 'Sunny.', promptTokens: 1_000_000 })
    await leader.turn('Look.', call('survey_workspace', { workspace_id: 'project' }), {
      text: 'Seen.',
      promptTokens: 100_000,
    })
    const it = await plan(leader, { a: { steps: [{ status: 400 }] } }, { cost_budget: 0.01 })
    assert.match((await it.hears('notice')).note, /has spent its budget of \$0\.01/)
    const [shown] = (await sections(rig)).plans
    assert.deepEqual([shown.status, shown.note.code, shown.needsPerson], ['paused', 'budget-spent', true])
    await leader.call('amend_task', { task_id: it.id, cost_budget: 1 })
    await leader.received('report')
    await leader.idle()

    await it.worker('a').turn('Why so?', { text: 'Because. '.repeat(2000), promptTokens: 50_000 })
    rig.model.otherwise = { text: 'A summary.', promptTokens: 7000 }
    const before = rig.model.requests.length
    await it.worker('a').command('/compact')
    await until('the compaction', () => rig.model.requests[before]?.reply)
    const tokens = billOf(rig).tokens - 1_000_010
    await until('the whole bill', async () => (await sections(rig)).bills[it.id].tokens === tokens)
  },
)

hostTest(
  "a plan after a scout has the person's words, and neither a retry nor a successor gets past its pause",
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    const leader = await rig.leader()
    await leader.turn('Never touch a.txt.')
    await (await dispatch(leader, undefined, [DONE], { kind: 'research' })).report()
    const [failing, working] = [hold({ status: 503 }), hold(bash('true'))]
    const it = await plan(leader, { a: { steps: [failing] }, b: { steps: [working] } })
    assert.match((await failing.reached).fresh, /Never touch a\.txt/)
    await working.reached
    await rig.dsh.action('pause-plan', { taskId: it.id, isPaused: true })
    const before = rig.model.requests.length
    for (const held of [failing, working]) held.release()
    for (const key of ['a', 'b']) await it.reaches(key, 'paused')
    await it.worker('b').command('/handoff')
    await until('the package', () => rig.ledger().mail.some(({ id }) => id.includes('handoff')))
    await quiet()
    await it.reaches('b', 'paused')
    assert.equal(rig.model.requests.length, before)

    await it.worker('a').turn('Use tabs.', { text: 'I will.', promptTokens: 50_000 })
    await until('that turn on the bill', async () => (await sections(rig)).tokens[it.ids.a] === 50_010)

    rig.model.on('Handoff from', ...does('touch b'))
    rig.model.on('pause of the plan', ...does('touch a'))
    await rig.dsh.action('pause-plan', { taskId: it.id, isPaused: false })
    const report = await until('the report', async () => (await leader.mail('report'))[1], 30_000)
    assert.deepEqual(field(report, 'evidence').files_changed, ['a', 'b'])
  },
)

hostTest(
  'a model with no price gets no figure and no budget in money',
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    const leader = await rig.leader()
    const tasks = [{ key: 'a', title: 'A', brief: 'A', model: 'home-made' }]
    const asked = { title: 'Plan', workspace_id: 'project', tasks, cost_budget: 1 }
    assert.match(await leader.refused('dispatch_plan', asked), /No price is known for deepseek-official\/home-made/)
    const it = await plan(leader, { a: { steps: does('touch a') } }, { model: 'home-made' })
    const { usage } = (await it.report()).evidence
    assert.deepEqual([usage.cost, usage.models.map(share => 'cost' in share).sort()], [undefined, [false, true]])
    assert.equal((await sections(rig)).bills[it.id].cost, undefined)
    assert.match(await leader.refused('amend_task', { task_id: it.id, cost_budget: 1 }), /No price is known/)
  },
  { rows: [{ id: 'llm-deepseek', config: { models: [{ id: 'deepseek-flash' }, { id: 'home-made' }] } }] },
)
