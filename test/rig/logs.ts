// DSH's log files, for what must be stored without a host: a run of zstd frames, of which the header has the first.
import { existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import type { Rig } from './rig.ts'

export const logFileOf = (rig: Rig, id: string) => globSync(join(rig.home, 'sessions', '*', id, '*.jsonl.zstd'))[0]

/** DSH keeps what its list shows of a session in this file, which it writes up to five seconds after a change. */
export const cacheFileOf = (rig: Rig, id: string) => join(rig.home, 'storages/session_projcache/sessions', `${id}.json`)

/** One value of that file, such as `title`. */
export function cachedValue(rig: Rig, id: string, name: string) {
  const file = cacheFileOf(rig, id)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).record.rows[name]?.val : undefined
}

export const frameOf = (text: string) => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
