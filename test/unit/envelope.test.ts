import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { bodyOf, named, seal } from '../../src/protocol/envelope.ts'
import { kindOf, newMailId } from '../../src/protocol/mail-ids.ts'

const BREAKS = ['\r\n', '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029']
const PIECES = [
  ...BREAKS,
  '<',
  '/',
  '>',
  '> ',
  '"',
  '\\',
  'coordination-mail',
  '</COORDINATION-MAIL>',
  'task: {}',
  '汉',
  'x',
]
const hostile = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30 })
const RUNS = { seed: 1, numRuns: 500 }
const linesOf = (text: string) => text.split(new RegExp(BREAKS.join('|')))

function letter(body: string, title = 'Title', note = '') {
  return seal({
    kind: 'report',
    from: 's1',
    task: 'T-1',
    headline: `From ${named(title)}`,
    guidance: 'Read it.',
    body,
    data: { task: { note } },
  })
}

test('mail names its sender and task, says that it is not the person, and quotes every line', () => {
  const [headline, open, warning, ...rest] = letter('One\n\nTwo').split('\n')
  assert.deepEqual([headline, open], ['From "Title"', '<coordination-mail kind="report" from="s1" task="T-1">'])
  assert.match(warning, /not from the person.*Read it\.$/)
  assert.deepEqual(rest, ['> One', '> ', '> Two', 'task: {"note":""}', '</coordination-mail>'])
})

test('no body, title or data can open or close the envelope, or add a line that is not quoted', async () => {
  await fc.assert(
    fc.property(hostile, hostile, hostile, (body, title, note) => {
      const text = letter(body, title, note)
      assert.deepEqual(text.match(/<\/?coordination-mail/gi), ['<coordination-mail', '</coordination-mail'])
      const ours = linesOf(text).filter(line => !line.startsWith('> '))
      assert.equal(ours.length, 5)
      assert.deepEqual(JSON.parse(ours[3].slice('task: '.length)), { note })
    }),
    RUNS,
  )
})

test('the body comes back out, changed only in its line breaks and in our own tag', async () => {
  await fc.assert(
    fc.property(hostile, body => {
      assert.equal(bodyOf(letter(body)).replaceAll('&lt;', '<'), linesOf(body).join('\n'))
    }),
    RUNS,
  )
})

test('other markup in a body is left as it is', () => {
  assert.equal(bodyOf(letter('<div>a && b</div>')), '<div>a && b</div>')
})

test('a mail id carries its kind and is new each time', () => {
  assert.equal(kindOf(newMailId('brief')), 'brief')
  assert.notEqual(newMailId('peer'), newMailId('peer'))
})

test("a quote inside the person's words is not taken for the sender's", () => {
  const annex = '<person-said n="1" answering="Which?">This one:\n> private</person-said>'
  assert.equal(
    bodyOf(seal({ kind: 'handoff', from: 's', headline: 'H', guidance: '', body: 'Summary', annex })),
    'Summary',
  )
})
