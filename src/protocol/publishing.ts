/** These types describe what the page reads and calls when work goes out as a pull request. */
import type { Reason } from './reasons/index.ts'

/** A plan ends in one of these ways. */
export const DELIVERIES = ['merge', 'pull_request'] as const

export type DeliveryKind = (typeof DELIVERIES)[number]

export const TITLE_CHARS = 200

/** Two of the forges' programs take the body as an argument, and Windows allows a command 32,767 characters. */
export const BODY_CHARS = 20_000

export interface PublicationView {
  readonly remote: string
  readonly branch: string
  /** The link leads to the pull request if that `isOpened`, and otherwise to the remote's page for opening one. */
  readonly link: string | undefined
  readonly isOpened: boolean
  /** Why a forge's program that is signed in did not open the pull request. */
  readonly unopened: Reason | undefined
  /** All of the work is on the branch. */
  readonly isCurrent: boolean
  /** The forge has no open pull request for the branch any more. */
  readonly isClosed: boolean
  /** What was published is in the target. */
  readonly isMerged: boolean
}

export interface PublishPreview {
  /** This digest of the preview is the person's consent to it. */
  readonly shown: string
  readonly remote: string
  readonly remotes: readonly string[]
  /** The address holds no login. */
  readonly url: string
  readonly branch: string
  readonly target: string
  /** The commits are appended to a branch that was published before. */
  readonly isUpdate: boolean
  /** Each commit is given by its whole message. */
  readonly commits: readonly string[]
  /** Others have pushed these commits to the branch. Publishing takes them in, and the checks run their code. */
  readonly theirs: readonly string[]
  readonly doubts: readonly Reason[]
  /** An open pull request keeps its title and its body, so both are missing for one. */
  readonly title: string | undefined
  readonly body: string | undefined
}

export interface Destination {
  readonly remote?: string | undefined
  readonly branch?: string | undefined
}

export interface PublishWishes extends Destination {
  readonly title?: string | undefined
  readonly body?: string | undefined
  readonly draft?: boolean | undefined
}

export interface PublishActions {
  'publish-preview'(input: { taskId: string } & Destination): PublishPreview
  /** The answer is `undefined` while the publishing goes on. The feed then tells how it ends. */
  publish(input: { taskId: string; shown: string } & PublishWishes): { published: boolean | undefined }
  'look-if-merged'(input: { taskId: string }): { merged: boolean }
}
