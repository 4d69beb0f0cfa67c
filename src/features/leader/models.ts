import type { Host, ModelChoice } from '../../host/port.ts'
import { isOpen, orderOf, type Task } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { modelOfSetting } from '../../work/service.ts'
import type { LeaderParts } from './parts.ts'

export interface ModelWish {
  readonly provider?: string | undefined
  readonly model?: string | undefined
  readonly reasoning_effort?: string | undefined
}

export function modelName({ provider, model, reasoningEffort }: ModelChoice): string {
  return `${provider}/${model}${reasoningEffort ? ` (${reasoningEffort})` : ''}`
}

/** Gives the model of a new worker whose dispatch names none. */
export async function workerModel(parts: Pick<LeaderParts, 'host' | 'settings'>): Promise<ModelChoice> {
  return (await modelOfSetting(parts, 'workerModel')) ?? parts.host.defaultModel()
}

/** Says whether a task that waits for this worker is going to set the model of its session. */
export function awaitsModel(tasks: readonly Task[], worker: string | undefined): boolean {
  const setsModel = (task: Task): boolean => task.state.kind === 'queued' || orderOf(task)?.model !== undefined
  return tasks.some(task => task.worker === worker && isOpen(task) && setsModel(task))
}

/** Checks the model that a Leader asks for against DSH's list. Whatever it leaves out comes from the `present` model. */
export async function chooseModel(host: Host, wish: ModelWish, present: ModelChoice): Promise<ModelChoice | undefined> {
  const { provider, model = present.model, reasoning_effort: effort } = wish
  if (!provider && !wish.model && !effort) return undefined
  if (provider && !wish.model) throw new Refusal('provider needs model as well. Call list_models for both.')

  const offers = (await host.modelProviders())
    .filter(each => !provider || each.id === provider)
    .flatMap(each =>
      each.models.filter(({ id }) => id === model).map(({ efforts }) => ({ provider: each.id, efforts })),
    )
  const offer = offers.length === 1 ? offers[0] : offers.find(each => each.provider === present.provider)
  if (!offer && offers.length > 1) {
    throw new Refusal(
      `Several providers have the model ${model} (${offers.map(each => each.provider).join(', ')}). Give provider.`,
    )
  }
  if (!offer)
    throw new Refusal(`There is no model ${provider ? `${provider}/` : ''}${model}. Call list_models for the choices.`)
  if (effort && !offer.efforts.includes(effort)) {
    throw new Refusal(
      `The model ${model} has no reasoning_effort "${effort}". It has: ${offer.efforts.join(', ') || 'none'}.`,
    )
  }
  return { provider: offer.provider, model, reasoningEffort: effort }
}
