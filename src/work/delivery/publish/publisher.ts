import { isPlan, type Plan } from '../../../ledger/plan.ts'
import type { Publication, PullRequest } from '../../../ledger/publication.ts'
import type { CheckRun, Task } from '../../../ledger/task.ts'
import type { Destination, PublishPreview, PublishWishes } from '../../../protocol/publishing.ts'
import type { Doubt } from '../../../protocol/reasons/findings.ts'
import { isShutdown } from '../../../util/errors.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { refusalFor } from '../../../wording/say.ts'
import type { Sitting } from '../../landing/judge.ts'
import { consentTo, type MergeOutcome, type Obstacle, planToMerge } from '../../model/merging.ts'
import { asPublishRefusal, objectionsTo, standingPublication } from '../../model/publishing.ts'
import { doubtsOf } from '../../model/standing.ts'
import type { WorkParts } from '../../parts.ts'
import { pullRequestFor } from '../../reports/pull-request.ts'
import type { Outlets } from '../../store/outlets.ts'
import type { Merge } from '../merge.ts'
import type { Merger } from '../merger.ts'
import { clearOutside } from '../outside/outside-git.ts'
import { Remote } from '../outside/remote.ts'
import { amendPublication, lookAt, type Sight } from './look.ts'
import { MergeWatch } from './merge-watch.ts'
import { offerOf } from './offer.ts'
import { Push } from './push.ts'
import { type Route, routeOf } from './route.ts'
import { lookIfOpen, send } from './send.ts'

export interface PublishTerms extends PublishWishes {
  /** The person has agreed to a preview, or has typed the command, with or without the option to take in others' commits. */
  readonly consent: { readonly shown: string } | { readonly takesIn: boolean }
  readonly signal?: AbortSignal | undefined
}

export type PublishOutcome =
  | { readonly published: true; readonly publication: Publication; readonly doubts: readonly Doubt[] }
  | ({ readonly published: false; readonly check?: CheckRun | undefined } & Obstacle)

/** The publisher takes the person's word on a pull request, and contacts only an address that they have seen. */
export class Publisher {
  readonly #watch: MergeWatch

  constructor(
    private readonly parts: WorkParts,
    private readonly merger: Merger,
    private readonly outlets: Outlets,
  ) {
    this.#watch = new MergeWatch(parts, merger)
  }

  /** Finishes the publications that a crash or a stop cut off. */
  start(): void {
    const { host, ledger, problems } = this.parts
    problems.attempt('Clearing what signing and pushing left', () => clearOutside(host))
    for (const plan of ledger.data.plans.filter(({ publication }) => publication?.due)) {
      const resend = (): Promise<void> => this.#visit(plan, (remote, sight) => send(this.parts, remote, plan.id, sight))
      const finish = (): Promise<undefined> => this.#settingDueAside(plan.id, resend).then(() => undefined)
      problems.detach('Finishing a pull request', this.merger.attempt(plan, finish, { reword: asPublishRefusal(plan) }))
    }
    this.#watch.start()
  }

  /** Takes in all that the checkouts hold. Only a remote that has been pushed to is asked what it has. */
  async preview(subject: Task | Plan, wishes: Destination): Promise<PublishPreview> {
    const { ledger, plans, worktrees } = this.parts
    const before = planToMerge(ledger.data, subject)
    const repository = await worktrees.repositoryOf(before)
    const { pushed, pushing, mergedAs, url, branch } = before.publication ?? {}
    const route = await routeOf(repository, before, wishes)
    const isKnown = (pushed ?? pushing) && !mergedAs && route.address.url === url && route.branch === branch
    const sight = isKnown
      ? await this.merger.exclusive(before, () => this.#visit(before, async (_, seen) => seen))
      : undefined
    await this.#watch.settle(before.id)
    const outcome = await this.merger.prepare(subject)
    const plan = plans.get(before.id)
    if (outcome) throw refusalFor(outcome.merged ? this.#merged(plan) : asPublishRefusal(plan)(outcome.why))
    const { opens, ...offer } = offerOf(plan, sight ? await routeOf(repository, plan, wishes) : route, sight)
    const { title, body } = opens ? await pullRequestFor(this.parts, plan) : {}
    return { ...offer, title, body }
  }

  async publish(subject: Task | Plan, terms: PublishTerms): Promise<PublishOutcome> {
    const { ledger, plans } = this.parts
    const before = planToMerge(ledger.data, subject)
    let isSent = false
    let objections: Doubt[] = []
    const outcome = await this.merger.deliver(subject, {
      signal: terms.signal,
      reword: asPublishRefusal(before),
      run: async (merge, sitting) => {
        // A push that arrives clears what the hooks have said against it.
        objections = objectionsTo(plans.get(before.id))
        const result = await this.#settingDueAside(before.id, () => this.#run(subject, terms, merge, sitting))
        isSent = result.merged && !result.isEmpty
        return result
      },
    })
    await this.#watch.settle(before.id)
    const plan = plans.get(before.id)
    if (isSent && plan.publication)
      return { published: true, publication: plan.publication, doubts: [...doubtsOf(plan), ...objections] }
    const hasArrived = outcome.merged || plan.state.kind === 'delivered'
    // Work that was discarded or taken up again meanwhile is refused for that reason.
    if (!hasArrived && outcome.why.code === 'publish-changed')
      planToMerge(ledger.data, isPlan(subject) ? plan : subject)
    return { published: false, ...(hasArrived ? { why: this.#merged(plan) } : outcome) }
  }

  /** Asks the remote, and says whether its target has what was published. */
  async lookIfMerged(plan: Plan): Promise<boolean> {
    if (!plan.publication?.pushed) throw refusalFor({ code: 'publish-not-published' })
    if (standingPublication(plan))
      await this.merger.exclusive(plan, () => this.#visit(plan, remote => lookIfOpen(this.parts, remote, plan.id)))
    await this.#watch.look(plan.id)
    return this.parts.plans.get(plan.id).publication?.mergedAs !== undefined
  }

  #merged({ publication, target }: Plan): Obstacle['why'] {
    return { code: 'publish-merged', params: { target: publication?.target ?? target } }
  }

  /** Only a kill or a stop leaves a push due. After any other failure, it takes the person's word again. */
  async #settingDueAside<T>(id: string, act: () => Promise<T>): Promise<T> {
    const { plans } = this.parts
    try {
      return await act()
    } catch (error) {
      if (!isShutdown(error) && plans.get(id).publication?.due) await amendPublication(plans, id, { due: undefined })
      throw error
    }
  }

  #unseen({ id }: Task | Plan, { remote, address }: Route): Error {
    return refusalFor({ code: 'publish-url-unseen', params: { task: id, remote, url: address.url } })
  }

  #at<T>(
    { repository, signal }: Pick<Sitting, 'repository' | 'signal'>,
    id: string,
    route: Route,
    act: (remote: Remote, sight: Sight) => Promise<T>,
  ): Promise<T> {
    const { host, plans } = this.parts
    return Remote.visit(host, repository, route, async remote =>
      act(remote, await lookAt(remote, plans, id, route, signal)),
    )
  }

  /** Goes to the remote that the plan's publication names, if that still has the same address. */
  async #visit<T>(plan: Plan, act: (remote: Remote, sight: Sight) => Promise<T>): Promise<T> {
    const repository = await this.parts.worktrees.repositoryOf(plan)
    const route = await routeOf(repository, plan, { remote: plan.publication?.remote })
    if (route.address.url !== plan.publication?.url) throw this.#unseen(plan, route)
    return this.#at({ repository, signal: undefined }, plan.id, route, act)
  }

  async #requestFor(plan: Plan, { title, body, draft = false }: PublishWishes): Promise<PullRequest> {
    const mask = await currentMask(this.parts.host)
    const usual = title && body !== undefined ? { title, body } : await pullRequestFor(this.parts, plan)
    return {
      title: oneLine(mask(title || usual.title), Infinity),
      body: mask(body ?? usual.body).replaceAll('\0', ''),
      draft,
    }
  }

  async #run(subject: Task | Plan, terms: PublishTerms, merge: Merge, sitting: Sitting): Promise<MergeOutcome> {
    const [{ plans }, { consent }, { repository }] = [this.parts, terms, sitting]
    const id = isPlan(subject) ? subject.id : (subject.work ?? '')
    const before = plans.get(id)
    const route = await routeOf(repository, before, terms)
    const { url } = route.address
    const isCard = 'shown' in consent
    const wasSeen = url === before.publication?.url || this.outlets.of(repository.gitDir).urls.includes(url)
    const isAsShown = (plan: Plan, sight?: Sight): boolean =>
      !('shown' in consent) || offerOf(plan, route, sight).shown === consent.shown
    if (!wasSeen && !isAsShown(before)) throw refusalFor({ code: 'publish-changed' })
    await this.outlets.record(repository.gitDir, { url })
    // This refusal shows the person the address, so their next command is their word on it.
    if (!wasSeen && !isCard) throw this.#unseen(subject, route)
    return this.#at(sitting, id, route, async (remote, sight) => {
      const plan = plans.get(id)
      if (plan.publication?.mergedAs !== before.publication?.mergedAs)
        throw refusalFor({ code: 'publish-request-merged' })
      if (!isAsShown(plan, sight)) throw refusalFor({ code: 'publish-changed' })
      const { theirs, takenIn } = plan.publication ?? {}
      const takesIn = 'shown' in consent || (consent.takesIn && theirs === sight.head) || takenIn?.head === sight.head
      const request = offerOf(plan, route, sight).opens ? await this.#requestFor(plan, terms) : undefined
      const push = new Push(this.parts, { subject, sitting, remote, route, sight, takesIn, request }, plan)
      return merge.run(push, { consent: isCard ? consentTo(plan) : { kind: 'command' } })
    })
  }
}
