/**
 * Work on thousands of files runs in threads of its own. There it can use blocking calls, which are several times as
 * fast, and holds up neither DSH's event loop nor the file operations of its sessions.
 */
import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { Answer, Jobs } from './main.ts'

const ENTRY = new URL(import.meta.url.endsWith('.ts') ? './main.ts' : './files-thread.js', import.meta.url)
const MOST_THREADS = Math.min(4, availableParallelism())
const IDLE_MS = 5000

/** Each idle thread has the timer that ends it. */
const idle = new Map<Worker, NodeJS.Timeout>()
const waiting: (() => void)[] = []
let busy = 0

function takeThread(): Worker {
  const [[thread, timer] = [new Worker(ENTRY, { execArgv: [] })]] = idle
  idle.delete(thread)
  clearTimeout(timer)
  thread.ref()
  return thread
}

function putBack(thread: Worker): void {
  thread.unref()
  idle.set(thread, setTimeout(() => idle.delete(thread) && thread.terminate(), IDLE_MS).unref())
}

export async function inThread<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  if (busy < MOST_THREADS) busy++
  else await new Promise<void>(resolve => waiting.push(resolve))
  try {
    const thread = takeThread()
    thread.postMessage([name, args])
    const [answer] = (await once(thread, 'message')) as [Answer]
    putBack(thread)
    if ('error' in answer) throw Object.assign(new Error(answer.error), { code: answer.code })
    return answer.value as ReturnType<Jobs[Name]>
  } finally {
    const next = waiting.shift()
    if (next) next()
    else busy--
  }
}
