import { commitTree } from '../../../checkouts/snapshot.ts'
import { doubtsFromMessageHook } from '../../../checks/message-hook.ts'
import { doubtFromPrePush } from '../../../checks/pre-push.ts'
import { changesBetween } from '../../../disk/git/changes.ts'
import { commitsOf, isPlan, type Plan, tipOf, type Verdict } from '../../../ledger/plan.ts'
import type { Publication, PullRequest } from '../../../ledger/publication.ts'
import type { Task } from '../../../ledger/task.ts'
import type { Doubt } from '../../../protocol/reasons/findings.ts'
import { fewOf } from '../../../protocol/reasons/table.ts'
import { refusalFor } from '../../../wording/say.ts'
import { combine, landedIn } from '../../landing/combine.ts'
import { branchesOf, candidateOf, judge, type Sitting, type Whole } from '../../landing/judge.ts'
import { sendBack } from '../../landing/send-back.ts'
import { theChecks } from '../../landing/stages.ts'
import { checkFailed, checksFor, type Obstacle } from '../../model/merging.ts'
import { refusalAmong } from '../../model/messages.ts'
import { editionOf, objectionsTo, type Standing, standingPublication, unpublishedFrom } from '../../model/publishing.ts'
import { landedTasks } from '../../model/standing.ts'
import { offeredCommit, piecesOf } from '../../model/transitions.ts'
import type { WorkParts } from '../../parts.ts'
import type { Delivery } from '../delivery.ts'
import type { Remote } from '../outside/remote.ts'
import { signedCopiesOf } from '../outside/signing.ts'
import { append, type Appended, conflictsWith } from './append.ts'
import { keepEditions } from '../../../checkouts/published.ts'
import { amendPublication, commitLines, type Sight } from './look.ts'
import type { Route } from './route.ts'
import { send } from './send.ts'

export interface PushTerms {
  readonly subject: Task | Plan
  readonly sitting: Sitting
  readonly remote: Remote
  readonly route: Route
  readonly sight: Sight
  /** The person has agreed to take in the commits that others have pushed. */
  readonly takesIn: boolean
  /** The request is missing where one is open already. */
  readonly request: PullRequest | undefined
}

/** Delivers a plan as a branch of a remote, with a pull request. The plan stays ready until the target has the work. */
export class Push implements Delivery {
  /** The branch exists, and new commits are appended to `head`. */
  readonly #update: { readonly standing: Standing; readonly head: string } | undefined
  /** The commit-msg hook has taken no wording of a message of the plugin's. */
  #refusedMessage: Doubt | undefined

  constructor(
    private readonly parts: WorkParts,
    private readonly terms: PushTerms,
    plan: Plan,
  ) {
    const [standing, { head }] = [standingPublication(plan), terms.sight]
    if (head && !standing)
      throw refusalFor({
        code: 'publish-branch-exists',
        params: { task: terms.subject.id, branch: terms.route.branch },
      })
    this.#update = standing && head ? { standing, head } : undefined
  }

  /** An update stays on its base, unless it conflicts with the target. So a branch gets no merge commit without need. */
  async baseFor(plan: Plan): Promise<string> {
    const [{ sitting, sight }, pieces] = [this.terms, piecesOf(plan)]
    const [{ git }, { tip }, start] = [sitting.repository, sight, pieces[0]?.base ?? plan.base]
    if (!this.#update) {
      // A fork's target can be behind the one that has merged the earlier work.
      const { mergedAs } = plan.works.flatMap(({ arrivals = [] }) => arrivals.slice(-1)).at(-1) ?? {}
      if (this.terms.route.isFork && mergedAs && (await git.contains(mergedAs, tip))) return mergedAs
      return this.#refuseUnpushed(plan, start).then(() => tip)
    }
    const { standing, head } = this.#update
    const { base: earlier } = standing.pushed
    const hasAdvanced = (await git.contains(start, earlier)) && (await git.contains(tip, start))
    const base = hasAdvanced ? start : earlier
    if (!(await git.contains(tip, base))) return tip
    return base === tip || (await git.contains(head, tip)) || !(await conflictsWith(sitting, plan, pieces, tip))
      ? base
      : tip
  }

  async obstacleTo(plan: Plan): Promise<Obstacle | undefined> {
    const { subject, route, sight, takesIn } = this.terms
    if (sight.theirs.length === 0 || takesIn || !(await this.#hasNews(plan))) return undefined
    await amendPublication(this.parts.plans, plan.id, { theirs: sight.head })
    const params = { task: subject.id, branch: route.branch, commits: fewOf(sight.theirs) }
    return { why: { code: 'publish-others-pushed', params } }
  }

  async deliver(plan: Plan): Promise<Obstacle | undefined> {
    const [{ host, plans }, { sitting, remote, sight, request }] = [this.parts, this.terms]
    const { commits, conflicts } = await this.#commitsFor(plan)
    const last = commits.at(-1)
    if (last && conflicts.length > 0) return this.#sendBack(plan, last, conflicts)
    const failed = last && (await this.#failureOf(plan, last))
    if (failed) return checkFailed(failed.run, await this.#filesBetween(plan.base, tipOf(plan)))
    const copies = await signedCopiesOf(host, sitting.repository, commits)
    const head = last && (copies.get(last) ?? last)
    const objection = head && (await this.#objectionTo(plan, head))
    if (objection) return objection
    sitting.signal?.throwIfAborted()

    const edition = editionOf(plan, head ?? this.#update?.standing.pushed.head ?? plan.base)
    const publication = { ...this.#record(), ...(head ? { pushing: edition } : { pushed: edition }), due: { request } }
    const arrived = plan.works.flatMap(({ arrivals = [] }) => arrivals.flatMap(({ base, saved }) => [base, saved]))
    await keepEditions(sitting.repository, plan.id, publication, arrived)
    if (!(await plans.tell(plan.id, { kind: 'published', from: edition.offered, publication })))
      return { why: { code: 'publish-changed' } }
    await send(this.parts, remote, plan.id, sight)
    return undefined
  }

  #record(): Publication {
    const { remote, address, target, branch } = this.terms.route
    return { ...this.#update?.standing, remote, url: address.url, target, branch, pushing: undefined }
  }

  #whole(plan: Plan, base: string, commit: string): Whole {
    const [{ data }, { subject }] = [this.parts.ledger, this.terms]
    const tasks = isPlan(subject) ? landedTasks(data, plan) : [subject]
    return { base, landed: [{ task: plan.id, commit }], tasks, checks: checksFor(data, subject), stages: [theChecks] }
  }

  async #filesBetween(from: string, to: string): Promise<string[]> {
    return (await changesBetween(this.terms.sitting.repository.git, from, to)).map(({ path }) => path)
  }

  async #hasNews(plan: Plan): Promise<boolean> {
    return !this.#update || (await this.#filesBetween(this.#update.standing.pushed.tip, tipOf(plan))).length > 0
  }

  async #commitsFor(plan: Plan): Promise<Appended> {
    if (!(await this.#hasNews(plan))) return { commits: [], conflicts: [] }
    if (this.#update) return append(this.terms.sitting, plan, this.#update, wordings => this.#choose(plan, wordings))
    return { commits: commitsOf(plan), conflicts: [] }
  }

  /** Gives the first wording that the commit-msg hook takes, and the first of all if it takes none. */
  async #choose(plan: Plan, wordings: readonly string[]): Promise<string> {
    const candidate = await candidateOf(this.parts, this.terms.sitting, plan, this.#whole(plan, plan.base, tipOf(plan)))
    let doubt: Doubt | undefined
    for (const text of wordings) {
      const messages = [{ task: plan.id, by: 'title' as const, text }]
      const refusal = refusalAmong(await doubtsFromMessageHook({ ...candidate, known: [], messages }))
      if (!refusal) return text
      doubt ??= {
        code: 'own-message-refused',
        params: { subject: refusal.params.subject, output: refusal.params.output },
      }
    }
    this.#refusedMessage ??= doubt
    return wordings[0] ?? plan.title
  }

  /** With others' commits, the branch has other files than the work that was judged. */
  async #failureOf(plan: Plan, commit: string, base = plan.base): Promise<Verdict['failed']> {
    if (commit === tipOf(plan) && base === plan.base) return undefined
    return (await judge(this.parts, this.terms.sitting, plan, this.#whole(plan, base, commit))).failed
  }

  /** The plan is left as it is, since it may be merged locally, or published once those commits are pushed. */
  async #refuseUnpushed(plan: Plan, start: string): Promise<void> {
    const [{ sitting, sight, route, remote }, pieces] = [this.terms, piecesOf(plan)]
    const [{ git }, { tip }] = [sitting.repository, sight]
    const unpushed = start === tip ? [] : await commitLines(git, `${tip}..${start}`)
    if (unpushed.length === 0) return
    const combined = await combine(sitting, pieces, tip, branchesOf(plan, tip))
    const sharesFiles = async (): Promise<boolean> => {
      const theirs = await this.#filesBetween((await git.ask('merge-base', start, tip)) ?? tip, start)
      return (await this.#filesBetween(start, offeredCommit(plan))).some(path => theirs.includes(path))
    }
    const failsThere = async (): Promise<boolean> => (await this.#failureOf(plan, combined.commit, tip)) !== undefined
    if (!(await (landedIn(combined).length < pieces.length ? sharesFiles() : failsThere()))) return
    const params = { target: route.target, commits: fewOf(unpushed.map(remote.mask)) }
    throw refusalFor({ code: 'publish-needs-unpushed', params })
  }

  /** The last work takes in all that the branch has, with the conflict for its worker. */
  async #sendBack(plan: Plan, marked: string, files: readonly string[]): Promise<Obstacle> {
    const [{ plans, tasks }, { subject, sitting, route, sight }] = [this.parts, this.terms]
    const [piece, tip] = [piecesOf(plan).at(-1), plan.landed.at(-2)?.commit ?? plan.base]
    const task = isPlan(subject) ? piece && tasks.find(piece.work.id) : subject
    const commit = await commitTree(sitting.repository.committer, `${marked}^{tree}`, tip, plan.title)
    const theirs = this.#update && { from: unpublishedFrom(this.#update.standing, plan), to: this.#update.head }
    // A piece that lay on `tip` already would be taken to have seen these files.
    const isSent =
      piece &&
      task &&
      (await sendBack(this.parts, task, { ...piece, base: marked }, { files, onto: { tip, commit }, theirs }))
    if (piece && sight.head && plans.place(piece.work.id).work.checkout?.conflict?.after === commit)
      await amendPublication(plans, plan.id, { takenIn: { head: sight.head, work: piece.work.id } })
    const { branch } = route
    return {
      why: isSent
        ? { code: 'publish-conflict', params: { branch } }
        : { code: 'publish-conflict-stays', params: { branch, files: fewOf(files) } },
    }
  }

  /** A refusal stops this push whatever the consent. From then on it is a doubt, which the person can overrule. */
  async #objectionTo(plan: Plan, head: string): Promise<Obstacle | undefined> {
    const [{ plans }, { subject, sitting, route, sight }] = [this.parts, this.terms]
    const known = objectionsTo(plan)
    const isNew = (code: Doubt['code']): boolean => !known.some(each => each.code === code)
    const push = { remote: route.remote, url: route.address.url, branch: route.branch, from: sight.head, to: head }
    const candidate = (): ReturnType<typeof candidateOf> =>
      candidateOf(this.parts, sitting, plan, this.#whole(plan, plan.base, head))
    const ofPush = isNew('pre-push-objects') ? await doubtFromPrePush(sitting.repository, push, candidate) : undefined
    const doubts = [this.#refusedMessage, ofPush].flatMap(doubt => (doubt && isNew(doubt.code) ? doubt : []))
    if (doubts.length === 0) return undefined
    const publication = {
      ...this.#record(),
      objection: { offered: offeredCommit(plan), doubts: [...known, ...doubts] },
    }
    await plans.tell(plan.id, { kind: 'published', publication })
    return { why: { code: 'publish-doubtful', params: { task: subject.id, doubts } } }
  }
}
