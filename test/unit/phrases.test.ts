import assert from 'node:assert/strict'
import { test } from 'node:test'
import { HOLDS } from '../../src/mail/holds.ts'
import { phrase as english } from '../../ui/copy/en-phrases.ts'
import { phrase as chinese } from '../../ui/copy/zh-phrases.ts'

test('the page tells the person why a brief waits, in their language and as "you"', () => {
  // Only `inject` mail waits for an idle session, and a brief is never that.
  for (const note of Object.values(HOLDS).filter(each => each !== HOLDS.idle)) {
    assert.doesNotMatch(english(note), /the person|they/i)
    assert.doesNotMatch(chinese(note), /[a-z]/i)
  }
})

test('a note that the page does not know shows as it is', () => {
  for (const phrase of [english, chinese]) assert.equal(phrase('Costs $1 more.'), 'Costs $1 more.')
})
