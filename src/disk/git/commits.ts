/** Reads the parents, the author dates and the messages of commits. */
import type { Git } from './git.ts'

export interface CommitFacts {
  readonly id: string
  /** The ids of the parents are separated by spaces. */
  readonly parents: string
  /** This time is in seconds since 1970. */
  readonly authoredAt: number
  readonly message: string
}

/** Gives a message as `git commit -m` would store it, and without control characters. */
export function tidyMessage(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .split('\n')
    .map(line => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}

/** `range` has the arguments of `git rev-list`. */
export async function commitsIn(git: Git, ...range: string[]): Promise<CommitFacts[]> {
  const list = await git.about('rev-list', '--encoding=UTF-8', '--format=%x00%H%x00%P%x00%at%x00%B%x00', ...range)
  return [...list.matchAll(/\0(\w+)\0([\w ]*)\0(\d*)\0([^\0]*)\0/g)].map(
    ([, id = '', parents = '', at, text = '']) => ({
      id,
      parents,
      authoredAt: Number(at),
      message: text.trimEnd(),
    }),
  )
}
