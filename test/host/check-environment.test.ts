// DSH runs in an environment that leads into the person's checkout, and a check must still judge the task's own files.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chmodSync, globSync, mkdirSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { repository, sh, working } from '../rig/claims.ts'
import { bash, hold, say } from '../rig/model.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { dispatch, isolated, sandboxedLeader, UNASKED } from '../rig/tasks.ts'

const RIGHT = 'def add(a, b):\n    return a + b\n'
const BREAK = (file: string) => `sed -i s/+/-/ ${file}`
const testOf = (name: string) => `from ${name} import add\nassert add(1, 2) == 3\n`

/** Installs two packages in the two ways of `pip install -e`: by a folder on the path, and by an import hook. A third is a copy. */
function editableInstall(rig: Rig) {
  const venv = rig.path('project/.venv')
  execFileSync('python3', ['-m', 'venv', '--without-pip', venv])
  const [site] = globSync(join(venv, 'lib/*/site-packages'))
  put(join(site, '__editable__.calc.pth'), `${rig.path('project/src')}\n`)
  put(join(site, '__editable__.flat.pth'), 'import __editable___flat_finder\n')
  const finder = `import sys, importlib.util
MAPPING = {'flat': '${rig.path('project/lib/flat/__init__.py')}'}
class Finder:
    find_spec = staticmethod(lambda name, *_: importlib.util.spec_from_file_location(name, MAPPING[name]) if name in MAPPING else None)
sys.meta_path.append(Finder)
`
  put(join(site, '__editable___flat_finder.py'), finder)
  put(join(site, 'copied/__init__.py'), RIGHT)
  put(join(site, 'sitecustomize.py'), 'import builtins\nbuiltins.own_hook_ran = True\n')
  return venv
}

hostTest(
  "an editable install and search paths are pointed at the check's own checkout, or else are a doubt",
  async rig => {
    repository(rig, {
      '.gitignore': '.venv\n__pycache__\nbuilt\nlinked\n',
      'src/calc/__init__.py': RIGHT,
      'lib/flat/__init__.py': RIGHT,
      'tests/calc_test.py': `${testOf('calc')}assert own_hook_ran\n`,
      'tests/flat_test.py': testOf('flat'),
      'src/copied/__init__.py': RIGHT,
      'tests/copied_test.py': testOf('copied'),
      'js/add.js': 'module.exports = (a, b) => a + b\n',
      'bin/three': '#!/bin/sh\ntest $((1 + 2)) = 3\n',
    })
    const venv = editableInstall(rig)
    chmodSync(rig.path('project/bin/three'), 0o755)
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@localhost', 'commit', '-qam', 'Mode'], {
      cwd: rig.path('project'),
    })
    mkdirSync(rig.path('project/linked'))
    symlinkSync(rig.path('project/js'), rig.path('project/linked/js'))
    const PATH = [join(venv, 'bin'), rig.path('project/bin'), rig.path('project/built'), process.env.PATH].join(
      delimiter,
    )
    await rig.dsh.stop()
    await rig.start({ env: { PATH, NODE_PATH: rig.path('project/js') } })
    const leader = await sandboxedLeader(rig)
    const python = 'python tests/calc_test.py && python tests/flat_test.py'
    const all = `${python} && three && node -e "process.exit(require('add')(1, 2) - 3)"`
    const evidenceOf = async (work: string, check: string) =>
      (await (await isolated(leader, [bash(work)], { check })).report()).evidence

    const breaks = ['src/calc/__init__.py', 'lib/flat/__init__.py', 'js/add.js', 'bin/three'].map(BREAK)
    for (const work of [...breaks, 'rm -r lib']) assert.equal((await evidenceOf(work, all)).verdict, 'failed', work)
    const right = await isolated(
      leader,
      [bash(`echo 'more = 1' >> src/calc/__init__.py; python -c 'from calc import more'`)],
      { check: all },
    )
    await right.report()
    assert.match(await sh(right.worker, 'pip install -e .'), /Nothing was run/)
    const { evidence } = await right.details()
    assert.deepEqual([evidence.verdict, evidence.commands[0].ended], ['passed', 'exit 0'])

    const doubted = async (check: string, cause: RegExp) => {
      const { verdict, findings } = await evidenceOf(breaks[0], check)
      assert.equal(verdict, 'doubtful')
      assert.match(findings[0], cause)
    }
    assert.equal((await evidenceOf(breaks[0], 'PYTHONPATH=. python tests/calc_test.py')).verdict, 'failed')
    await doubted(
      `python -m compileall -q src && sh -c 'PYTHONPATH=. python tests/calc_test.py'`,
      /imported .*project\/src\/calc\/__init__\.py in place/,
    )
    await doubted('python -I tests/calc_test.py', /Python has the main checkout installed as editable/)
    await doubted(
      `cd '${rig.path('project')}' && grep -q + src/calc/*.py`,
      /The check names .*project in the main checkout/,
    )
    put(rig.path('project/built/program'), '')
    await doubted('python -c 0', /PATH leads to the ignored built in the main checkout/)

    const copied = await evidenceOf(BREAK('src/copied/__init__.py'), 'python tests/copied_test.py')
    assert.match(copied.findings.join(), /imported .*site-packages\/copied\/__init__\.py in place/)
    const repointing = await isolated(leader, [], { setup: 'pip install -q -e ".[test]"' })
    await repointing.reaches('blocked')
    assert.match(repointing.recorded().note, /would point the person's own Python environment at the task's checkout/)

    // In a shared checkout, a peer's unfinished edits break the person's files and not those of the side checkout.
    const end = hold(say('Done.'))
    const check = `${python} && node -e "process.exit(require('./linked/js/add')(1, 2) - 3)"`
    const shared = await dispatch(leader, undefined, [bash('touch notes.txt'), end], { check })
    await end.reached
    await working(await rig.session(), bash(breaks.slice(0, 3).join('; ')))
    end.release()
    assert.equal((await shared.report()).evidence.verdict, 'passed')
  },
  { settings: UNASKED },
)
