import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Gate, type Rule } from '../../src/runtime/gate.ts'
import { emptyFacts } from '../../src/sessions/log/facts.ts'
import { inheritedPreset, isWider } from '../../src/sessions/permissions.ts'
import { Problems } from '../../src/util/problems.ts'

function gateWith(rules: Rule[], { approval = 'ask', origin = undefined } = {}) {
  const problems: string[] = []
  const gate = new Gate(Object.assign(new Problems(), { report: (text: string) => problems.push(text) }))
  const removers = rules.map(rule => gate.add(rule))
  const facts = emptyFacts({ id: 's', createdAt: 0, origin })
  facts.permission.approval = approval
  const decide = () => gate.decide({ tool: 'write', args: {}, caller: { session: undefined, facts, line: 's' } })
  return { decide, problems, removers }
}

const pass: Rule = () => undefined
const deny: Rule = async () => ({ kind: 'deny', reason: 'No.' })
const ask: Rule = () => ({ kind: 'ask', question: { en: 'May I?', zh: '可以吗？' } })
const mustAsk: Rule = () => ({ kind: 'ask', question: { en: 'Really?', zh: '确定吗？' }, unasked: 'Nobody to ask.' })

for (const [what, rules, caller, kind, reason] of [
  ['no rule objects', [pass], {}, 'allow'],
  ['a denial follows a question', [ask, deny], {}, 'deny', /^No\.$/],
  ['a question follows a denial', [deny, ask, pass], {}, 'deny', /^No\.$/],
  ['two rules ask', [ask, pass, mustAsk], {}, 'ask', /^May I\? Really\?$/],
  ['a rule asks under Full access', [ask], { approval: 'never' }, 'allow'],
  ['a rule must ask under Full access', [ask, mustAsk], { approval: 'never' }, 'deny', /^Nobody to ask\.$/],
  ['a rule asks about a subagent', [ask], { origin: 'subagent' }, 'deny', /subagent cannot ask/],
  [
    'a rule asks about a subagent under Full access',
    [ask],
    { origin: 'subagent', approval: 'never' },
    'deny',
    /subagent/,
  ],
] as [string, Rule[], object, string, RegExp?][]) {
  test(`the gate says ${kind} when ${what}`, async () => {
    const decision: any = await gateWith(rules, caller).decide()
    assert.equal(decision.kind, kind)
    assert.match(decision.reason ?? decision.question?.en ?? '', reason ?? /^$/)
  })
}

test('a rule that throws or rejects is reported and skipped, and the others still hold', async () => {
  const faulty: Rule[] = [() => assert.fail('thrown'), () => Promise.reject(new Error('rejected'))]
  const { decide, problems, removers } = gateWith([...faulty, deny])
  assert.equal((await decide()).kind, 'deny')
  assert.deepEqual(problems, ['A rule for write failed: thrown', 'A rule for write failed: rejected'])
  removers.at(-1)()
  assert.deepEqual(await decide(), { kind: 'allow' })
})

const PRESETS = [
  { name: 'read-only', sandbox: 'read-only', approval: 'ask' },
  { name: 'workspace-write', sandbox: 'workspace-write', approval: 'ask' },
  { name: 'danger-full-access', sandbox: 'danger-full-access', approval: 'never' },
]

test("the host's presets are wider in their order, and a sandbox that is unknown counts as none", () => {
  PRESETS.forEach((one, i) => PRESETS.forEach((other, j) => assert.equal(isWider(one, other), i > j)))
  assert.ok(isWider({ sandbox: 'future', approval: 'ask' }, PRESETS[1]))
})

test('a custom permission is inherited as the widest preset that is no wider, or not at all', () => {
  assert.equal(inheritedPreset({ sandbox: 'danger-full-access', approval: 'ask' }, PRESETS), 'workspace-write')
  assert.equal(inheritedPreset(PRESETS[0], PRESETS.slice(1)), undefined)
})
