import * as v from 'valibot'
import type { Host } from '../port.ts'

const Call = v.pipe(v.string(), v.parseJson(), v.strictObject({ action: v.string(), payload: v.unknown() }))

/** One call of the page. DSH has checked where it comes from, and that it is the owner's. */
export async function respond(request: Request, answer: Parameters<Host['serve']>[0]): Promise<Response> {
  // A form on another site can post any text, but not this type.
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers.get('content-type') ?? '')) {
    return new Response('The content type must be application/json.', { status: 415 })
  }
  const call = v.safeParse(Call, await request.text())
  if (!call.success) return new Response('The body must be {"action": …, "payload": …}.', { status: 400 })
  return Response.json(await answer(call.output.action, call.output.payload, request.signal))
}
