/** A browser drops the keyboard's focus when the control that has it is removed or disabled. */
import { type RefObject, useEffect } from 'react'

function watch(root: HTMLElement): () => void {
  /** The list has the focused element, and then all that is around it. */
  let path: HTMLElement[] = []
  function remember(event: Event): void {
    path = event.composedPath().filter(each => each instanceof HTMLElement)
  }
  const observer = new MutationObserver(() => {
    const [last] = path
    const isLost = last && (!last.isConnected || last.matches(':disabled'))
    if (isLost && (document.activeElement === last || document.activeElement === document.body))
      path.find(each => each.isConnected && each.matches('[tabindex="-1"]'))?.focus({ preventScroll: true })
  })
  root.addEventListener('focusin', remember)
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  return () => {
    root.removeEventListener('focusin', remember)
    observer.disconnect()
  }
}

/** Gives a dropped focus to the nearest box with `tabIndex={-1}` that was around the control and is still there. */
export function useKeptFocus(root: RefObject<HTMLElement>): void {
  useEffect(() => (root.current ? watch(root.current) : undefined), [root])
}
