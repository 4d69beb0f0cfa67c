import { randomUUID } from 'node:crypto'
import type { Rpc } from './services.ts'

/** Calls a method of the host's `apiProxy`, as its page does. */
export async function call<Payload, Value>(method: Rpc<Payload, Value>, payload: Payload): Promise<Value> {
  const { result } = await method({ rpcId: randomUUID(), payload })
  if (!result.ok) throw new Error(result.error.message)
  return result.value
}
