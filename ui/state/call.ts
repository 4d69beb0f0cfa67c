import type { Actions, Answer, Failure } from '../../src/protocol/views.ts'
import type { Page } from '../host/port.ts'

/**
 * The timeout is longer than the server holds a watch. A DSH that hangs still accepts connections, so only a timeout
 * reveals it.
 */
const TIMEOUT_MS = 40_000

/** The server answered, and said no. Any other rejection means that it did not answer. */
export class Refused extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error)
  }
}

export async function call<Name extends keyof Actions>(
  page: Page,
  name: Name,
  input: Parameters<Actions[Name]>[0],
  signal?: AbortSignal,
): Promise<ReturnType<Actions[Name]>> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS)
  const answer = await page.call(name, input, signal ? AbortSignal.any([signal, timeout]) : timeout)
  const typed = answer as Answer<ReturnType<Actions[Name]>>
  if (!typed.ok) throw new Refused(typed)
  return typed.value
}

/** The calls go one at a time, to leave the browser's few connections to DSH. One that fails does not stop the rest. */
export async function callEach<Item>(items: readonly Item[], send: (item: Item) => Promise<unknown>): Promise<void> {
  const errors: unknown[] = []
  for (const item of items) await send(item).catch((error: unknown) => errors.push(error))
  if (errors.length > 0) throw errors[0]
}
