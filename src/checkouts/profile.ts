/** A profile is the pair of scripts that give a worker's own commands the variables of its checkout. */
import { writeFile } from 'node:fs/promises'
import { bashWord, powerShellWord } from '../util/quote.ts'

/** Without this mark, Windows PowerShell 5.1 reads a script in the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF'

export async function writeProfile(profile: string, environment: Readonly<Record<string, string>>): Promise<void> {
  const variables = Object.entries(environment)
  const script = (line: (name: string, value: string) => string): string =>
    variables.map(([name, value]) => `${line(name, value)}\n`).join('')
  const forBash = script((name, value) => `export ${name}=${bashWord(value)}`)
  const forPowerShell = BYTE_ORDER_MARK + script((name, value) => `$env:${name} = ${powerShellWord(value)}`)
  await Promise.all([writeFile(`${profile}.sh`, forBash), writeFile(`${profile}.ps1`, forPowerShell)])
}
