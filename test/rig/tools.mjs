// Installs the package managers that tests and benchmarks run, each at its first use, from conda-forge.
import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { CACHE, run } from './machine.mjs'

const PACKAGES = {
  pwsh: ['powershell'],
  'new-git': ['git>=2.54'],
  gitea: ['gitea', 'tea'],
  'forge-clients': ['gh', 'glab'],
  uv: ['uv'],
  poetry: ['poetry'],
  bun: ['bun'],
  yarn: ['yarn>=4'],
  'yarn-classic': ['yarn=1'],
  go: ['go-nocgo'],
  cargo: ['rust'],
  maven: ['maven', 'openjdk=17'],
  'old-maven': ['maven=3.8', 'openjdk=17'],
  gradle: ['gradle', 'openjdk=17'],
}

/** Gives the folder that has the tool's programs. */
export function ensureTool(name) {
  const prefix = join(CACHE, 'tools', name)
  const stamp = join(prefix, '.installed')
  if (!existsSync(stamp)) {
    console.error(`Installing ${name} into ${prefix} …`)
    run('micromamba', ['create', '--quiet', '--yes', '--prefix', prefix, '--channel', 'conda-forge', ...PACKAGES[name]])
    writeFileSync(stamp, '')
  }
  return join(prefix, 'bin')
}

/** Gives a PATH with these tools first, for a host's `env` and for the person's own commands. */
export function pathWith(...names) {
  return [...names.map(ensureTool), process.env.PATH].join(delimiter)
}

/** Gives a folder with the wheels of pytest, setuptools and their dependencies, for an index on loopback to serve. */
export function ensureWheels() {
  const folder = join(CACHE, 'tools', 'wheels')
  const stamp = join(folder, '.installed')
  if (!existsSync(stamp)) {
    run('python3', ['-m', 'pip', 'download', '--quiet', '--dest', folder, 'pytest', 'setuptools', 'colorama'])
    writeFileSync(stamp, '')
  }
  return folder
}
