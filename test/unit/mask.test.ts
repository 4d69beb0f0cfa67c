import assert from 'node:assert/strict'
import { test } from 'node:test'
import { maskSecrets } from '../../src/util/mask.ts'

// Built in pieces, so that no scanner takes this file for a leak.
const random = (length: number) => 'a1B2c3D4e5'.repeat(10).slice(0, length)
const pem = (edge: string) => `-----${edge} RSA PRIVATE` + ' KEY-----'

for (const [what, secret] of Object.entries({
  'an sk- key': 'sk-' + random(32),
  'a project key': 'sk-' + 'proj-' + random(40),
  'a Stripe key': 'sk_' + 'live_' + random(24),
  'a GitHub token': 'ghp_' + random(36),
  'a fine-grained GitHub token': 'github_' + 'pat_' + random(60),
  'a GitLab token': 'glpat' + '-' + random(20),
  'an npm token': 'npm_' + random(36),
  'a Slack token': 'xoxb' + '-123-' + random(24),
  'a Google key': 'AIza' + random(35),
  'an AWS key id': 'AKIA' + 'ABCD1234EFGH5678',
  'a JSON web token': ['eyJ' + random(20), 'eyJ' + random(30), random(43)].join('.'),
  'a private key': [pem('BEGIN'), random(64), pem('END')].join('\n'),
})) {
  test(`${what} is masked wherever it stands`, () => {
    for (const [before, after] of [
      ['', ''],
      ['use ', ' now'],
      ['"', '"'],
      ['(', ').'],
      ['钥匙：', '。'],
    ]) {
      assert.equal(maskSecrets(before + secret + after, []), `${before}[masked]${after}`)
    }
  })
}

for (const [before, secret, after] of [
  ['postgres://app:', 'hunter2', '@db/main'],
  ['redis://:', 'p@ss', '@cache:6379'],
  ['https://', random(30), '@example.invalid/repo.git'],
  ['https://example.invalid/?access_token=', 'abcdefgh', '&page=2'],
  ['Authorization: Bearer ', 'abcdefgh', ''],
  ['"authorization": "Basic ', 'dXNlcjpwYXNz', '"'],
  ['DB_PASSWORD=', 'swordfish', '\nPORT=80'],
  ['export AWS_SECRET_ACCESS_KEY="', 'abc/def+ghi', '"'],
  ['mysql --password=', 'swordfish', ' -u root'],
  ['{"apiKey": "', 'swordfish', '"}'],
  ['"api_key":\r\n    "', 'swordfish', '"'],
  ['password: ', 'hunter22', ''],
  ['my password is ', 'hunter22', ', thanks'],
  ['密码：', 'hunter22', '，谢谢'],
  ['cut off: ', `${pem('BEGIN')}\n${random(20)}`, ''],
]) {
  test(`only the secret is masked in ${JSON.stringify(`${before}…${after}`)}`, () => {
    const masked = maskSecrets(before + secret + after, [])
    assert.equal(masked, `${before}[masked]${after}`)
    assert.equal(maskSecrets(masked, []), masked)
  })
}

for (const text of [
  'token: string',
  'token:\n  "expires": 60',
  'const password = readPassword()',
  'token = tokens[index1]',
  'API_KEY=$API_KEY',
  'token=readToken(file)',
  'password: "${DB_PASSWORD}"',
  'api_key="<your key>"',
  'if (token===other) return',
  'max_tokens=100000',
  'The password is required.',
  'Use a bearer token here.',
  'task-1234567890123456789',
  'sk-learn-is-a-library-name',
  'npm_config_registry_setting',
  'commit 3f786850e387550fdab836ed7e6dc881de23001b',
  'session-25fd7197-cc42-43e2-977e-f46f532711da',
  'ssh://git@example.invalid:22/repo.git',
  'http://localhost:3000/@scope/name',
  '-----BEGIN PUBLIC KEY-----',
]) {
  test(`${JSON.stringify(text)} is not masked`, () => assert.equal(maskSecrets(text, []), text))
}

test('a known credential is masked as plain text, the longest first', () => {
  assert.equal(
    maskSecrets('a.b*c(d)e, a.b*c(d)e-longer, aXb*c(d)e', ['a.b*c(d)e', 'a.b*c(d)e-longer']),
    '[masked], [masked], aXb*c(d)e',
  )
})

test('a credential so short that it would match words is not', () => {
  assert.equal(maskSecrets('run the test', ['test', '']), 'run the test')
})
