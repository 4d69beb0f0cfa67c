import type { SessionParts } from '../sessions/parts.ts'
import type { Post } from './post.ts'

export interface MailParts extends SessionParts {
  readonly post: Post
}
