/** This file reads what some work changed in a shared checkout, from the record of changes. */
import { resolve } from 'node:path'
import { structuredPatch } from 'diff/lib/patch/create.js'
import { diffOf, diffstatOf, type WorkParts } from '../../changes/work.ts'
import { roleOf } from '../../checks/yardstick.ts'
import { digestOf } from '../../util/digest.ts'
import { isGenerated } from '../../disk/generated.ts'
import { shortPath } from '../../util/paths.ts'
import { wholeFile } from './rows.ts'
import type { DiffSource, SharedWork } from './source.ts'

/** The search for the shortest diff holds DSH's only thread. After this long, the file shows as replaced whole. */
const SEARCH_MS = 150

export function linesBetween(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, undefined, undefined, { context: 3, timeout: SEARCH_MS })
  if (!patch) return [...wholeFile(before, '-'), ...wholeFile(after, '+')]
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldLines && oldStart},${oldLines} +${newLines && newStart},${newLines} @@`,
    ...lines,
  ])
}

export function inSharedCheckout(parts: WorkParts, { work, folder }: SharedWork): DiffSource {
  const text = async (path: string): Promise<string | undefined> =>
    (await diffOf(parts, work, resolve(folder, path)))?.newText
  return {
    text,
    stampOf: path => text(path).then(found => (found === undefined ? undefined : digestOf(found, 16))),
    async files() {
      const files = (await diffstatOf(parts, work)).sort((a, b) => (a.file < b.file ? -1 : 1))
      return files.map(({ file, kind, added, removed, doubt }) => {
        const path = shortPath(folder, file)
        return { path, kind, added, removed, doubt, role: roleOf(path), isGenerated: isGenerated(path) || undefined }
      })
    },
    async patch(path) {
      const sides = await diffOf(parts, work, resolve(folder, path))
      if (!sides) return undefined
      const { oldText, newText, isMixed } = sides
      if (oldText === undefined || newText === undefined) return { lines: [], notes: ['no-copy'] }
      return { lines: linesBetween(oldText, newText), notes: isMixed ? ['mixed'] : [] }
    },
  }
}
