import assert from 'node:assert/strict'
import { test } from 'node:test'
import { observeWorker } from '../../src/work/workers/observe-worker.ts'
import { logOf } from './task-logs.ts'

test('a brief is not taken for lost from a log that was read before its session was loaded', () => {
  const [stored, live] = [logOf('s'), logOf('s', { by: ['brief-1'], ends: null })]
  const task: any = { worker: 's', briefs: ['brief-1'], interruptedAfter: [], state: { kind: 'queued' } }
  const observe = (session: object | undefined) => {
    const parts: any = {
      host: { live: () => session },
      reader: { of: () => live },
      ledger: { data: { receipts: [] } },
      lines: { record: () => undefined, current: () => 's' },
      post: { find: () => undefined },
    }
    return observeWorker(parts, task, { sessionId: 's', logs: [stored], reminders: [], remindersSet: 0, mask: String })
  }
  assert.deepEqual([observe({}), observe(undefined)?.kind], [undefined, 'brief-lost'])
})
