// Installs what a fresh clone lacks: a Node that DSH accepts, the dependencies (pnpm among them) and the
// pinned DSH. It runs on whatever Node the machine has, before any dependency is there.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { CACHE, fail, ROOT, run } from './machine.mjs'
import { ensurePinnedDsh } from './pinned-dsh.mjs'

function ensureNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath
  const prefix = join(CACHE, 'node')
  const node = join(prefix, 'bin/node')
  if (existsSync(node)) return node
  if (spawnSync('micromamba', ['--version']).error) {
    fail(
      `DSH needs Node 22.19 or later in the 22 line, or Node 24 or later; this is ${process.version}.\n` +
        'Install Node 24, or install micromamba and run this again to get one for this project only.',
    )
  }
  console.error(`Installing Node 24 into ${prefix} …`)
  run('micromamba', ['create', '--quiet', '--yes', '--prefix', prefix, '--channel', 'conda-forge', 'nodejs=24'])
  return node
}

/** Installs again only when the lockfile has changed. */
function ensureDependencies(env) {
  const stamp = join(ROOT, 'node_modules', '.installed-from')
  const wanted = readFileSync(join(ROOT, 'package-lock.json'), 'utf8')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  console.error('Installing the dependencies …')
  run('npm', ['ci', '--include=dev'], { cwd: ROOT, env })
  writeFileSync(stamp, wanted)
}

export function findOnPath(...names) {
  return process.env.PATH.split(delimiter)
    .flatMap(folder => names.map(name => join(folder, name)))
    .find(existsSync)
}

/** Gives what `find` finds. As root on Debian, the packages are installed first if it finds nothing. */
function ensureProgram(find, packages, advice) {
  if (!find() && process.getuid() === 0 && findOnPath('apt-get')) {
    console.error(`Installing ${packages[0]} …`)
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    run('apt-get', ['update', '-qq'], { env })
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env })
  }
  return find() ?? fail(advice)
}

const MAC_BROWSERS = ['Chromium', 'Google Chrome'].map(name => `/Applications/${name}.app/Contents/MacOS/${name}`)

/** The path of a Chromium, for whatever drives the page. The demo does not call this, and so needs none. */
export function ensureChromium() {
  return ensureProgram(
    () =>
      process.env.CHROMIUM ||
      (findOnPath('chromium', 'chromium-browser', 'google-chrome') ?? MAC_BROWSERS.find(existsSync)),
    ['chromium', 'chromium-headless-shell', 'fonts-liberation', 'fonts-noto-cjk'],
    'This needs Chromium. Install it (on Debian: sudo apt-get install chromium chromium-headless-shell fonts-noto-cjk),\n' +
      'or set CHROMIUM to the path of a Chromium or Chrome.',
  )
}

/** On Linux, the tests run DSH under each of its two sandboxes, and bubblewrap is a program of its own. */
export function ensureBubblewrap() {
  if (process.platform !== 'linux') return
  ensureProgram(
    () => findOnPath('bwrap'),
    ['bubblewrap'],
    'The tests need bubblewrap. Install it (on Debian: sudo apt-get install bubblewrap).',
  )
}

export function ensureGitLfs() {
  ensureProgram(
    () => findOnPath('git-lfs'),
    ['git-lfs'],
    'The tests need Git LFS. Install it (on Debian: sudo apt-get install git-lfs).',
  )
}

/** Says whether a disk that ignores case might be mounted here. No test fails for want of one. */
export function ensureExfat() {
  if (process.platform !== 'linux' || process.getuid() !== 0 || !existsSync('/dev/fuse')) return false
  if (findOnPath('apt-get'))
    ensureProgram(() => findOnPath('mount.exfat-fuse'), ['exfat-fuse', 'exfatprogs'], 'exfat-fuse was not installed.')
  return Boolean(findOnPath('mount.exfat-fuse') && findOnPath('mkfs.exfat'))
}

/** The path of the host: the one that DSH names, or else the pinned one. */
export function ensureDsh(env) {
  if (!process.env.DSH) return ensurePinnedDsh(env)
  const path = resolve(process.env.INIT_CWD ?? '', process.env.DSH)
  return existsSync(path) ? path : fail(`DSH is set to ${path}, which does not exist. Give the path of a dsh program.`)
}

/** Returns the Node to use, and an environment that has it and the tools on PATH. */
export function setUp() {
  const node = ensureNode()
  const PATH = [dirname(node), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter)
  const env = { ...process.env, PATH }
  ensureDependencies(env)
  return { node, env }
}
