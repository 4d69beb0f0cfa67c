/** All text that an agent chose goes through this file, which never parses it as HTML or Markdown. */
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { useCopy } from '../state/app.ts'

/** These marks reorder the text after them, so that one command could read as another. */
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g

function codeOf(mark: string): string {
  return `‹U+${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`
}

export function visible(text: string): string {
  return text.replace(REORDERING, codeOf)
}

/** A browser draws nothing for these, or starts a new line. A tab is left as it is. */
const UNSEEN = /(?!\t)[\p{Cc}\u200b\u2028\u2029\u2060\ufeff]/gu

const NAMES: Readonly<Record<string, string>> = { '\r': '‹CR›', '\n': '‹LF›' }

/** Gives a file's name or one of its lines with every character in view. */
export function literal(text: string): string {
  return visible(text).replace(UNSEEN, mark => NAMES[mark] ?? codeOf(mark))
}

/** Shows text inside a line, and keeps its writing direction from affecting the text around it. */
export function Words({ children }: { children: string }): ReactNode {
  return <bdi>{visible(children)}</bdi>
}

/** The server puts a command on one line, with a mark for each line break. The page breaks the line there again. */
export function Code({ children }: { children: string }): ReactNode {
  return <code className="cs-code">{visible(children).replaceAll(' ⏎ ', '\n')}</code>
}

/** Shows a sentence of the plugin's own, and sets the command between its backticks as code. */
export function Sentence({ children }: { children: string }): ReactNode {
  const [, before = children, command, after = ''] = /^([^`]*)`(.*)`([^`]*)$/.exec(children) ?? []
  return (
    <bdi>
      {visible(before)}
      {command && <Code>{command}</Code>}
      {visible(after)}
    </bdi>
  )
}

/** Nothing is folded away, because the person must be able to read what they approve. A long text scrolls. */
export function FullText({ children, code = false }: { children: string; code?: boolean }): ReactNode {
  return (
    <div className={code ? 'cs-text cs-scroll cs-mono' : 'cs-text cs-scroll'} tabIndex={0}>
      {visible(children)}
    </div>
  )
}

/** A question often comes last in a long text, so this neither folds nor scrolls. */
export function WholeText({ children }: { children: string }): ReactNode {
  return <div className="cs-text">{visible(children)}</div>
}

/** A long text shows its start, until the person asks for the rest. */
export function Prose({ children }: { children: string }): ReactNode {
  const copy = useCopy()
  const box = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(false)
  const [long, setLong] = useState(false)
  useLayoutEffect(() => {
    const element = box.current
    if (!element || open) return undefined
    const observer = new ResizeObserver(() => setLong(element.scrollHeight > element.clientHeight + 1))
    observer.observe(element)
    return () => observer.disconnect()
  }, [open])
  return (
    <div>
      <div ref={box} className={open ? 'cs-text' : 'cs-text cs-clamped'}>
        {visible(children)}
      </div>
      {long && (
        <button type="button" className="cs-more" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? copy.showLess : copy.showAll}
        </button>
      )}
    </div>
  )
}
