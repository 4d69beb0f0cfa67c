/** Each checkout has a range of ports of its own, so that the servers and tests of several can run side by side. */
import { randomInt } from 'node:crypto'
import { createServer } from 'node:net'

export const PORTS_PER_CHECKOUT = 10

/** The ranges lie above the ports that development servers use, and below those that systems give out by themselves. */
const [FIRST_PORT, RANGES] = [20_000, 1200]

/** A range that was just chosen may not be in its checkout's notes yet, so each search goes on from the last one. */
let next = randomInt(RANGES)

/** A machine that lets DSH listen on no port at all says nothing about this one. */
function isInUse(port: number): Promise<boolean> {
  return new Promise(resolve => {
    const server = createServer().once('error', ({ code }: NodeJS.ErrnoException) => resolve(code === 'EADDRINUSE'))
    server.listen(port, '127.0.0.1', () => server.close(() => resolve(false)))
  })
}

/** Gives the first port of a range that no other checkout has, and in which nothing listens. */
export async function freeRange(taken: ReadonlySet<number | undefined>): Promise<number> {
  for (let tries = 0; tries < RANGES; tries++) {
    const first = FIRST_PORT + (next++ % RANGES) * PORTS_PER_CHECKOUT
    if (taken.has(first)) continue
    const used = await Promise.all(Array.from({ length: PORTS_PER_CHECKOUT }, (_, index) => isInUse(first + index)))
    if (!used.includes(true)) return first
  }
  throw new Error(`No ${PORTS_PER_CHECKOUT} ports in a row are free from ${FIRST_PORT} on.`)
}
