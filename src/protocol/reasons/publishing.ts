/** Why work was not published. */
import * as v from 'valibot'
import { Cause } from './causes.ts'
import { Doubt } from './findings.ts'
import { Few, type ReasonIn, schemaOf } from './table.ts'

const text = v.string()

const RemoteFailure = v.picklist(['unreachable', 'silent', 'asks-login', 'refuses-login', 'rejects', 'other'])
export type RemoteFailure = v.InferOutput<typeof RemoteFailure>

export const PUBLISH_REASONS = {
  'publish-usage': {},
  'publish-impossible': { cause: Cause },
  'publish-no-remote': { asked: v.optional(text), remotes: Few },
  'publish-url-unfit': { remote: text, url: text },
  'publish-url-unseen': { task: text, remote: text, url: text },
  'publish-bad-branch': { branch: text },
  'publish-to-target': { target: text },
  'publish-elsewhere': { remote: text, branch: text, url: text },
  'publish-no-target': { url: text, target: text },
  'publish-branch-exists': { task: text, branch: text },
  'publish-needs-unpushed': { target: text, commits: Few },
  'publish-others-pushed': { task: text, branch: text, commits: Few },
  'publish-conflict': { branch: text },
  'publish-conflict-stays': { branch: text, files: Few },
  'publish-doubtful': { task: text, doubts: v.pipe(v.array(Doubt), v.readonly()) },
  'publish-changed': {},
  'publish-in-use': {},
  'publish-merged': { target: text },
  'publish-request-merged': {},
  'merge-published': { task: text, branch: text, target: text },
  'merge-pull-first': { target: text },
  'publish-not-published': {},
  'publish-lfs-elsewhere': {},
  'publish-request-closed': {},
  'publish-not-opened': { program: text, output: text },
  'remote-failed': { why: RemoteFailure, url: text, output: text },
}

export const PublishReason = schemaOf(PUBLISH_REASONS)
export type PublishReason = ReasonIn<typeof PUBLISH_REASONS>
