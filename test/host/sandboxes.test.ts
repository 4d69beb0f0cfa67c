// Guards the rig: a test that is meant to run under both sandboxes would prove nothing if it got the same one twice.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { sh } from '../rig/claims.ts'
import { sandboxTest } from '../rig/rig.ts'

sandboxTest('a command runs in the sandbox that the test asked for, and cannot write to its home', async rig => {
  const session = await rig.session()
  const marker = mkdtempSync('/tmp/dsh-marker-')
  const seen = await sh(session, `[ -e ${marker} ] && echo visible || echo hidden`).finally(() =>
    rmSync(marker, { recursive: true }),
  )
  // Only bubblewrap gives each command an empty temporary folder.
  assert.equal(seen.trim(), rig.options.sandbox === 'bubblewrap' ? 'hidden' : 'visible')
  assert.match(await sh(session, 'touch ../outside'), /\[exit code: 1\]/)
})
