/**
 * The board changes by itself, so a control can come under the pointer after the person has aimed at another. A control
 * therefore takes clicks only once it has stood in one place, with one label, for as long as it takes to notice it.
 */
import { type RefObject, useEffect, useRef } from 'react'

/** `kit.css` keeps the pointer from each of these until it has the attribute. A fold and a line's number do no harm. */
const CONTROLS = 'button:not([aria-expanded], .cs-gutter), .cs-choice'
const STEADY = 'data-steady'
const STEADY_AFTER_MS = 500
const LOOK_MS = 100

interface Sighting {
  readonly label: string | null
  readonly inWindow: string
  /** Scrolling changes the place in the window and leaves this as it is. */
  readonly inLayout: string
  readonly since: number
}

interface Scrolled {
  readonly left: number
  readonly top: number
  readonly height: number
}

/** Sums up how far all boxes around an element are scrolled, and how long they are. */
function scrolledAround({ parentElement: box }: Element, known: Map<Element, Scrolled>): Scrolled {
  if (!box) return { left: 0, top: 0, height: 0 }
  const found = known.get(box)
  if (found) return found
  const { left, top, height } = scrolledAround(box, known)
  const own = { left: left + box.scrollLeft, top: top + box.scrollTop, height: height + box.scrollHeight }
  known.set(box, own)
  return own
}

function watch(root: HTMLElement): () => void {
  const sightings = new WeakMap<Element, Sighting>()
  function look(): void {
    const [now, known] = [performance.now(), new Map<Element, Scrolled>()]
    const verdicts = Array.from(root.querySelectorAll(CONTROLS), control => {
      const [{ x, y }, { left, top, height }] = [control.getBoundingClientRect(), scrolledAround(control, known)]
      const [inWindow, inLayout] = [[x, y].map(Math.round).join(), [x + left, y + top, height].map(Math.round).join()]
      const [before, label] = [sightings.get(control), control.textContent]
      const hasStayed = before?.label === label && (before.inWindow === inWindow || before.inLayout === inLayout)
      const since = hasStayed ? before.since : now
      sightings.set(control, { label, inWindow, inLayout, since })
      return [control, now - since >= STEADY_AFTER_MS] as const
    })
    // Nothing is written until all is read, so that the browser lays the page out only once.
    for (const [control, isSteady] of verdicts) control.toggleAttribute(STEADY, isSteady)
  }
  const stop = new AbortController()
  // A control that has moved since the last look loses the click between the press and the release.
  for (const type of ['pointermove', 'pointerdown'])
    root.addEventListener(type, look, { capture: true, signal: stop.signal })
  const timer = setInterval(look, LOOK_MS)
  look()
  return () => {
    stop.abort()
    clearInterval(timer)
  }
}

/** Give this `ref` to a surface that has the class `cs-steadied`. */
export function useSteadyControls<Root extends HTMLElement>(): RefObject<Root> {
  const root = useRef<Root>(null)
  useEffect(() => (root.current ? watch(root.current) : undefined), [])
  return root
}
