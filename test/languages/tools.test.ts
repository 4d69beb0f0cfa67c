// Each package manager, with its real program. `npm test` has the few runs whose tools are quick to install.
import assert from 'node:assert/strict'
import { repository } from '../rig/claims.ts'
import { LANGUAGES, testWithNothingCached, testWithWarmCaches } from '../rig/languages.ts'
import { bash } from '../rig/model.ts'
import { hostTest, put } from '../rig/rig.ts'
import { isolated, merge, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { pathWith } from '../rig/tools.mjs'

for (const name of Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[]) {
  testWithNothingCached(name)
  testWithWarmCaches(name)
}

const crate = (name: string, uses: string) =>
  `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n[dependencies]\n${uses && `${uses} = { path = "../${uses}" }\n`}`

hostTest(
  'a crate that depends on ../units, beside the repository, passes',
  async rig => {
    await rig.dsh.stop().then(() => rig.start({ env: { PATH: pathWith('cargo') } }))
    put(rig.path('numbers/Cargo.toml'), crate('numbers', ''))
    put(rig.path('numbers/src/lib.rs'), 'pub const ANSWER: &str = "42";\n')
    put(rig.path('units/Cargo.toml'), crate('units', 'numbers'))
    put(rig.path('units/src/lib.rs'), 'pub use numbers::ANSWER;\n')
    const { 'src/lib.rs': library } = LANGUAGES.Cargo.files('')
    repository(rig, {
      'Cargo.toml': crate('app', 'units'),
      'src/lib.rs': library,
      '.gitignore': 'target\nCargo.lock\n',
    })
    const leader = await sandboxedLeader(rig)
    const task = await isolated(leader, [bash('echo 42 > answer')], { check: 'cargo test' })
    const { evidence, text } = await task.report(120_000)
    assert.equal(evidence.verdict, 'passed', text)
    assert.equal((await merge(leader, task)).merged, true)
  },
  { settings: UNASKED },
)
