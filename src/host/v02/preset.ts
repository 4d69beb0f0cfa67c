import type { PresetDefinition } from '../port.ts'
import type { PresetDeclaration, PresetRow } from './services.ts'

/** After DSH's own presets. */
const ORDER = 50

function row(id: string, config?: object): PresetRow {
  return { id, name: `@deepseek-ai/dsh-${id}`, ...(config && { config }) }
}

/** One row that does not load breaks the preset, so each is one that DSH 0.2's standard preset has too. */
export function declarationOf({ persona, ...about }: PresetDefinition, platform: string): PresetDeclaration {
  const plugins: PresetRow[] = [
    row('persona', { prefix: persona }),
    row('agent-instructions', { maxBytes: 65_536 }),
    row('time-context'),
    {
      id: 'compaction',
      name: 'cordis:group',
      group: true,
      isolate: { compaction: true },
      config: [row('compaction-basic'), row('command-compact')],
    },
    row('tool-ask-user'),
    // Hidden and denied unless the allowTools setting lists them.
    row('tool-fs'),
    row('tool-fs-search', { sampleOverCapGlobResults: false }),
    row('tool-todo', { allowParallelInProgress: true }),
    row('tool-web', { fetch: false }),
    row(platform === 'win32' ? 'tool-pwsh' : 'tool-bash', { enableRunInBackground: false }),
  ]
  return { ...about, order: ORDER, plugins }
}
