import type { Dispose } from '../host/port.ts'
import type { App } from '../state/app.ts'
import { needsOf } from '../state/needs.ts'

/** Puts the number of needs before the tab's title, and puts it there again whenever DSH sets the title. */
export function countInTitle({ feed }: App): Dispose {
  let plain = document.title
  let written = plain

  function write(count: number): void {
    if (document.title !== written) plain = document.title
    const wanted = count > 0 ? `(${count}) ${plain}` : plain
    if (document.title !== wanted) document.title = wanted
    // The browser trims a title, so this can differ from what was assigned.
    written = document.title
  }
  function update(): void {
    const { link, sections } = feed.get()
    write(link === 'online' ? needsOf(sections).length : 0)
  }

  const observer = new MutationObserver(() => document.title === written || update())
  observer.observe(document.head, { childList: true, characterData: true, subtree: true })
  const unsubscribe = feed.subscribe(update)
  return () => {
    observer.disconnect()
    unsubscribe()
    write(0)
  }
}
