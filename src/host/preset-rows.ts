/** This file lists the rows of DSH's plugins that make up the Leader preset. */
import type { PresetDefinition } from './port.ts'
import type { PresetRow } from './services.ts'

function row(id: string, config?: object): PresetRow {
  return { id, name: `@deepseek-ai/dsh-${id}`, ...(config && { config }) }
}

/** The preset can bring these tools of DSH's. */
export function presetTools(platform: string): string[] {
  const shell = platform === 'win32' ? 'pwsh' : 'bash'
  return ['read', 'read_image', 'glob', 'grep', 'web_search', 'web_fetch', 'todo_write', 'write', 'edit', shell]
}

/** A loaded session keeps its preset when the plugin is switched off, so the preset brings only allowed tools. */
function toolRows(allowed: readonly string[], platform: string): PresetRow[] {
  const allows = (...tools: string[]): boolean => tools.some(tool => allowed.includes(tool))
  const files = { read: allows('read'), readImage: allows('read_image'), write: allows('write'), edit: allows('edit') }
  const web = { search: allows('web_search'), fetch: allows('web_fetch') }
  const shell = platform === 'win32' ? 'pwsh' : 'bash'
  return [
    Object.values(files).includes(true) && row('tool-fs', files),
    allows('glob', 'grep') && row('tool-fs-search', { sampleOverCapGlobResults: false }),
    allows('todo_write') && row('tool-todo', { allowParallelInProgress: true }),
    Object.values(web).includes(true) && row('tool-web', web),
    allows(shell) && row(`tool-${shell}`, { enableRunInBackground: false }),
  ].filter(each => each !== false)
}

/** Without this row a session would not be a Leader. Any other row can be left out. */
export const PERSONA_ROW = 'persona'

export function rowsOf({ persona, tools }: PresetDefinition, platform: string): PresetRow[] {
  return [
    row(PERSONA_ROW, { prefix: persona }),
    row('agent-instructions', { maxBytes: 65_536 }),
    row('time-context'),
    {
      id: 'compaction',
      name: 'cordis:group',
      group: true,
      isolate: { compaction: true },
      config: [row('compaction-basic'), row('command-compact')],
    },
    // A profile can make `run_code` the only tool of every preset, and a Leader may not run code.
    row('agent-tool-presentation', { mode: 'native' }),
    row('tool-ask-user'),
    ...toolRows(tools, platform),
  ]
}
