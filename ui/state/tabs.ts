import { NAMESPACE } from '../../src/protocol/names.ts'
import type { Dispose } from '../host/port.ts'

/** Every tab holds this lock for as long as it is open, so that the tabs can be counted. */
const OPEN = `${NAMESPACE}/open`
const JOINED = 'joined'

/**
 * This class connects this browser's tabs on this DSH. Only a secure context has locks, and elsewhere each tab takes
 * itself to be alone.
 */
export class Tabs<News extends object> {
  readonly #channel = new BroadcastChannel(NAMESPACE)

  /** `onJoin` is called when another tab opens. */
  join(onNews: (news: News) => void, onJoin: () => void): Dispose {
    const left = Promise.withResolvers<void>()
    this.#channel.onmessage = ({ data }: MessageEvent<News | typeof JOINED>) =>
      data === JOINED ? onJoin() : onNews(data)
    void navigator.locks?.request(OPEN, { mode: 'shared' }, async () => {
      this.#channel.postMessage(JOINED)
      await left.promise
    })
    return () => {
      left.resolve()
      this.#channel.close()
    }
  }

  tell(news: News): void {
    this.#channel.postMessage(news)
  }

  async count(): Promise<number> {
    const { held = [], pending = [] } = (await navigator.locks?.query()) ?? {}
    return [...held, ...pending].filter(({ name }) => name === OPEN).length || 1
  }

  /** Runs `work` as soon as no other tab is running it. */
  alone(work: () => Promise<void>, signal: AbortSignal): Promise<void> {
    return navigator.locks ? navigator.locks.request(NAMESPACE, { signal }, work) : work()
  }
}
