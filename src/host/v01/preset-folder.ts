import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { PLUGIN_NAME } from '../names.ts'
import type { PresetDefinition } from '../port.ts'

/**
 * Names host packages only, so that its sessions still open after an uninstall. The tools after
 * `tool-ask-user` are there for `allowTools`: the plugin hides and denies them until they are listed.
 */
function composition(persona: string): string {
  return `- id: persona
  name: '@deepseek-ai/dsh-persona'
  config:
    text: |-
${persona.replace(/^(?=.)/gm, '      ')}

- id: agent-instructions
  name: '@deepseek-ai/dsh-agent-instructions'
  config: { maxBytes: 65536 }

- id: time-context
  name: '@deepseek-ai/dsh-time-context'
  config: { refreshIntervalMs: 600000 }

- id: compaction
  name: cordis:group
  group: true
  isolate: { compaction: true }
  config:
    - { id: compaction-basic, name: '@deepseek-ai/dsh-compaction-basic' }
    - { id: command-compact, name: '@deepseek-ai/dsh-command-compact' }

- { id: tool-presentation, name: '@deepseek-ai/dsh-agent-tool-presentation', config: { mode: native } }
- { id: tool-ask-user, name: '@deepseek-ai/dsh-tool-ask-user' }

# Hidden and denied unless the plugin's allowTools setting lists them.
- { id: tool-fs, name: '@deepseek-ai/dsh-tool-fs' }
- { id: tool-fs-search, name: '@deepseek-ai/dsh-tool-fs-search', config: { sampleOverCapGlobResults: false } }
- { id: tool-todo, name: '@deepseek-ai/dsh-tool-todo', config: { allowParallelInProgress: true } }
- { id: tool-web, name: '@deepseek-ai/dsh-tool-web', config: { fetch: false } }
- id: tool-bash
  name: '@deepseek-ai/dsh-tool-bash'
  disabled: !!js process.platform === 'win32'
  config: { enableRunInBackground: false }
- id: tool-pwsh
  name: '@deepseek-ai/dsh-tool-pwsh'
  disabled: !!js process.platform !== 'win32'
  config: { enableRunInBackground: false }
`
}

/** The first line holds a digest of the rest, so any edit makes the file the person's. */
function stamped(body: string): string {
  const digest = createHash('sha256').update(body).digest('hex').slice(0, 16)
  return `# Kept up to date by ${PLUGIN_NAME} until you edit it (${digest}).\n${body}`
}

/** Returns whether the file is the plugin's. */
function keepUpToDate(file: string, body: string): boolean {
  const present = existsSync(file) ? readFileSync(file, 'utf8') : undefined
  if (present !== undefined && present !== stamped(present.slice(present.indexOf('\n') + 1))) return false
  if (present !== stamped(body)) writeFileAtomic.sync(file, stamped(body))
  return true
}

/** DSH 0.1 finds a plugin's preset only as a folder among the person's own. */
export function writePresetFolder(root: string, { id, name, description, persona }: PresetDefinition): void {
  const folder = join(root, id)
  mkdirSync(folder, { recursive: true })
  if (keepUpToDate(join(folder, 'agent.cordis.yml'), composition(persona))) {
    const metadata = `name: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(description)}\n`
    keepUpToDate(join(folder, 'preset.yml'), metadata)
  }
}
