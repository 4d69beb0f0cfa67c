/** This file is the start of a files thread. It loads no library, so that the thread is ready at once. */
import { parentPort } from 'node:worker_threads'
import { copyEntries } from './copy-entries.ts'
import { digest } from './digest.ts'
import { capture, editedIn, isIntact, replicate } from './stock-files.ts'

const JOBS = { digest, capture, replicate, editedIn, isIntact, copyEntries }

export type Jobs = typeof JOBS

export type Answer = { readonly value: unknown } | { readonly error: string; readonly code: string | undefined }

function answer(name: keyof Jobs, args: unknown[]): Answer {
  try {
    return { value: Reflect.apply(JOBS[name], undefined, args) }
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    return { error: message, code }
  }
}

parentPort?.on('message', ([name, args]: [keyof Jobs, unknown[]]) => parentPort?.postMessage(answer(name, args)))
