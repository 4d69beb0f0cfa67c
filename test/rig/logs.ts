// DSH's log files, for what must be stored without a host: a run of zstd frames, of which the header has the first.
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import type { Rig } from './rig.ts'

export const logFileOf = (rig: Rig, id: string) => globSync(join(rig.home, 'sessions', '*', id, '*.jsonl.zstd'))[0]

export const frameOf = (text: string) => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
