import { Cell } from './cell.ts'
import { report } from './contained.ts'
import type { Dispose, Store } from './port.ts'
import type { Context, Services, Source } from './services.ts'

/** A member is named by its service, with or without a path inside that service. */
type MemberOf<Name extends keyof Services> = Name | `${Name}.${string}`

/**
 * This class takes each member of DSH's page by itself, so that a missing one turns off only the surfaces that need it.
 */
export class Members {
  /** These members have not appeared, or have failed. */
  readonly gaps = new Cell<readonly string[]>([])
  readonly #reported = new Set<string>()

  constructor(private readonly ctx: Context) {}

  mark(member: string, works: boolean): void {
    const gaps = this.gaps.get()
    if (gaps.includes(member) === works) this.gaps.set(works ? gaps.filter(gap => gap !== member) : [...gaps, member])
  }

  fail(member: string, error: unknown): void {
    if (!this.#reported.has(member)) report(`Using ${member}`, error)
    this.#reported.add(member)
    this.mark(member, false)
  }

  /** Gives `undefined` if `work` throws, and marks the member as failed. */
  attempt<Result>(member: string, work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      this.fail(member, error)
      return undefined
    }
  }

  /** Runs `start` whenever the service appears. When the service goes, the function that `start` returned is called. */
  use<Name extends keyof Services>(
    name: Name,
    member: MemberOf<Name>,
    start: (service: Services[Name]) => Dispose,
  ): void {
    this.mark(member, false)
    this.ctx.inject([name], scope => {
      this.mark(member, true)
      const stop = this.attempt(member, () => start(scope[name]))
      scope.effect(() => () => {
        this.mark(member, false)
        stop?.()
      })
    })
  }

  /**
   * Follows one of DSH's stores through `read`. The value is `missing` while there is no such store, or when `read`
   * throws.
   */
  follow<Name extends keyof Services, Value>(
    name: Name,
    member: MemberOf<Name>,
    missing: Value,
    open: (service: Services[Name]) => { source: Source; read: (snapshot: unknown) => Value },
  ): Store<Value> {
    const cell = new Cell(missing)
    this.use(name, member, service => {
      const { source, read } = open(service)
      const update = (): void => {
        const value = this.attempt(member, () => read(source.getSnapshot()))
        if (value !== undefined) this.mark(member, true)
        cell.set(value ?? missing)
      }
      const unsubscribe = source.subscribe(update)
      update()
      return () => {
        cell.set(missing)
        unsubscribe()
      }
    })
    return cell
  }
}
