/** Where the person's tools keep their caches and settings. */
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'
import { statOf } from '../../disk/spelling.ts'

export const IS_WINDOWS = process.platform === 'win32'

export function inHome(...names: string[]): string {
  return join(homedir(), ...names)
}

function systemFolder(variable: string, onMac: string, onLinux: string): string[] {
  const usual = IS_WINDOWS ? (process.env.LOCALAPPDATA ?? inHome('AppData/Local')) : inHome(onMac)
  return [process.env[variable] ?? '', inHome(onLinux), usual].filter(Boolean)
}

/** Tools disagree on which convention holds on macOS and Windows, so each folder that may be meant is given. */
export function inCaches(...names: string[]): string[] {
  return systemFolder('XDG_CACHE_HOME', 'Library/Caches', '.cache').flatMap(top => names.map(name => join(top, name)))
}

export function inData(...names: string[]): string[] {
  return systemFolder('XDG_DATA_HOME', 'Library', '.local/share').flatMap(top => names.map(name => join(top, name)))
}

export function firstFolder(...candidates: (string | undefined)[]): string | undefined {
  return candidates.find(path => path && statOf(path)?.isDirectory())
}

export function onPath(program: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter).filter(isAbsolute) ?? []
  return folders.map(folder => join(folder, program)).find(file => statOf(file)?.isFile())
}

/** Gives no text for a file that is missing, or that is no plain file. */
export function textOf(file: string): string {
  return statOf(file)?.isFile() ? readFileSync(file, 'utf8') : ''
}

/** Gives what the first group of `pattern` matches in a file of settings. */
export function settingIn(file: string, pattern: RegExp): string | undefined {
  return pattern.exec(textOf(file))?.[1]?.trim()
}
