import assert from 'node:assert/strict'
import { test } from 'node:test'
import { usageOf } from '../../src/features/doctor/host-checks.ts'
import { mergeSetups } from '../../src/host/answers.ts'
import { Hooks } from '../../src/host/hooks.ts'
import { Problems } from '../../src/util/problems.ts'

test('a refusal of mail counts although an earlier listener throws, until its listener is removed', () => {
  const reported: string[] = []
  const hooks = new Hooks(Object.assign(new Problems(), { report: (text: string) => reported.push(text) }))
  hooks.add('admitsMail', () => assert.fail('broken'))
  const remove = hooks.add('admitsMail', () => false)
  hooks.add('admitsMail', () => true)
  assert.deepEqual(hooks.askNow('admitsMail', [undefined, 'peer-1']), [false, true])
  assert.deepEqual(reported, ['The hook admitsMail failed: broken'])
  remove()
  assert.deepEqual(hooks.askNow('admitsMail', [undefined, 'peer-1']), [true])
})

test('of several setups the first model wins, and mail is passive only if all say so', () => {
  const [one, other] = ['one', 'other'].map(model => ({ provider: 'p', model }))
  assert.deepEqual(mergeSetups([{ passive: true }, { model: one, atRoot: true }, { model: other }]), {
    model: one,
    atRoot: true,
    armsGoal: false,
    passive: false,
  })
  assert.equal(mergeSetups([{ passive: true }, { passive: true }]).passive, true)
  assert.equal(mergeSetups([]).passive, false)
})

test('usage that is missing or has an unknown shape counts as unmeasured', () => {
  const usageIn = (...usages: unknown[]) =>
    usageOf({
      header: { id: 's', createdAt: 0 },
      events: () => usages.map(usage => ({ type: 'assistant/message', data: { usage } })),
    })
  const known = { inputTokens: 3, cacheWriteTokens: 4, cacheReadTokens: 5, outputTokens: 6 }
  for (const unknown of [undefined, { input: 3, output: 6 }, { ...known, cacheReadTokens: '5' }]) {
    assert.deepEqual(usageIn(unknown, unknown), { requests: 2, unmeasured: 2, input: 0, cached: 0, output: 0 })
    assert.deepEqual(usageIn(unknown, known, unknown), {
      requests: 3,
      unmeasured: 2,
      input: 7,
      cached: 5,
      output: 6,
    })
  }
})
