// `npm run test:proofs` runs each change of the corpus through the proof, with real checkouts and a real set-up. It
// installs the projects' tools from the registries that this machine uses.
import assert from 'node:assert/strict'
import { execSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { after, describe, test } from 'node:test'
import { impliedSetup } from '../../src/checkouts/setup.ts'
import { pathWith } from '../rig/tools.mjs'
import { Project } from '../unit/judging.ts'
import { type Case, type Corpus, KINDS } from './corpus.ts'
import { JAVASCRIPT } from './javascript.ts'
import { PYTHON } from './python.ts'

const LABELS = ['proved', 'exercised', 'none', 'not-needed', undefined]

const found: { kind: Case['kind']; label: string | undefined }[] = []

process.env.PATH = pathWith('uv')

/** Installs need this machine's settings for registries and certificates. */
async function start({ files, lock }: Corpus) {
  const project = new Project()
  const { runSandboxed } = project.host
  project.host.runSandboxed = asked => runSandboxed({ ...asked, env: { ...process.env, ...asked.env } })
  for (const [path, text] of Object.entries(files)) project.put(path, text)
  execSync(lock, { cwd: project.root, stdio: 'pipe' })
  await project.start({})
  return project
}

function commit(project: Project, { lock, manifest }: Corpus, { files }: Case) {
  const texts = Object.entries(files).map(([path, edit]) => {
    if (!Array.isArray(edit)) return [path, edit]
    assert.ok(project.read(path).includes(edit[0]), `${path} lacks the passage to replace.`)
    return [path, project.read(path).replace(edit[0], () => edit[1])]
  })
  return project.changeFiles(Object.fromEntries(texts), () => {
    if (manifest in files) execSync(lock, { cwd: project.root, stdio: 'pipe' })
  })
}

for (const corpus of [JAVASCRIPT, PYTHON]) {
  describe(corpus.name, () => {
    let started: Promise<Project> | undefined
    after(async () => started && rmSync((await started).top, { recursive: true, force: true, maxRetries: 5 }))
    for (const each of corpus.cases) {
      test(`${KINDS[each.kind]}: ${each.title}`, async () => {
        const project = await (started ??= start(corpus))
        const setup = await impliedSetup(project.repository, 'main', '')
        const kind = each.kind === 'refactor' ? 'refactor' : 'change'
        const { label } = await project.prove(commit(project, corpus, each), each.check ?? corpus.check, {
          setup,
          kind,
        })
        found.push({ kind: each.kind, label })
        assert.equal(label, each.label)
      })
    }
  })
}

test('the counts', () => {
  const count = (kinds: string[], labels = LABELS) =>
    found.filter(({ kind, label }) => kinds.includes(kind) && labels.includes(label)).length
  console.log(`| kind | changes | ${LABELS.map(label => label ?? 'no label').join(' | ')} |`)
  for (const [kind, words] of Object.entries(KINDS))
    console.log(`| ${words} | ${count([kind])} | ${LABELS.map(label => count([kind], [label])).join(' | ')} |`)

  const [done, plainlyNotDone] = [
    ['fix', 'feature'],
    ['comment', 'weak', 'skipped', 'unparsable', 'static', 'silenced'],
  ]
  assert.ok(count(done) >= 20 && count(plainlyNotDone) >= 20)
  assert.equal(count(done, ['proved']), count(done))
  assert.equal(count(plainlyNotDone, ['proved']), 0)
})
