/** A setting and the board name a model as `provider/model`. These functions hold such a name against DSH's list. */
import type { Settings } from '../../config.ts'
import type { Host, ModelChoice } from '../../host/port.ts'
import { refusalFor } from '../../wording/say.ts'
import type { Using } from '../parts.ts'

type ModelSetting = Extract<keyof Settings, `${string}Model`>

/** Throws where DSH does not offer the model. `setting` is the one that has the name. */
export async function modelNamed(host: Host, name: string, setting?: ModelSetting): Promise<ModelChoice> {
  const offers = (await host.modelProviders()).flatMap(({ id: provider, models }) =>
    models.map(({ id: model }) => ({ provider, model })),
  )
  const offer = offers.find(({ provider, model }) => `${provider}/${model}` === name)
  if (!offer) throw refusalFor({ code: 'model-not-offered', params: { model: name, setting } })
  return offer
}

/** Gives the model that a setting names, or nothing for an empty one. It throws where DSH does not offer that model. */
export async function modelOfSetting(
  { host, settings }: Using<'host' | 'settings'>,
  setting: ModelSetting,
): Promise<ModelChoice | undefined> {
  const name = settings()[setting]
  return name ? modelNamed(host, name, setting) : undefined
}

/** Says whether a model was chosen that DSH does not offer now. */
export async function lacksModel(host: Host, choice: ModelChoice | undefined): Promise<boolean> {
  if (!choice) return false
  return modelNamed(host, `${choice.provider}/${choice.model}`).then(
    () => false,
    () => true,
  )
}
