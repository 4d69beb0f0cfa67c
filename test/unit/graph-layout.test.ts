import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import type { TaskView } from '../../src/protocol/views.ts'
import { layOut } from '../../ui/board/graph-layout.ts'

const task = (id: number, open: boolean, ...after: number[]) =>
  ({ id: `T-${id}`, open, after: after.map(earlier => `T-${earlier}`) }) as TaskView
const idsOf = (tasks: TaskView[]) => layOut(tasks).nodes.map(node => node.task.id)

test('no two tasks share a place, and each stands to the right of all that it waits for', async () => {
  const orders = fc.array(fc.tuple(fc.boolean(), fc.array(fc.nat(), { maxLength: 3 })), { maxLength: 60, size: 'max' })
  await fc.assert(
    fc.property(orders, given => {
      const tasks = given.map(([open, after], id) => task(id, open, ...(id > 0 ? after.map(each => each % id) : [])))
      const { nodes } = layOut(tasks)
      assert.equal(new Set(nodes.map(({ column, row }) => `${column} ${row}`)).size, nodes.length)
      for (const node of nodes) {
        const awaited = nodes.filter(each => node.task.after.includes(each.task.id))
        assert.ok(awaited.every(each => each.column < node.column))
      }
    }),
  )
})

test('chains with work in them are drawn, or else the last one, and a task on its own never is', () => {
  const finished = [task(0, false), task(1, false, 0), task(2, false), task(3, false, 2), task(4, true)]
  assert.deepEqual(idsOf(finished), ['T-2', 'T-3'])
  assert.deepEqual(idsOf([...finished, task(5, true, 1)]), ['T-0', 'T-1', 'T-5'])
})

test('a long chain is drawn from where the work is, and the rest is counted', () => {
  const chain = Array.from({ length: 100 }, (_, id) => task(id, id >= 40, ...(id > 0 ? [id - 1] : [])))
  const { nodes, omitted } = layOut(chain)
  assert.deepEqual([nodes[0].task.id, nodes.length, omitted], ['T-39', 30, 70])
})
