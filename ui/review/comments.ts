/** The person's comments on a diff are kept until they are sent, also while the review is closed. */
import type { LineComment, Subject } from '../../src/protocol/views.ts'
import { useRemembered } from '../state/app.ts'

export type Place = Omit<LineComment, 'text'>

export interface Comments {
  readonly all: readonly LineComment[]
  /** These are the comments that have a text. */
  readonly written: readonly LineComment[]
  /** Without a text, the comment at that place is removed. */
  set(place: Place, text: string | undefined): void
  clear(): void
}

const NONE: readonly LineComment[] = []

export function isAt(comment: Place, { path, line, isRemoved }: Place): boolean {
  return comment.line === line && comment.isRemoved === isRemoved && comment.path === path
}

export function useComments({ id }: Subject): Comments {
  const [all, setAll] = useRemembered(`comments ${id}`, NONE)
  return {
    all,
    written: all.filter(({ text }) => text.trim()),
    set({ path, line, isRemoved }, text) {
      const place = { path, line, isRemoved }
      const index = all.findIndex(comment => isAt(comment, place))
      const replacement = text === undefined ? [] : [{ ...place, text }]
      setAll(all.toSpliced(index < 0 ? all.length : index, 1, ...replacement))
    },
    clear: () => setAll(NONE),
  }
}
