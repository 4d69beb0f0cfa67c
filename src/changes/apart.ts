/** This file gives a folder's files as they would be without some of the changes in them. It leaves the folder as it is. */
import { join } from 'node:path'
import { blockerOf, copyWhole, remove } from '../disk/files.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import { type Change, type Span, spansOf, versionsIn } from './change.ts'
import { contentsOf } from './contents.ts'
import type { Folder } from './folder.ts'
import { inBatches } from './seeing/repository.ts'
import { writeVersion } from './undo/put.ts'
import { type Content, replay, reversed } from './undo/replay.ts'
import type { Version } from './version.ts'

/** A sketch says how to make one file: begin with a version, and make these changes in it. */
export interface Sketch {
  readonly path: string
  readonly start: Version
  readonly spans: readonly Span[]
}

/** Sketches each uncommitted file without the changes that `isLeftOut` picks. This takes the record as it is now. */
export function sketchesWithout({ recorder, store }: Folder, isLeftOut: (change: Change) => boolean): Sketch[] {
  return Array.from(recorder.files, ([path, { version }]) => ({
    path,
    start: version,
    spans: reversed(spansOf(store.history.open(path).filter(isLeftOut))),
  }))
}

async function lay(tree: string, { root }: Folder, path: string, content: Content | undefined): Promise<void> {
  const [file, blocker] = [join(tree, path), blockerOf(tree, path)]
  if (content?.version === null) return blocker || entryAt(file)?.isDirectory() ? undefined : remove(file)
  await remove(join(tree, blocker ?? path))
  if (content?.version) writeVersion(file, content.version, content.bytes, false)
  else if (entryAt(join(root, path))) await copyWhole(join(root, path), file)
}

/**
 * Writes the sketched files into `tree`, which is a checkout of the plugin's, and follows no link there. A file whose
 * changes cannot be taken apart goes in as it is. Returns the paths of those.
 */
export async function layOut(host: Host, folder: Folder, sketches: readonly Sketch[], tree: string): Promise<string[]> {
  const mixed: string[] = []
  for (const batch of inBatches(sketches, 25)) {
    const wanted = batch.map(({ path, start, spans }) => ({ path, versions: [start, ...versionsIn(spans)] }))
    const contentOf = await contentsOf(folder, wanted)
    for (const { path, start, spans } of batch) {
      const content = await replay(host, folder, start, spans, contentOf)
      if (typeof content === 'string' && spans.length > 0) mixed.push(path)
      await lay(tree, folder, path, typeof content === 'string' ? undefined : content)
    }
  }
  return mixed
}
