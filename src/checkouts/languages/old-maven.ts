/**
 * Maven reads a second local repository only since 3.9, and Debian and Ubuntu ship 3.8. That release is given a copy
 * of its own settings, in which the person's local repository is the first remote one.
 */
import { realpathSync } from 'node:fs'
import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { onPath, textOf } from './homes.ts'

function profileFor(repository: string): string {
  const ignoring = (kind: string): string => `<${kind}><checksumPolicy>ignore</checksumPolicy></${kind}>`
  const url = pathToFileURL(repository).href.replaceAll('&', '%26')
  const source = `<id>dsh-borrowed</id><url>${url}</url>${ignoring('releases')}${ignoring('snapshots')}`
  return (
    '<profile><id>dsh-borrowed</id><activation><property><name>maven.conf</name></property></activation>' +
    `<repositories><repository>${source}</repository></repositories>` +
    `<pluginRepositories><pluginRepository>${source}</pluginRepository></pluginRepositories></profile>`
  )
}

/** Writes the settings into `folder`, and returns whether the Maven on `PATH` needs them. */
export async function writeOldSettings(folder: string, repository: string): Promise<boolean> {
  const script = onPath('mvn')
  // The launcher has known this variable since 3.9.
  if (!script || textOf(script).includes('MAVEN_ARGS')) return false
  const original = join(realpathSync(script), '../../conf')
  const settings = textOf(join(original, 'settings.xml')).replace(/<!--[^]*?-->/g, '')
  if (!settings.includes('</settings>')) return false
  const withList = settings.includes('<profiles>')
    ? settings
    : settings.replace(/<profiles\s*\/>/, '').replace('</settings>', '<profiles></profiles></settings>')
  const [file, text] = [
    join(folder, 'settings.xml'),
    withList.replace('<profiles>', tag => tag + profileFor(repository)),
  ]
  if (textOf(file) === text) return true
  await cp(original, folder, { recursive: true, dereference: true })
  await writeFile(file, text)
  return true
}
