import assert from 'node:assert/strict'
import { test } from 'node:test'
import { print } from '../../src/changes/seeing/printing.ts'
import { versionOf } from '../../src/changes/version.ts'
import { Git } from '../../src/disk/git/git.ts'
import { Repository } from '../../src/disk/git/repository.ts'
import { bringIn } from '../../src/disk/git/transfer.ts'
import { launcherFailureIn } from '../../src/host/program.ts'
import { treeTest } from './work-tree.ts'

treeTest("git leaves the sandbox only while the repository's own configuration names no program", async tree => {
  await tree.commit({ a: 'a\n' })
  const [{ runSandboxed }, modes] = [tree.host, [] as string[]]
  tree.host.runSandboxed = request => {
    if (request.command.includes('ls-files')) modes.push(request.sandbox.mode)
    return runSandboxed(request)
  }
  const { git } = await Repository.at(tree.host, tree.root, 'danger-full-access')
  const isFreeAfter = async (line: string) => {
    tree.sh(line)
    await git.run('ls-files')
    return modes.at(-1) === 'danger-full-access'
  }
  assert.ok(await isFreeAfter('git config core.editor x; git config alias.x !x; git config merge.tool x'))
  const keys =
    'filter.a.b.process merge.x.driver diff.x.textconv core.sshCommand credential.helper lfs.extension.x.clean'
  for (const key of keys.split(' ')) {
    assert.ok(!(await isFreeAfter(`git config ${key} x`)), key)
    assert.ok(await isFreeAfter(`git config --unset ${key}`), key)
  }
  assert.ok(await isFreeAfter('git config include.path more'))
  assert.ok(!(await isFreeAfter('git config --file .git/more filter.x.clean x')), 'in a file that came later')
})

treeTest(
  'files are printed through their filters, and one that is missing or oddly named costs no other',
  async tree => {
    const names = ['a.crlf', 'empty', 'b b', ' lead', 'new\nline']
    await tree.commit({
      '.gitattributes': '*.crlf eol=crlf\n',
      ...Object.fromEntries(names.map(name => [name, name === 'empty' ? '' : `${name}\n`])),
    })
    const git = new Git(tree.host, { cwd: tree.root })
    const wanted = await Promise.all(
      names.map(async path => ({ path, version: versionOf('100644', await git.run('rev-parse', `HEAD:${path}`)) })),
    )
    const texts = async (some: typeof wanted) => (await print(git, some)).map(bytes => bytes?.toString())
    const before = tree.gits.length
    assert.deepEqual(await texts(wanted.slice(0, 3)), ['a.crlf\r\n', '', 'b b\n'])
    assert.equal(tree.gits.length, before + 1)
    assert.deepEqual(await texts(wanted.slice(2)), ['b b\n', ' lead\n', 'new\nline\n'])
    assert.deepEqual(await texts([{ path: 'gone', version: versionOf('100644', '1'.repeat(40)) }, wanted[2]]), [
      undefined,
      'b b\n',
    ])
  },
)

treeTest('a small commit is brought in as loose objects, and a large one as a pack', async tree => {
  await tree.commit({ a: 'a\n' })
  const repository = await Repository.at(tree.host, tree.root)
  const base = await repository.git.run('rev-parse', 'HEAD')
  tree.sh('git clone -q --shared . ../other')
  for (const [files, packs] of [
    [2, 0],
    [150, 1],
  ]) {
    const line = `cd ../other; for n in $(seq ${files}); do echo $n > $n; done; git add -A; git commit -qm More; git rev-parse HEAD`
    const commit = tree.sh(line).trim()
    await bringIn(repository, `${tree.top}/other/.git`, commit, base)
    assert.equal(tree.sh(`git fsck --no-dangling ${commit}; git show ${commit}:${files}`), `${files}\n`)
    assert.match(tree.sh('git count-objects -v'), new RegExp(`^packs: ${packs}$`, 'm'))
  }
})

test("a launcher's notice is no failure of the sandbox, and neither is its name with another exit code", () => {
  const rules = [
    { allowedExitCodes: [125], fatalSignatures: ['launcher: '], informationalLines: ['launcher: partial'] },
  ]
  const failure = (exitCode: number, stderr: string) => launcherFailureIn(rules, { exitCode, stderr })
  assert.equal(failure(125, 'launcher: partial\nlauncher: no ruleset\n'), 'launcher: no ruleset')
  assert.deepEqual([failure(125, 'launcher: partial\n'), failure(1, 'launcher: no ruleset')], [undefined, undefined])
})
