// Projects with real dependencies. A registry on loopback serves packages out of this clone's own node_modules.
import { execFile, execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { repository } from './claims.ts'
import { ROOT } from './install.ts'
import { put, type Rig } from './rig.ts'

export const manifestOf = (name: string) =>
  JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8'))

const tarballs = new Map<string, Buffer>()

function tarballOf(name: string) {
  const [parent, folder] = [join(ROOT, 'node_modules', name, '..'), name.split('/').at(-1)]
  const options = { maxBuffer: Infinity, env: { ...process.env, COPYFILE_DISABLE: '1' } }
  if (!tarballs.has(name)) tarballs.set(name, execFileSync('tar', ['-czf', '-', '-C', parent, folder], options))
  return tarballs.get(name)
}

/** Gives the registry's address, and the names of the packages that were downloaded from it. */
export async function startRegistry() {
  const downloads: string[] = []
  const server = createServer((request, response) => {
    const [name, file] = decodeURIComponent(request.url.slice(1)).split('/-/')
    try {
      const tarball = tarballOf(name)
      if (file) return (downloads.push(name), response.end(tarball))
      const { version, dependencies, bin } = manifestOf(name)
      const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`
      const shasum = createHash('sha1').update(tarball).digest('hex')
      const dist = { tarball: `${url}${name}/-/${name.split('/').at(-1)}-${version}.tgz`, integrity, shasum }
      const versions = { [version]: { name, version, dependencies, bin, dist } }
      const time = { [version]: '2020-01-01T00:00:00Z', modified: '2020-01-01T00:00:00Z' }
      response.setHeader('content-type', 'application/json')
      response.end(JSON.stringify({ name, versions, time, 'dist-tags': { latest: version } }))
    } catch {
      response.writeHead(404).end()
    }
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${(server.address() as any).port}/`
  return { url, downloads }
}

/** Runs a program as the person would in the project's folder. Their caches are not those of the host's HOME. */
export function asPerson(rig: Rig, line: string, cwd = rig.path('project')) {
  const env = { PATH: process.env.PATH, HOME: rig.path('person') }
  return promisify(execFile)('sh', ['-c', line], { cwd, env })
}

/** Makes the usual workspace an installed and committed project, whose tests run with `node --test`. */
export async function nodeProject(
  rig: Rig,
  manager: 'npm' | 'pnpm',
  files: Record<string, string>,
  { uses = ['valibot'], ...manifest }: { uses?: string[]; workspaces?: string[] } = {},
) {
  const registry = await startRegistry()
  const dependencies = Object.fromEntries(uses.map(name => [name, manifestOf(name).version]))
  const all = {
    'package.json': JSON.stringify({
      name: 'app',
      type: 'module',
      scripts: { test: 'node --test' },
      dependencies,
      ...manifest,
    }),
    '.npmrc': `registry=${registry.url}\naudit=false\nfund=false\nupdate-notifier=false\n`,
    '.gitignore': 'node_modules\n.env\n',
    ...(manager === 'pnpm' && { 'pnpm-workspace.yaml': 'updateNotifier: false\n' }),
    ...files,
  }
  for (const [name, text] of Object.entries(all)) put(rig.path('project', name), text)
  await asPerson(rig, `${manager} install`)
  return { git: repository(rig, {}), registry }
}

/** A test file whose one test runs `body`. */
export function testFile(imports: string, body: string, test = 'test') {
  return `import assert from 'node:assert/strict'\nimport { test } from 'node:test'\n${imports}\n${test}('it works', () => { ${body} })\n`
}
