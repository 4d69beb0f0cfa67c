/**
 * A session can write the repository's own git configuration. This file decides what signing and pushing, which run
 * outside the sandbox, take from there.
 */
import { isAbsolute, resolve } from 'node:path'
import type { Git } from '../../../disk/git/git.ts'
import { NO_PROGRAMS } from '../../../disk/git/programs.ts'
import { fewOf } from '../../../protocol/reasons/table.ts'
import { refusalFor } from '../../../wording/say.ts'

export type Entry = readonly [key: string, value: string]

export interface Setting {
  readonly key: string
  readonly value: string
  /** The setting is in the repository's own configuration, and not in the person's global one. */
  readonly isOwn: boolean
}

const HARMLESS =
  /^(?:(?:user|author|committer)\.(?:name|email)|user\.signingkey|gpg\.format|credential\.(?:.*\.)?(?:username|usehttppath))$/s

const PROGRAMS = {
  signer: /^gpg\.(?:.*\.)?(?:program|defaultkeycommand)$/s,
  helper:
    /^(?:credential\.(?:.*\.)?helper|core\.(?:sshcommand|askpass)|remote\..*\.(?:vcs|receivepack|uploadpack)|lfs\.(?:customtransfer\..*|(?:.*\.)?standalonetransferagent))$/s,
}

/** Reads what `git config --list --show-scope -z` prints. A key without a value is true. */
export function settingsIn(output: string): Setting[] {
  const all = Array.from(output.matchAll(/([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g), ([, scope, key = '', value]) => ({
    key,
    value: value ?? 'true',
    isOwn: scope === 'local' || scope === 'worktree',
    isGiven: scope === 'command',
  }))
  // The plugin's git adds its own settings last, beginning with the one that switches hooks off.
  const ours = all.findLastIndex(({ key, isGiven }) => isGiven && key === 'core.hookspath')
  return all.slice(0, ours < 0 ? undefined : ours).map(({ key, value, isOwn }) => ({ key, value, isOwn }))
}

/** Reading a configuration runs none of its programs. */
export async function readSettings(git: Git): Promise<Setting[]> {
  return settingsIn(await git.with({ programs: async () => NO_PROGRAMS }).run('config', '--list', '--show-scope', '-z'))
}

export function valueOf(settings: readonly Setting[], wanted: string): string | undefined {
  return settings.findLast(({ key }) => key === wanted)?.value
}

/** A value that is not known to be false counts as true, so that nothing goes out unsigned by a misreading. */
export function signsCommits(settings: readonly Setting[]): boolean {
  return !/^(?:false|no|off|0|)$/i.test(valueOf(settings, 'commit.gpgsign') ?? '')
}

/** A setting that only repeats the global one names no program of the repository's own. */
export function refuseOwnProgram(settings: readonly Setting[], kind: keyof typeof PROGRAMS): void {
  const isGlobal = ({ key, value }: Setting): boolean =>
    settings.some(each => !each.isOwn && each.key === key && each.value === value)
  const own = settings.filter(each => each.value && PROGRAMS[kind].test(each.key) && !isGlobal(each))
  // The middle of a key can be an address with a login.
  const keys = new Set(own.map(({ key }) => key.replace(/\/\/[^/]*@/, '//')))
  if (keys.size > 0) throw refusalFor({ code: 'own-program', params: { keys: fewOf([...keys]) } })
}

/** Gives the repository's values that name no program. Git looks for an ssh key's file from the top of the work tree. */
export function takenFromRepository(settings: readonly Setting[], top: string): Entry[] {
  const isRelativeKey = ({ key, value }: Setting): boolean =>
    key === 'user.signingkey' &&
    valueOf(settings, 'gpg.format') === 'ssh' &&
    !isAbsolute(value) &&
    !/^(?:~|key::|ssh-)/.test(value)
  return settings
    .filter(each => each.isOwn && HARMLESS.test(each.key))
    .map(each => [each.key, isRelativeKey(each) ? resolve(top, each.value) : each.value])
}

/** Gives the global settings that a conditional include brings into the repository, and not into another folder. */
export function onlyInRepository(inRepository: readonly Setting[], elsewhere: readonly Setting[]): Entry[] {
  const global = inRepository.filter(({ key, isOwn }) => !isOwn && !/^include(?:if)?\./.test(key))
  const missing = global.filter(({ key, value }) => !elsewhere.some(each => each.key === key && each.value === value))
  return global.filter(({ key }) => missing.some(each => each.key === key)).map(({ key, value }) => [key, value])
}

export function asConfigFile(entries: readonly Entry[]): string {
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`
  const sections = entries.map(([key, value]) => {
    const [, section, middle, name] = /^([^.]+)\.(?:(.*)\.)?([^.]+)$/s.exec(key) ?? []
    return `[${section}${middle === undefined ? '' : ` ${quoted(middle)}`}]\n  ${name} = ${quoted(value)}\n`
  })
  return sections.join('')
}
