/** This file says which command makes a checkout ready to work in, and on which files its result depends. */
import { createHash } from 'node:crypto'
import { join, posix } from 'node:path'
import { stampOf, stepsTo } from '../disk/files.ts'
import type { Setup } from '../ledger/checkout.ts'
import type { Repository } from '../disk/git/repository.ts'
import type { Bay } from './bay.ts'

/** Every release of Yarn takes `--frozen-lockfile`. Where a folder has several lockfiles, the first here wins. */
const FROZEN_INSTALLS = {
  'pnpm-lock.yaml': 'pnpm install --frozen-lockfile',
  'yarn.lock': 'yarn install --frozen-lockfile',
  'package-lock.json': 'npm ci',
  'npm-shrinkwrap.json': 'npm ci',
  'uv.lock': 'uv sync --frozen',
}

const PLAIN_INSTALL = /^(?:npm (?:ci|install|i)|pnpm (?:install|i)|yarn(?: install)?|uv sync)(?: +--?[\w=-]+)*$/

const MANIFESTS = ['*package.json', '*uv.lock']

const INSTALL_INPUTS = [
  ...Object.keys(FROZEN_INSTALLS),
  ...'package.json pnpm-workspace.yaml .npmrc .yarnrc* .pnpmfile* pyproject.toml uv.toml .python-version'.split(' '),
  '.patch',
].map(name => `*${name}`)

/** A manifest with one of these makes an install run or copy the project's own files. */
const USES_SOURCES = String.raw`"((pre|post)?install|(pre|post)?prepare)" *:|"file:|"injected"|(directory|path) = "`

/** The frozen installs for the lockfiles that are nearest to `folder` in `commit`. */
export async function impliedSetup({ git }: Repository, commit: string, folder: string): Promise<Setup | undefined> {
  const folders = ['', ...(folder ? stepsTo(folder) : [])].reverse()
  const candidates = folders.flatMap(each => Object.keys(FROZEN_INSTALLS).map(name => posix.join(each, name)))
  const present = new Set(await git.list('ls-tree', '-z', '--name-only', commit, '--', ...candidates))
  for (const each of folders) {
    const installs = Object.entries(FROZEN_INSTALLS).filter(([name]) => present.has(posix.join(each, name)))
    const commands = installs.map(([, command]) => command)
    const [forNode, forPython] = [false, true].map(isUv => commands.find(line => line.startsWith('uv') === isUv))
    if (commands.length > 0) return { command: [forNode, forPython].filter(Boolean).join(' && '), folder: each }
  }
  return undefined
}

/**
 * Gives two keys for the set-up of the files in the bay's index. The narrow key covers only manifests and lockfiles.
 * It is missing where the set-up may read anything else, and the wide key then has to do.
 */
export async function keysOf(
  bay: Bay,
  setup: Setup,
  included: readonly string[],
): Promise<{ narrow: string | undefined; wide: string }> {
  const [tree, inputs, usesSources] = await Promise.all([
    bay.git.run('write-tree'),
    bay.git.run('ls-files', '--stage', '--', ...INSTALL_INPUTS),
    bay.git.find('grep', '--cached', '-lzE', USES_SOURCES, '--', ...MANIFESTS),
  ])
  const stamps = included.map(file => [file, stampOf(join(bay.repository.path, file))])
  const keyFor = (files: string): string =>
    createHash('sha1')
      .update(JSON.stringify([setup.command, setup.folder, process.version, stamps, files]))
      .digest('hex')
  const isPlain = setup.command.split('&&').every(part => PLAIN_INSTALL.test(part.trim())) && usesSources.length === 0
  return { narrow: isPlain ? keyFor(inputs) : undefined, wide: keyFor(tree) }
}
