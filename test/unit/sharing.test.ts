import assert from 'node:assert/strict'
import { test } from 'node:test'
import { rangeIn } from '../../src/features/leader/reading/excerpts.ts'
import { mayShow } from '../../src/features/leader/reading/search.ts'
import { planCard } from '../../src/wording/plan-approvals.ts'
import { notesDue } from '../../src/work/model/notes.ts'
import { picturesNamedIn } from '../../src/work/model/pictures.ts'

const picture = (name: string | undefined, digit: number) => ({
  type: 'image',
  attachment: { name, attachmentId: `sha256:${String(digit).repeat(64)}` },
})

test('a name stands for the recent pictures that have it, or else for the newest, and a digest for one', () => {
  const [oldest, old, pasted, again, chinese] = ['a.png', 'a.png', 'image.png', 'image.png', '草图.png'].map(picture)
  const unnamed = picture(undefined, 7)
  const named = (text: string) =>
    picturesNamedIn(text, [pasted, again, chinese, unnamed], [oldest, old, picture('image.png', 9)])
  assert.deepEqual(named('See A.PNG.'), [old])
  assert.deepEqual(named('See data.png, my-a.png and a.pngx.'), [])
  assert.deepEqual(named('See image.png.'), [pasted, again])
  assert.deepEqual(named('See image.png (sha256:33333333).'), [again])
  assert.deepEqual(named('按照草图.png实现'), [chinese])
  assert.deepEqual(named('See 77777777.'), [unnamed])
})

test('a worker takes the notes that it lacks in order, a part at a time, and never its own', () => {
  const author = { kind: 'worker', permission: { sandbox: 'workspace-write' }, cleared: [] }
  const notes: any[] = Array.from({ length: 9 }, (_, id) => ({
    id: `${id}`,
    task: id === 1 ? 'me' : 'other',
    author,
    text: 'x'.repeat(2000),
  }))
  const due = (known: string, more = {}, all = notes) =>
    notesDue(all, {
      task: { id: 'me', worker: 'w' } as any,
      permission: author.permission,
      known: new Set(known),
      hasPairs: false,
      ...more,
    })
      .map(({ id }) => id)
      .join('')
  assert.deepEqual([due(''), due('023456')], ['023456', '78'])
  const strict = [{ hasPairs: true }, { permission: { sandbox: 'danger-full-access' } }]
  const answer = [{ ...notes[0], author: { kind: 'person', question: '' } }]
  for (const more of strict) assert.deepEqual([due('', more), due('', more, answer)], ['', '0'])
})

test('a range of lines is read as models write it', () => {
  const read = (text: string) => Object.values(rangeIn(text)).join(' ')
  for (const text of ['a.py:10-40', ' a.py:10:40 ', 'a.py:10,40', 'a.py#L10-L40', 'a.py:10–40'])
    assert.equal(read(text), 'a.py 10 40')
  assert.deepEqual(['a.py:7', 'a.py:0-', 'C:\\a.py'].map(read), ['a.py 7 7', 'a.py 1 Infinity', 'C:\\a.py 1 Infinity'])
  assert.throws(() => rangeIn('a.py:9-3'), /ends before it begins/)
})

test('a search shows a line with a secret only where the match cannot lie in the secret', () => {
  const shows = (pattern: string) => mayShow(pattern, 'password = "hunter22"', 'password = "[masked]"')
  assert.deepEqual(['password', '(?i)\\bPASSWORD\\b', 'secret|password'].map(shows), [true, true, true])
  assert.deepEqual(['password = "h', 'hunter', 'pass.*h', '(x|password|y) = "h', 'h|'].map(shows), Array(5).fill(false))
})

test('the card for more tasks of a paused plan does not say that they start at once', () => {
  const tasks = [{ key: 'a', title: 'A', brief: 'Make a.', after: [] }]
  const plan: any = { title: 'Plan', joins: { id: 'P-000000', tasks: [] }, included: [], tasks }
  const { en, zh } = planCard({ ...plan, isPaused: true })
  assert.match(en + zh, /“A” starts when you resume the plan\.[^]+“A”在你恢复计划后开始。/)
  assert.match(planCard(plan).en, /“A” starts at once\./)
})
