// `npm run demo`. In a terminal it leaves the page open until Ctrl-C; otherwise it exits when the scenes are over.
import assert from 'node:assert/strict'
import { constants } from 'node:os'
import { styleText } from 'node:util'
import { dshVersion } from '../rig/install.ts'
import { Rig } from '../rig/rig.ts'
import { SCENES } from './scenes.ts'
import { Stage } from './stage.ts'

const rig = new Rig()
let played = false
let leaving: Promise<never> | undefined

/** One Ctrl-C arrives several times: from the terminal, and from each process that passes it on. */
function leave(code: number) {
  return (leaving ??= rig.tearDown().then(() => process.exit(code)))
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => leave(played ? 0 : 128 + constants.signals[signal]))
}

console.log(
  "The model is scripted, and so are the person's answers: no API key is used.\n" +
    `DSH ${dshVersion()}, the plugin, the repository and its test runs are real. What follows is read from DSH as it happens.`,
)

try {
  const stage = new Stage(await rig.setUp())
  for (const [index, scene] of SCENES.entries()) {
    console.log(styleText(['bold', 'underline'], `\n${index + 1}. ${scene.title}`))
    await scene.play(stage)
  }
  assert.deepEqual(rig.problems, [])
  stage.end()
  played = true
} catch (error) {
  if (!leaving) console.error('\nThe demo failed.', error, `\nDSH printed:\n${rig.dsh?.output ?? ''}`)
  await leave(1)
}

console.log(`\nAll ${SCENES.length} scenes played.`)
if (!process.stdout.isTTY) await leave(0)
console.log(`Look through the sessions at ${rig.dsh.loginUrl}\nCtrl-C stops DSH and removes ${rig.dir}.`)
