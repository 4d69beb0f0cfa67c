/** This file reads the models that DSH offers, and sets the one that a session uses. */
import * as v from 'valibot'
import { Refusal } from '../protocol/refusal.ts'
import type { Access } from './access.ts'
import type { ModelChoice, ModelProvider } from './port.ts'
import type { Agent } from './services.ts'

const Choice = v.object({ provider: v.string(), model: v.string(), reasoningEffort: v.optional(v.string()) })
const Named = { id: v.string(), name: v.string() }
const Model = v.object({
  ...Named,
  reasoning: v.optional(v.object({ efforts: v.array(v.object({ id: v.string() })) })),
})
const Catalog = v.object({ groups: v.array(v.object({ ...Named, models: v.array(Model) })) })

/** Drops an undefined effort, because a choice goes into the log, and the log refuses `undefined`. */
function plain({ provider, model, reasoningEffort }: ModelChoice): ModelChoice {
  return { provider, model, ...(reasoningEffort === undefined ? {} : { reasoningEffort }) }
}

export function defaultModel({ members }: Access): ModelChoice {
  const member = 'agentDefaultModel.currentSelection'
  return plain(members.checked(member, Choice, members.require(member).currentSelection()))
}

export function modelOf(access: Access, agent: Agent): ModelChoice {
  const { members } = access
  const current = agent.model
    ? agent.model.current()
    : members.require('sessionController.agents.selectionFor').agents.selectionFor(agent).current
  return plain(members.checked('agent.model', Choice, current ?? defaultModel(access)))
}

/** Sets the model on the agent itself, because DSH's `selectModel` would also change the person's default model. */
export function useModel({ members }: Access, agent: Agent, choice: ModelChoice): void {
  if (agent.model) return agent.model.select(plain(choice))
  members.require('sessionController.agents.selectForNextRequest').agents.selectForNextRequest(agent, plain(choice))
}

/** A DSH without this list costs only the choice of a worker's model, so no feature stands down for it. */
export async function modelProviders({ members }: Access): Promise<ModelProvider[]> {
  const catalog = await (members.find('modelController.catalog')?.catalog() ??
    members.find('sessionController.modelCatalog')?.modelCatalog())
  if (!v.is(Catalog, catalog)) {
    throw new Refusal('This DSH gives no list of models that the plugin can read, so no model can be chosen.')
  }
  return catalog.groups.map(group => ({
    id: group.id,
    name: group.name,
    models: group.models.map(({ id, name, reasoning }) => ({
      id,
      name,
      efforts: reasoning?.efforts.map(effort => effort.id) ?? [],
    })),
  }))
}
