import assert from 'node:assert/strict'
import { test } from 'node:test'
import { inheritedPreset } from '../../src/sessions/permissions.ts'

const PRESETS = [
  { name: 'read', sandbox: 'read-only', approval: 'ask' },
  { name: 'write', sandbox: 'workspace-write', approval: 'ask' },
  { name: 'full', sandbox: 'danger-full-access', approval: 'never' },
  { name: 'newer', sandbox: 'a-later-mode', approval: 'ask' },
]

for (const [sandbox, approval, inherited] of [
  ['workspace-write', 'ask', 'write'],
  ['workspace-write', 'never', 'write'],
  ['danger-full-access', 'never', 'full'],
  ['a-later-mode', 'ask', 'newer'],
  ['a-later-mode', 'never', undefined],
  [undefined, undefined, undefined],
]) {
  test(`a session with the sandbox ${sandbox} and the policy ${approval} passes on ${inherited}`, () =>
    assert.equal(inheritedPreset({ sandbox, approval }, PRESETS), inherited))
}
