/** A profile is the pair of scripts that give a worker's own commands the variables of its checkout. */
import { writeFile } from 'node:fs/promises'
import { strippedGitSettings } from '../util/git-settings.ts'
import { bashWord, powerShellWord } from '../util/quote.ts'

/** Without this mark, Windows PowerShell 5.1 reads a script in the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF'

/** A bash on Windows has its own form of `PATH`, and would find no program with the system's. */
function bashValue(name: string, value: string): string {
  const isForeign = process.platform === 'win32' && name.toUpperCase() === 'PATH'
  return isForeign ? `"$(/usr/bin/cygpath --unix --path ${bashWord(value)})"` : bashWord(value)
}

export async function writeProfile(profile: string, environment: Readonly<Record<string, string>>): Promise<void> {
  const variables = Object.entries({ ...strippedGitSettings(process.env), ...environment })
  const script = (line: (name: string, value: string) => string): string =>
    variables.map(([name, value]) => `${line(name, value)}\n`).join('')
  const forBash = script((name, value) => `export ${name}=${bashValue(name, value)}`)
  const forPowerShell = BYTE_ORDER_MARK + script((name, value) => `$env:${name} = ${powerShellWord(value)}`)
  await Promise.all([writeFile(`${profile}.sh`, forBash), writeFile(`${profile}.ps1`, forPowerShell)])
}
