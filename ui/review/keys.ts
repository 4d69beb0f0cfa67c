/** Keys move the focus through a review's files, and through its findings and threads. */
import { type RefObject, useEffect } from 'react'

const MOVES: Readonly<Record<string, readonly [selector: string, step: 1 | -1]>> = {
  KeyJ: ['.cs-file', 1],
  KeyK: ['.cs-file', -1],
  KeyN: ['.cs-file .cs-remark', 1],
  KeyP: ['.cs-file .cs-remark', -1],
}

/** The move starts from what has the focus while that is in view, and otherwise from the top of the view. */
function nextOf(all: readonly HTMLElement[], step: 1 | -1, view: DOMRect): HTMLElement | undefined {
  const here = all.findIndex(each => each.contains(document.activeElement))
  const { top = Infinity, bottom = 0 } = all[here]?.getBoundingClientRect() ?? {}
  if (top < view.bottom && bottom > view.top) return all[here + step]
  const isBelow = (each: HTMLElement): boolean => each.getBoundingClientRect().top >= view.top
  return step > 0 ? all.find(isBelow) : all.findLast(each => !isBelow(each))
}

/** `onEnd` is told of a move past the files that are shown. The keys go by their place, so they work with any input method. */
export function useKeys(diffs: RefObject<HTMLElement>, onEnd: (step: 1 | -1, isToRemark: boolean) => void): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const [selector, step] = MOVES[event.code] ?? []
      const isTyping = (event.target as Element).matches('textarea, select, input:not([type=checkbox])')
      const view = diffs.current?.closest('.cs-board-body')?.getBoundingClientRect()
      if (!selector || !step || !view || isTyping || event.ctrlKey || event.metaKey || event.altKey) return
      event.preventDefault()
      const next = nextOf([...(diffs.current?.querySelectorAll<HTMLElement>(selector) ?? [])], step, view)
      next?.focus({ preventScroll: true })
      next?.scrollIntoView({ block: selector === '.cs-file' ? 'start' : 'center' })
      if (!next) onEnd(step, selector !== '.cs-file')
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  })
}
