import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { contentOf, repository, sh, working } from '../rig/claims.ts'
import { doctor } from '../rig/doctor.ts'
import { bash, say, write } from '../rig/model.ts'
import { hostTest, put } from '../rig/rig.ts'
import { findOnPath } from '../rig/setup.mjs'
import { dispatch } from '../rig/tasks.ts'

/** Gives a folder on a disk of one megabyte, which lasts until `remove` is called. Only Linux can make one this way. */
async function smallDisk(mountPoint: string) {
  mkdirSync(mountPoint)
  const mounts = ['--dev-bind', '/', '/', '--size', '1000000', '--tmpfs', mountPoint]
  const holder = spawn('bwrap', [...mounts, 'sh', '-c', 'echo $$; exec cat'], { stdio: ['pipe', 'pipe', 'inherit'] })
  const [pid] = await once(holder.stdout, 'data')
  return { path: `/proc/${Number(pid)}/root${mountPoint}`, remove: () => holder.stdin.end() }
}

if (process.platform === 'linux') {
  hostTest(
    'a full disk stops no command and spoils no copy, and the missing copies are made once there is room',
    async rig => {
      repository(rig, { 'a.js': 'a\n', 'b.js': 'b\n' })
      const [disk, store] = [await smallDisk(rig.path('disk')), join(rig.home, 'coordination-suite', 'changes')]
      try {
        mkdirSync(dirname(store), { recursive: true })
        symlinkSync(disk.path, store)
        const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session({ title: 'Beta' })]
        await sh(a, 'echo early > a.js')
        await a.command('/changes')
        assert.throws(() => writeFileSync(join(disk.path, 'filler'), Buffer.alloc(2e6)), { code: 'ENOSPC' })

        assert.doesNotMatch(await sh(a, 'seq 5000 > b.js; for n in $(seq 40); do echo $n > n$n; done'), /^Error/)
        assert.match((await a.command('/changes')).text, /Not covered:\nCopies cannot be written .*\(ENOSPC\)/)
        assert.match((await doctor(a)).checks.copies, /^FAIL .*ENOSPC/)
        await sh(b, 'F=a.js; echo gone > $F')
        assert.match((await b.command('/restore a.js')).text, /not restored.*none can be made of the present one/)
        assert.equal(contentOf(rig, 'a.js'), 'gone\n')

        rmSync(join(disk.path, 'filler'))
        assert.doesNotMatch((await a.command('/changes')).text, /Not covered/)
        await rig.restart('SIGKILL')
        await sh(b, 'F=b.js; rm $F')
        for (const file of ['a.js', 'b.js']) await b.command(`/restore ${file}`)
        assert.deepEqual([contentOf(rig, 'a.js'), contentOf(rig, 'b.js').split('\n').length], ['early\n', 5001])
      } finally {
        disk.remove()
      }
    },
    { env: {} },
  )
}

hostTest(
  'where git is too slow to look at everything, commands go on and the files that they name have copies',
  async rig => {
    repository(rig, { 'a.js': 'a\n', 'b.js': 'b\n' })
    // This git is slow only when the record asks it about the whole work tree.
    const slow = 'case "$*" in *--porcelain=v2*" --") sleep 5.2 ;; esac'
    put(rig.path('.bin/git'), `#!/bin/sh\n${slow}\nexec ${findOnPath('git')} "$@"\n`)
    chmodSync(rig.path('.bin/git'), 0o700)
    const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session({ title: 'Beta' })]
    assert.doesNotMatch(await sh(a, 'ls > /dev/null; true'), /^Error/)
    await a.command('/changes')
    await sh(a, 'echo named > a.js; F=b.js; echo unnamed > $F')
    assert.match(
      (await a.command('/changes')).text,
      /^a\.js — session "Alpha"\n\nNot covered:\nGit takes too long to look at this repository/,
    )
    await sh(b, 'F=a.js; rm $F')
    await b.command('/restore a.js')
    assert.equal(contentOf(rig, 'a.js'), 'named\n')
  },
  { env: {} },
)

hostTest("where no side checkout can be made, a check among others' edits runs in place and is doubtful", async rig => {
  repository(rig, { 'a.js': 'a\n', 'b.js': 'b\n' })
  const [leader, peer] = [await rig.leader(), await rig.session()]
  const busy = await working(peer, bash('echo helpful > b.js; mkdir deps; cd deps; seq 5001 | xargs touch'))
  const task = await dispatch(leader, undefined, [write('c.js', 'c\n'), say('Status: done.')], {
    check: 'grep helpful b.js',
  })
  const { evidence } = await task.report()
  assert.match(evidence.findings.join('\n'), /unfinished changes may have decided the check.*More than 5000 files/)
  assert.equal(evidence.verdict, 'doubtful')
  busy.release()
})
