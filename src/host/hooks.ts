import { Listeners } from '../util/listeners.ts'
import type { Problems } from '../util/problems.ts'
import type { Dispose, HostHooks } from './port.ts'

type Answer<Name extends keyof HostHooks> = NonNullable<Awaited<ReturnType<HostHooks[Name]>>>

/** These hooks are synchronous, because DSH cannot wait at those points. */
type Immediate = 'admitsMail' | 'setupFor' | 'shellProfile'

/**
 * This class holds the listeners of the port's hooks, and collects their answers. A throw would end the person's turn
 * or replace a tool's result, so a listener that throws is reported and counts as having given no answer.
 */
export class Hooks {
  readonly #listeners = new Listeners<HostHooks>()

  constructor(private readonly problems: Problems) {}

  add<Name extends keyof HostHooks>(name: Name, listener: HostHooks[Name]): Dispose {
    return this.#listeners.add(name, listener)
  }

  /** Asks one listener after another, and asks no more once an answer is `final`. */
  async ask<Name extends Exclude<keyof HostHooks, Immediate>>(
    name: Name,
    args: Parameters<HostHooks[Name]>,
    final?: (answer: Answer<Name>) => boolean,
  ): Promise<Answer<Name>[]> {
    const answers: Answer<Name>[] = []
    for (const listener of this.#listeners.of(name)) {
      const answer = await this.problems.attemptAsync<Answer<Name> | undefined>(`The hook ${name}`, () =>
        Reflect.apply(listener, undefined, args),
      )
      if (answer === undefined) continue
      answers.push(answer)
      if (final?.(answer)) break
    }
    return answers
  }

  askNow<Name extends Immediate>(name: Name, args: Parameters<HostHooks[Name]>): Answer<Name>[] {
    return this.#listeners
      .of(name)
      .map(listener =>
        this.problems.attempt<Answer<Name>>(`The hook ${name}`, () => Reflect.apply(listener, undefined, args)),
      )
      .filter(answer => answer !== undefined)
  }
}
