import * as v from 'valibot'
import type { Access } from './access.ts'
import { CALL_PATH } from '../protocol/names.ts'
import type { Host } from './port.ts'

type Answer = Parameters<Host['serve']>[0]

const Call = v.pipe(v.string(), v.parseJson(), v.strictObject({ action: v.string(), payload: v.unknown() }))

/** Answers one call of the page. DSH has already checked that the call comes from the owner's page. */
export async function respond(request: Request, answer: Answer): Promise<Response> {
  // A form on another site can post any text but cannot set this type, so the test keeps forged calls out.
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers.get('content-type') ?? '')) {
    return new Response('The content type must be application/json.', { status: 415 })
  }
  const call = v.safeParse(Call, await request.text())
  if (!call.success) return new Response('The body must be {"action": …, "payload": …}.', { status: 400 })
  return Response.json(await answer(call.output.action, call.output.payload, request.signal))
}

export function serve({ ctx, members, problems }: Access, answer: Answer): void {
  ctx.inject(['connection'], scope => {
    problems.attempt('Serving the page', () =>
      members.find('connection.fetch.register', scope)?.fetch.register({
        path: `/${CALL_PATH}`,
        methods: ['POST'],
        requestBody: 'buffered',
        fetch: request => respond(request, answer),
      }),
    )
  })
}
