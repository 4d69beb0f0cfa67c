/** Describes a project by the names of its files and by its scripts. */
import * as v from 'valibot'
import { TOOLS, toolsFor } from '../../../checkouts/languages/table.ts'
import type { Tool } from '../../../checkouts/languages/tool.ts'

const TREE_CHARS = 2500
const NAMES_IN_A_FOLDER = 25
const SCRIPTS_SHOWN = 20

const Manifest = v.pipe(
  v.string(),
  v.transform(text => text.replace(/^\uFEFF/, '')),
  v.parseJson(),
  v.object({ scripts: v.record(v.string(), v.unknown()) }),
)

/** Counts the files under each entry of each folder. A folder's entry ends in a slash. */
function entriesByFolder(files: readonly string[]): Map<string, Map<string, number>> {
  const folders = new Map<string, Map<string, number>>()
  for (const file of files) {
    let folder = ''
    for (const name of file.split(/(?<=\/)/)) {
      const entries = folders.get(folder) ?? new Map<string, number>()
      folders.set(folder, entries.set(name, (entries.get(name) ?? 0) + 1))
      folder += name
    }
  }
  return folders
}

/**
 * Gives one line for each folder, from the top down, until the room is used. A subfolder is named with the number of
 * files under it, so that the reader knows what it can still ask for.
 */
export function treeOf(files: readonly string[]): { tree: string[]; folders_not_opened: number } {
  const folders = entriesByFolder(files)
  const depth = (folder: string): number => folder.split('/').length
  const tree: string[] = []
  let room = TREE_CHARS
  for (const [folder, entries] of [...folders].sort(([a], [b]) => depth(a) - depth(b))) {
    const foldersFirst = [...entries].sort(([a], [b]) => Number(b.endsWith('/')) - Number(a.endsWith('/')))
    const names = foldersFirst
      .slice(0, NAMES_IN_A_FOLDER)
      .map(([name, count]) => (name.endsWith('/') ? `${name}(${count})` : name))
    if (entries.size > names.length) names.push(`and ${entries.size - names.length} more`)
    const line = `${folder || './'}: ${names.join(', ')}`
    if ((room -= line.length) < 0 && tree.length > 0) break
    tree.push(line)
  }
  return { tree, folders_not_opened: folders.size - tree.length }
}

export function scriptsIn(manifest: string | undefined): [name: string, command: string][] {
  const parsed = v.safeParse(Manifest, manifest)
  const all = parsed.success ? Object.entries(parsed.output.scripts) : []
  const testFirst = all.sort(([a], [b]) => Number(b === 'test') - Number(a === 'test'))
  return testFirst.slice(0, SCRIPTS_SHOWN).map(([name, command]) => [name, String(command)])
}

export function targetsIn(makefile: string | undefined): string[] {
  const targets = Array.from(
    makefile?.matchAll(/^(\p{L}[\p{L}\p{M}\p{N}_-]*)\s*:(?![=:])/gmu) ?? [],
    ([, name = '']) => name,
  )
  return [...new Set(targets)].sort((a, b) => Number(b === 'test') - Number(a === 'test')).slice(0, SCRIPTS_SHOWN)
}

/** `names` are the files at the top of the project. `setup` shows which package manager it uses. */
export function usualCheck(
  names: readonly string[],
  {
    scripts,
    targets,
    setup = '',
  }: { scripts: readonly [string, string][]; targets: readonly string[]; setup: string | undefined },
): string | undefined {
  const steps = setup.split(/[;&\n]/).map(step => step.trim())
  const tools = [...TOOLS.filter(tool => steps.some(step => tool.plain.test(step))), ...toolsFor(names)]
  const checkIn = (language: Tool['language']): string | undefined =>
    tools.find(tool => tool.language === language)?.check({ names, pyproject: '' })
  if (scripts.some(([name, command]) => name === 'test' && !command.includes('no test specified')))
    return checkIn('node') ?? 'npm test'
  if (targets.includes('test')) return 'make test'
  const own = toolsFor(names).find(({ language }) => language !== 'node' && language !== 'python')
  if (own) return checkIn(own.language)
  const isPython = toolsFor(names).some(({ language }) => language === 'python')
  if (!isPython && !names.includes('pytest.ini') && !names.includes('setup.py')) return undefined
  return checkIn('python') ?? 'python -m pytest'
}
