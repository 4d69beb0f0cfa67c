import assert from 'node:assert/strict'
import { test } from 'node:test'
import { afterCall, circleIn } from '../../src/sessions/log/repeats.ts'
import { cycleIn } from '../../src/work/model/dependents.ts'
import { failureOf, nextRetryAt } from '../../src/work/logs/failures.ts'
import { statedIn, withoutStatus } from '../../src/work/logs/stated.ts'

for (const [reply, stated] of [
  ['Status: blocked\nSubtasks:\n- Status: done', 'blocked'],
  ['状态：阻塞', '阻塞'],
  ['**状态**：已完成。', 'done'],
  ['It is done. The file has:\n```yaml\nStatus: blocked\n```', undefined],
  ['It is done. The file has:\nstatus: blocked', undefined],
  ['Done. It printed:\n> Status: blocked\n    Status: blocked', undefined],
  ['The server answers:\nStatus: 200 OK', undefined],
  ['I could not go on.\r\n\r\n## Status: needs_decision\r\nWhich one?', 'needs_decision'],
  ['```\nStatus: blocked\n```', 'blocked'],
  ['status: ✅ Completed', 'done'],
  ['Status: ❌ failed', 'failed'],
  ['Status: half done.', 'half done'],
  ['Status: 未完成', '未完成'],
  ['The status: blocked was wrong', undefined],
  ['Status: 完成不了', '完成不了'],
  ['状态：成功率太低', '成功率太低'],
  ['Status: complete failure', 'complete failure'],
  ['Status: done?', 'done?'],
  ['Status: done-ish', 'done-ish'],
  ['Status: done, but the tests fail', 'done, but the tests fail'],
  ['状态：完成（部分）', '完成（部分）'],
  ['Status: done. I did not touch the lexer.', 'done'],
  ['Status: done — added the parser', 'done'],
  ['**Status: Completed successfully** ✅', 'done'],
  ['任务状态：已全部完成', 'done'],
  ['Status:\nneeds-decision\nWhich one?', 'needs-decision'],
  ['## Status\n\n**Blocked**', 'blocked'],
  ['**Status:**\n- done', 'done'],
  ['Status:', 'unknown'],
  ['❌ Final status - failed', 'failed'],
  ['I tried twice.\nStatus: incomplete', 'incomplete'],
  ['I tried twice.\n## Status\n完成不了', '完成不了'],
  ['I added it.\n## Status\nAll tests pass.', undefined],
  ['Status codes are now mapped.', undefined],
  ['I looked into it. Status: needs-decision. Should I drop it?', 'needs-decision'],
  ['I tried. Status: half done', 'half done'],
  ['我检查了代码。状态：需要决策。要删除吗？', '需要决策'],
  ['[Status: needs-decision] Which?', 'needs-decision'],
  ['[Status: done]', 'done'],
  ['【状态】需要决策\n要删除吗？', '需要决策'],
  ['【状态】部分完成', '部分完成'],
  ['【状态】完成', 'done'],
  ['1. Status: needs-decision\n2. Which?', 'needs-decision'],
  ['I added two fields.\n1. Name: text\n2. Status: active', undefined],
  ['| Status | needs-decision |\nWhich?', 'needs-decision'],
  ['| Status | Count |\n| open | 3 |', undefined],
  ['<status>needs-decision</status>', 'needs-decision'],
  ['{"status": "needs-decision", "question": "Which?"}', 'needs-decision'],
  ['needs-decision\nWhich?', 'needs-decision'],
  ['**Needs decision**: which?', 'needs decision'],
  ['Status: done\n\n**Needs decision:** nothing', 'done'],
  ['I looked.\n\nstatus: needs-decision\nWhich?', 'needs-decision'],
  ['我看过了。\n\n当前状态：等待确认', '等待确认'],
  ['I fixed it.\nCurrent status: all green', undefined],
  ['Status: done\nNo, wait.\nStatus: needs-decision\nWhich?', 'needs-decision'],
  ['Status: done\n`Status: needs-decision` is now parsed.', 'done'],
  ['Steps:\n1. Lexer\nStatus: done\n2. Parser\nStatus: blocked', 'blocked'],
  ['Status: done. However, I need you to pick', 'done. however, i need you to pick'],
  ['Status: 完成。但是测试失败了', '完成。但是测试失败了'],
  ['Status: Done ✅ All tests pass', 'done'],
  ['Status: Done ✅ 2 tests fail', 'done ✅ 2 tests fail'],
  ['Status: done 已完成', 'done'],
  ['Status: done 未完成', 'done 未完成'],
  ['Status: Done | 35 passed, 0 failed', 'done'],
  ['I wrote the ADR.\n\n# ADR 7: Use SQLite\nStatus: Proposed', undefined],
  ['I tried.\n\n# Summary\nStatus: Incomplete', 'incomplete'],
])
  test(`the reply ${JSON.stringify(reply)} states ${stated}`, () => assert.equal(statedIn(reply), stated))

test("a worker's words lose their status and nothing else, in any script", () => {
  for (const words of ['我建议不要删除 users 表，可以吗？', 'Удалить таблицу?', '`--force` or not?', '-1 or 0?']) {
    for (const status of ['Status: needs-decision\n', '**Status: done**\r\n\r\n', '状态：需要决策。', ''])
      assert.equal(withoutStatus(status + words), words)
  }
  for (const words of ['Status: failed', 'Status: done, but it fails', '状态：需要决定是否删除'])
    assert.equal(withoutStatus(words), words)
})

test("a provider's error is an outage or a refusal by its code, or by its message where DSH could not place it", () => {
  for (const [code, message, failure] of [
    ['EMPTY_RESPONSE', 'no content', 'outage'],
    ['HTTP_408', 'failed', 'outage'],
    ['PI_AI_ERROR', '{"type":"overloaded_error","message":"Overloaded"}', 'outage'],
    ['PI_AI_ERROR', '系统繁忙，请稍后再试', 'outage'],
    ['PI_AI_ERROR', '402 This request requires more credits', 'refusal'],
    ['INVALID_REQUEST', '400 Your credit balance is too low', 'refusal'],
    ['INVALID_REQUEST', 'messages.402.content is empty', undefined],
    ['RATE_LIMIT', '余额不足或无可用资源包,请充值。', 'refusal'],
    ['RATE_LIMIT', 'Slow down', 'outage'],
    ['AUTH', 'Your request was flagged by content policy', undefined],
    ['AUTH', 'Forbidden', 'refusal'],
    ['HTTP_404', 'No such model', undefined],
    ['CONTEXT_WINDOW_EXCEEDED', 'Too long. Try again later with less.', undefined],
  ])
    assert.equal(failureOf({ kind: 'error', error: { code }, detail: `${code}: ${message}` } as any), failure, message)
})

test('retries wait longer each time, for five minutes at most, honour Retry-After, and end after an hour', () => {
  const end = (time: number, retryAfterMs?: number) => ({ time, error: { retryAfterMs } }) as any
  const delays = []
  for (let now = 0, next; (next = nextRetryAt(0, delays.length, [end(now)])) !== undefined; now = next)
    delays.push((next - now) / 1000)
  assert.deepEqual(delays, [2, 4, 8, 16, 32, 64, 128, 256, ...Array(10).fill(300)])
  assert.equal(nextRetryAt(0, 0, [end(0, 600_000), end(50)]), 600_000)
  assert.equal(nextRetryAt(0, 0, [end(0, 7_200_000)]), undefined)
})

test('a circle is a round of up to six calls whose arguments and results repeat', () => {
  const after = (calls: string, output = (_index: number) => '') =>
    circleIn(
      [...calls].reduce(
        (repeats, name, index) => afterCall(repeats, { name, args: { description: index }, output: output(index) }),
        undefined,
      ),
      3,
    )
  assert.deepEqual(
    ['aaa', 'xababab', 'abcdef'.repeat(3)].map(calls => after(calls).calls.length),
    [1, 2, 6],
  )
  for (const calls of ['aa', 'aaaab', 'ababa', 'abcdefg'.repeat(3)]) assert.equal(after(calls), undefined)
  assert.equal(
    after('aaa', index => `${index} failed`),
    undefined,
  )
  assert.equal(after('aaa', index => `1 个失败，用时 0.${index} 秒`).rounds, 3)
  assert.equal(after('aaa', index => `1 failed in 0.${index}s\n# duration_ms ${index}.5`).rounds, 3)
})

test('a cycle is found once in a dense order, without trying every path', () => {
  const keys = Array.from({ length: 30 }, (_, n) => `${n}`)
  const order = new Map(keys.map((key, n) => [key, keys.slice(0, n)]))
  assert.equal(cycleIn(order), undefined)
  assert.deepEqual(cycleIn(order.set('0', ['29'])), ['0', '29', '0'])
})
