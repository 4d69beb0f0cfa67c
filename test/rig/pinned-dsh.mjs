// Installs the release of DSH that the tests are pinned to. Its makers publish it as one executable in a Python
// wheel. Taken out of that executable, its packages run on Node as those of an npm install do.
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { CACHE, ROOT, run } from './machine.mjs'

const RELEASE = '0.2.1rc2'
const PLATFORM = `${process.platform}-${process.arch}`

/** The web profile needs these packages of DSH's makers, and the executable has them only in part or not at all. */
const LEFT_OUT = {
  '@deepseek-ai/dsh-host-directory-picker': '0.1.0-rc.8',
  [`@deepseek-ai/node-addon-system-${PLATFORM}`]: '0.1.2',
}

/** Programs that lie beside the executable, by the end of their name, and where the packages look for them. */
const SIDECARS = {
  '-rg': `@vscode/ripgrep-${PLATFORM}/bin/rg`,
  '-spawn-helper': `node-pty/prebuilds/${PLATFORM}/spawn-helper`,
}

/** Gives the path of the wheel's executable. */
function download(work) {
  run('python3', ['-m', 'pip', 'download', '--quiet', '--no-deps', `deepseek-harness-runtime-bin==${RELEASE}`], {
    cwd: work,
  })
  const wheel = readdirSync(work).find(name => name.endsWith('.whl'))
  run('python3', ['-m', 'zipfile', '--extract', wheel, '.'], { cwd: work })
  const folder = join(work, 'deepseek_harness_runtime/runtime')
  const programs = readdirSync(folder).filter(name => name.startsWith('deepseek-harness-'))
  for (const name of programs) chmodSync(join(folder, name), 0o755)
  return join(folder, programs.sort()[0])
}

function unpack(executable, work, target, env) {
  const patch = join(work, 'patch.yml')
  const plugin = { id: 'copy-packages', name: join(ROOT, 'test/rig/plugins/copy-packages.mjs'), config: { target } }
  writeFileSync(patch, JSON.stringify([{ insert: [plugin] }]))
  const nowhere = 'http://127.0.0.1:9'
  run(executable, ['web', '--patch', patch, '--no-open', '--port', '0'], {
    cwd: work,
    env: {
      PATH: env.PATH,
      HOME: work,
      DSH_HOME: join(work, 'home'),
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_BASE_URL: nowhere,
      DEEPSEEK_SEARCH_BASE_URL: nowhere,
    },
  })
}

function complete(executable, work, modules, env) {
  for (const [ending, path] of Object.entries(SIDECARS)) {
    if (existsSync(executable + ending)) cpSync(executable + ending, join(modules, path))
  }
  const specs = Object.entries(LEFT_OUT).map(([name, version]) => `${name}@${version}`)
  run('npm', ['install', '--silent', '--ignore-scripts', '--legacy-peer-deps', '--prefix', work, ...specs], { env })
  for (const name of Object.keys(LEFT_OUT)) {
    rmSync(join(modules, name), { recursive: true, force: true })
    renameSync(join(work, 'node_modules', name), join(modules, name))
  }
}

/** Gives the path of the script that starts DSH. An installation that was cut short is never used. */
export function ensurePinnedDsh(env) {
  const folder = join(CACHE, `dsh-${RELEASE}`)
  if (!existsSync(folder)) {
    console.error(`Installing DSH ${RELEASE} into ${folder} …`)
    mkdirSync(CACHE, { recursive: true })
    const work = mkdtempSync(join(CACHE, 'download-'))
    const clear = () => rmSync(work, { recursive: true, force: true })
    process.on('exit', clear)
    const [executable, target] = [download(work), join(work, 'dsh')]
    unpack(executable, work, target, env)
    complete(executable, work, join(target, 'node_modules'), env)
    renameSync(target, folder)
    clear()
  }
  return join(folder, 'node_modules/@deepseek-ai/dsh/lib/bin.js')
}
