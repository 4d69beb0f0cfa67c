import * as v from 'valibot'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, searchText } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { SessionParts } from '../../../sessions/parts.ts'
import { matches } from '../../../util/text.ts'

const MODELS_SHOWN = 40

export function listModelsTool({ host }: Pick<SessionParts, 'host'>): Tool {
  return defineTool({
    name: 'list_models',
    description: 'List the models that a worker can be given.',
    input: v.strictObject({ provider: v.optional(identifier()), query: searchText("Part of a model's id or name") }),
    async run({ provider, query }) {
      const all = await host.modelProviders()
      if (provider && !all.some(each => each.id === provider)) {
        throw new Refusal(`There is no provider "${provider}". There are: ${all.map(each => each.id).join(', ')}.`)
      }
      const providers = all
        .filter(each => !provider || each.id === provider)
        .map(each => {
          const found = each.models.filter(model => matches(query, model.id, model.name))
          const models = found
            .slice(0, MODELS_SHOWN)
            .map(({ id, name, efforts }) => ({ id, name, reasoning_efforts: efforts }))
          return { id: each.id, name: each.name, models, omitted: found.length - models.length }
        })
      const { reasoningEffort, ...usual } = host.defaultModel()
      return { host_default: { ...usual, reasoning_effort: reasoningEffort }, providers }
    },
  })
}
