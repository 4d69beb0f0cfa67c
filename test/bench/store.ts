// A large store, made by copying a session that the real host wrote. DSH itself would need an hour for 10,000.
import { randomUUID } from 'node:crypto'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { cachedValue, cacheFileOf, frameOf, logFileOf } from '../rig/logs.ts'
import type { Rig } from '../rig/rig.ts'
import { until } from '../rig/until.ts'

function editJson(file: string, edit: (data: any) => unknown) {
  const data = JSON.parse(readFileSync(file, 'utf8'))
  edit(data)
  writeFileSync(file, JSON.stringify(data))
}

function copyLog(rig: Rig, original: string, copies: string[]) {
  const file = logFileOf(rig, original)
  const frames: string[] = []
  for (let rest = readFileSync(file); rest.length > 0;) {
    const { buffer, engine } = zstdDecompressSync(rest, { info: true }) as any
    frames.push(buffer.toString())
    rest = rest.subarray(engine.bytesWritten)
  }
  // Some events name their session, as the header does.
  const parts = [frames[0], frames.slice(1).join('')]
  for (const id of copies) {
    const folder = join(dirname(file), '..', id)
    mkdirSync(folder)
    writeFileSync(
      join(folder, basename(file)),
      Buffer.concat(parts.map(part => frameOf(part.replaceAll(original, id)))),
    )
  }
}

/** Leaves `count` stored sessions in the usual workspace, each with a title and a turn. */
export async function storeSessions(rig: Rig, count: number) {
  const original = await rig.session({ title: 'Look into the failing build of the main branch' })
  await original.turn('Why does it fail?')
  await until('the turn to be cached', () => cachedValue(rig, original.id, 'sessionListMetadata')?.blank === false)
  const { id: workspace } = await rig.workspace()
  const copies = Array.from({ length: count - 1 }, () => `session-${randomUUID()}`)
  await rig.restart('SIGTERM', () => {
    copyLog(rig, original.id, copies)
    for (const id of copies) cpSync(cacheFileOf(rig, original.id), cacheFileOf(rig, id))
    editJson(join(rig.home, 'storages', 'workspace.json'), ({ tables }) => {
      tables.workspaces[workspace].sessionIds.push(...copies)
    })
  })
}
