/** This file makes recorded changes again, or in reverse, in a file that may have other edits too. It writes nothing. */
import type { Host } from '../../host/port.ts'
import type { Span } from '../change.ts'
import type { ContentOf } from '../contents.ts'
import type { Folder } from '../folder.ts'
import { idOf, modeOf, MODES, objectId, type Version, versionOf } from '../version.ts'
import { merged } from './scratch.ts'

export interface Content {
  readonly version: Version
  /** The bytes are empty where there is no file. */
  readonly bytes: Buffer
  /** Other edits were in the way, and a three-way merge kept them. */
  readonly isMerged: boolean
}

export function reversed(spans: readonly Span[]): Span[] {
  return spans.toReversed().map(({ before, after }) => ({ before: after, after: before }))
}

/** Takes a file from `start` through the spans. `contentOf` must know `start` and their versions. */
export async function replay(
  host: Host,
  { store, format }: Folder,
  start: Version,
  spans: readonly Span[],
  contentOf: ContentOf,
): Promise<Content | 'conflict' | 'no-copy'> {
  let [version, bytes, isMerged] = [start, contentOf(start), false]
  for (const { before, after } of spans) {
    if (version === before || version === after) {
      if (version !== after) [version, bytes] = [after, contentOf(after)]
      continue
    }
    if (!version || !before || !after || [version, before, after].map(modeOf).includes(MODES.link)) return 'conflict'
    const [from, to] = [contentOf(before), contentOf(after)]
    if (!bytes || !from || !to) return 'no-copy'
    if (idOf(before) !== idOf(after)) bytes = await merged(host, store, bytes, from, to)
    if (!bytes) return 'conflict'
    const mode = modeOf(modeOf(version) === modeOf(before) ? after : version)
    version = versionOf(mode, objectId(bytes, format))
    isMerged = true
  }
  return bytes ? { version, bytes, isMerged } : 'no-copy'
}
