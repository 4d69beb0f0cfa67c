// The memory of a running host.
import { pathToFileURL } from 'node:url'
import type { Dsh } from './dsh.ts'
import { until } from './until.ts'

/** The environment of a host that is to be weighed. */
export const WEIGHABLE = {
  NODE_OPTIONS: `--expose-gc --import ${pathToFileURL(`${import.meta.dirname}/memory-preload.mjs`)}`,
}

/** In MB, after a full collection. */
export async function weigh(dsh: Dsh) {
  const from = dsh.output.length
  dsh.process.kill('SIGUSR2')
  const { rss, heapUsed } = JSON.parse(
    await until('the memory figures', () => /^memory (.*)\n/m.exec(dsh.output.slice(from))?.[1]),
  )
  return { rss: rss / 1e6, heap: heapUsed / 1e6 }
}
