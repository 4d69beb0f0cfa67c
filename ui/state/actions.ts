import { useEffect, useRef, useState } from 'react'
import type { Actions } from '../../src/protocol/views.ts'
import { useApp } from './app.ts'
import { call, Refused } from './call.ts'

type Input<Name extends keyof Actions> = Parameters<Actions[Name]>[0]

export interface Action {
  readonly busy: boolean
  readonly error: unknown
  attempt(work: () => Promise<unknown>): void
  /** Call this when the person changes what the error was about. */
  clearError(): void
  send<Name extends keyof Actions>(name: Name, input: Input<Name>): void
}

/** The buttons of one row or strip share an action, so that all wait while one works, and its error shows in place. */
export function useAction(): Action {
  const { page, memory } = useApp()
  const isShown = useRef(false)
  useEffect(() => {
    isShown.current = true
    return () => void (isShown.current = false)
  }, [])
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: undefined })
  function attempt(work: () => Promise<unknown>): void {
    setState({ busy: true, error: undefined })
    work().then(
      () => setState({ busy: false, error: undefined }),
      // A change that cannot be saved is undone again, and the feed may have moved or removed the row meanwhile.
      (error: unknown) => (isShown.current ? setState({ busy: false, error }) : memory.strayError.set(error)),
    )
  }
  const clearError = (): void => setState(({ busy }) => ({ busy, error: undefined }))
  return { ...state, attempt, clearError, send: (name, input) => attempt(() => call(page, name, input)) }
}

const ASK_AGAIN_MS = 2000

export interface Query<Value> {
  readonly value?: Value | undefined
  readonly error?: unknown
  /** The value is for an earlier input. */
  readonly stale: boolean
}

/** Reads from the server, and again when `input` or `version` changes. Without an input, it reads nothing. */
export function useQuery<Name extends keyof Actions>(
  name: Name,
  input: Input<Name> | null,
  version?: unknown,
): Query<ReturnType<Actions[Name]>> {
  const { page, feed } = useApp()
  const [returns, setReturns] = useState(0)
  const request = JSON.stringify([input, version, returns])
  const [answer, setAnswer] = useState<
    Omit<Query<ReturnType<Actions[Name]>>, 'stale'> & { request?: string; about?: string | undefined }
  >({})
  useEffect(() => {
    let wanted = true
    const [asked] = JSON.parse(request) as [Input<Name> | null]
    if (!asked) return undefined
    call(page, name, asked).then(
      value => wanted && setAnswer({ request, value, about: JSON.stringify(asked) }),
      // What was shown stays while DSH does not answer, so that nothing which the person has typed there is lost.
      (error: unknown) =>
        wanted &&
        setAnswer(({ value, about }) => ({
          request,
          error,
          about,
          value: error instanceof Refused || about !== JSON.stringify(asked) ? undefined : value,
        })),
    )
    return () => {
      wanted = false
    }
  }, [page, name, request])
  // A question that got no answer is asked again once DSH is back.
  const isUnanswered = answer.error !== undefined && !(answer.error instanceof Refused)
  useEffect(() => {
    const timer = isUnanswered
      ? setInterval(() => feed.get().link === 'online' && setReturns(count => count + 1), ASK_AGAIN_MS)
      : undefined
    return () => clearInterval(timer)
  }, [feed, isUnanswered])
  return { ...answer, stale: answer.request !== request }
}
