import type { Problems } from '../util/problems.ts'
import type { PersonLanguage } from './language.ts'
import type { Members } from './members.ts'
import type { HostClock } from './port.ts'
import type { Context, Events } from './services.ts'

/** Each part of the adapter needs these objects in order to reach DSH. */
export interface Access {
  readonly ctx: Context
  readonly clock: HostClock
  readonly language: PersonLanguage
  readonly members: Members
  readonly problems: Problems
}

/** Listens to an event of DSH's. A throw in a listener could end the person's turn, so none escapes. */
export function listen<E extends keyof Events>({ ctx, problems }: Access, event: E, listener: Events[E]): void {
  const contained = (...args: unknown[]): void =>
    void problems.attempt(`Following ${event}`, () => Reflect.apply(listener, undefined, args))
  ctx.on(event, contained as Events[E])
}

/** Wraps a step of DSH's. The listener goes ahead of all others, so it sees what they decide. */
export function intercept<E extends keyof Events>({ ctx }: Access, event: E, listener: Events[E]): void {
  ctx.on(event, listener, { prepend: true })
}
