import * as v from 'valibot'

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

const Shutdown = v.object({ reason: v.object({ code: v.literal('shutting-down') }) })

/** Whether work failed only because the plugin has stopped. That says nothing about the work, which the next start repeats. */
export function isShutdown(error: unknown): boolean {
  return v.is(Shutdown, error)
}

const SandboxFailure = v.object({ reason: v.object({ code: v.literal('sandbox-failed') }) })

/** Whether DSH's sandbox could not start a command. That says nothing about the command. */
export function isSandboxFailure(error: unknown): boolean {
  return v.is(SandboxFailure, error)
}
