// What the plugin's tools add to each model request of an ordinary session.
//
// The set-up: a session with the standard preset.
//
// The figures: the JSON of the request's `tools`, less the same without the plugin.
import type { Rig } from '../rig/rig.ts'
import type { Measure } from './measure.ts'

async function schemaChars(rig: Rig) {
  const session = await rig.session()
  await session.tools()
  return JSON.stringify(session.requests.at(-1).body.tools).length
}

export const schemas: Measure = async start => {
  const value = (await schemaChars(await start())) - (await schemaChars(await start({ install: false })))
  return [{ what: 'our tool schemas in an ordinary session', value, unit: 'chars', limit: 4000 }]
}
