import * as v from 'valibot'
import type { ModelChoice } from '../../../host/port.ts'
import { hasStarted, isOpen, orderOf, reasonOfTask, statusOfTask, type Task } from '../../../ledger/task.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import { isWider, permissionName } from '../../../sessions/permissions.ts'
import { askedOf } from '../../../work/logs/asked.ts'
import { nameOfPicture } from '../../../work/model/pictures.ts'
import { isHindered, statusOfPlan } from '../../../work/model/standing.ts'
import { currentMask } from '../../../util/mask.ts'
import { amendCard } from '../../../wording/plan-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { approvalFor, Shown } from '../approval.ts'
import { requireKeepable } from '../budgets.ts'
import { ownTasks, requireSubject, requireTask } from '../lookup.ts'
import { chooseModel, modelName } from '../models.ts'
import type { LeaderParts } from '../parts.ts'
import {
  BRIEF_CHARS,
  checkCommand,
  commitMessage,
  costBudget,
  earlierTasks,
  setupCommand,
  tokenBudget,
} from '../terms.ts'
import { isPlan, type Plan } from '../../../ledger/plan.ts'
import { isInPlan, placeOf } from '../../../work/model/places.ts'
import { requireRewordable, type Terms, undecidedFor } from '../../../work/service.ts'

type Parts = Pick<LeaderParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'work'>

const Input = v.strictObject({
  task_id: identifier(),
  message: v.optional(text(BRIEF_CHARS, 'The answer, or what to do differently')),
  check: checkCommand(),
  commit_message: commitMessage(),
  after: earlierTasks('Replaces the tasks that it waits for'),
  token_budget: tokenBudget('The new total; 0 is none'),
  cost_budget: costBudget("A plan's new total in US dollars"),
  setup: setupCommand('For a plan or a worktree task'),
  land_anyway: v.optional(v.pipe(v.boolean(), v.description('As doubtful, over a check that fails on the base too'))),
  provider: v.optional(identifier()),
  model: v.optional(identifier()),
  reasoning_effort: v.optional(identifier()),
})
type Input = v.InferOutput<typeof Input>

async function presentModel({ host, reader, lines }: Parts, task: Task | undefined): Promise<ModelChoice> {
  const named =
    task && (task.nextModel ?? orderOf(task)?.model ?? (await reader.read(lines.current(task.worker)))?.model)
  return named ?? host.defaultModel()
}

/** With `shown`, the task gets the model that its card showed. */
async function termsOf(
  parts: Parts,
  input: Input,
  caller: Caller,
  subject: Task | Plan,
  shown?: ModelChoice,
): Promise<Terms> {
  const task = isPlan(subject) ? undefined : subject
  const { message, check, after, setup, token_budget: budget, cost_budget: cost } = input
  const model = await chooseModel(parts.host, input, shown ?? (await presentModel(parts, task)))
  const landsAnyway = input.land_anyway || undefined
  if (task && setup !== undefined && !placeOf(parts.ledger.data, task)?.plan.isLone)
    throw new Refusal("Only a plan and a lone worktree task have a setup. Give the plan's id, or leave setup out.")
  if (
    !isHindered(parts.ledger.data, subject) &&
    [message, check, after, setup, budget, cost, model, landsAnyway, input.commit_message].every(
      each => each === undefined,
    )
  )
    throw new Refusal(
      'Give at least one of message, check, after, setup, token_budget, cost_budget, commit_message, model and land_anyway.',
    )
  const byKey = (name: string): Task | undefined =>
    ownTasks(parts, caller).find(({ plan }) => plan && plan.id === task?.plan?.id && plan.key === name)
  const now = { leader: caller.line, createdAt: parts.host.clock.now() }
  const ids = after?.map(name => (byKey(name) ?? requireTask(parts, caller, name)).id)
  const mask = await currentMask(parts.host)
  return {
    text: message && mask(message),
    pictures: message ? (await askedOf(parts, now)).picturesIn(message) : undefined,
    check,
    after: ids && [...new Set(ids)],
    budget,
    costBudget: cost,
    setup,
    model,
    landsAnyway,
  }
}

/** A commit message by itself gives the worker nothing to do, and takes no task up again. */
async function messageFor(
  { host, ledger }: Parts,
  subject: Task | Plan,
  { task_id: _id, commit_message: given, ...others }: Input,
): Promise<{ task: Task; text: string; isAll: boolean } | undefined> {
  if (given === undefined) return undefined
  if (isPlan(subject)) throw new Refusal('Each task of a plan is one commit. Give commit_message to one of its tasks.')
  const { work } = requireRewordable(ledger.data, subject)
  if (work.messages?.person)
    throw new Refusal(
      `The person has written the commit message of ${subject.id}, so it stays. Leave commit_message out.`,
    )
  return {
    task: subject,
    text: (await currentMask(host))(given),
    isAll: !Object.values(others).some(each => each !== undefined),
  }
}

export function amendTaskTool(parts: Parts): Tool {
  const { host, ledger, reader, lines, work } = parts
  const shown = new Shown<ModelChoice | undefined>()
  return defineTool({
    name: 'amend_task',
    description:
      "Answer, revise or retry a task that is not merged, under the same id. With a plan's id, set its check, setup or budget.",
    input: Input,

    async review(input, caller) {
      const subject = requireSubject(parts, caller, input.task_id)
      const terms = await termsOf(parts, input, caller, subject)
      const message = await messageFor(parts, subject, input)
      if (!message?.isAll) work.requireAmendable(subject, terms)
      await requireKeepable(parts, subject, terms)
      const landsOver = terms.landsAnyway ? undecidedFor(ledger.data, subject) : undefined
      if (isPlan(subject)) {
        const card = amendCard({ ...subject, status: statusOfPlan(ledger.data, subject) }, terms, { landsOver })
        return approvalFor(parts, caller, 'amend_task', card)
      }
      const worker = hasStarted(subject) ? await reader.read(lines.current(subject.worker)) : undefined
      const wider = worker && isWider(worker.permission, caller.facts.permission)
      const card = amendCard({ ...subject, status: statusOfTask(subject) }, terms, {
        pictures: terms.pictures?.map(nameOfPicture),
        reopens: !isOpen(subject) && !message?.isAll,
        commitMessage: message?.text,
        model: terms.model && modelName(terms.model),
        landsOver,
        widerPermission: wider ? permissionName(worker.permission, host.permissionPresets()) : undefined,
      })
      return approvalFor(parts, caller, 'amend_task', card, shown.offer(caller, input, terms.model))
    },

    async run(input, caller) {
      const asked = requireSubject(parts, caller, input.task_id)
      const terms = await termsOf(parts, input, caller, asked, shown.take(caller, input))
      const message = await messageFor(parts, asked, input)
      if (!message?.isAll) work.requireAmendable(asked, terms)
      if (message) await work.reword(message.task, 'leader', message.text)
      const missing = message?.isAll ? undefined : await work.amend(asked, terms)
      const now = requireSubject(parts, caller, asked.id)
      if (isPlan(now)) return { task_id: now.id, status: statusOfPlan(ledger.data, now) }
      const masked = terms.text !== input.message && 'Secrets in the message were replaced by [masked].'
      const follows =
        isOpen(now) && `${isInPlan(ledger.data, now) ? "The plan's" : 'Its'} report will come by itself: do not poll.`
      const note = [toModel(reasonOfTask(now)), masked, missing, follows].filter(Boolean).join(' ')
      return {
        task_id: now.id,
        status: statusOfTask(now),
        model: terms.model && modelName(terms.model),
        note: note || undefined,
      }
    },
  })
}
