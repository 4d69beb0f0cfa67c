/** Gives list prices from the data that `@pydantic/genai-prices` ships with. Nothing is fetched. */
import type { ModelChoice } from '../../host/port.ts'
import type { Tokens } from '../../host/usage.ts'
import { refusalFor } from '../../wording/say.ts'

/** Gives what a request cost in US dollars at that time of day, or nothing for a model with no known price. */
export type PriceList = (model: ModelChoice, tokens: Tokens, time: number) => number | undefined

/** DSH reaches DeepSeek under these names. The library knows other providers by the names that DSH gives them. */
const DEEPSEEK = ['deepseek-official', 'deepseek-account']

let loaded: Promise<PriceList> | undefined

/** The data takes 18 MB, so it is loaded at the first need. */
export function priceList(): Promise<PriceList> {
  loaded ??= import('@pydantic/genai-prices').then(({ calcPrice }): PriceList => {
    return ({ provider, model }, { input, cached, written, output }, time) => {
      const usage = {
        input_tokens: input + cached,
        cache_read_tokens: cached,
        cache_write_tokens: written,
        output_tokens: output,
      }
      const providerId = DEEPSEEK.includes(provider) ? 'deepseek' : provider
      return calcPrice(usage, model, { providerId, timestamp: new Date(time) })?.total_price
    }
  })
  return loaded
}

/** A budget in money needs a price for every model that it covers. */
export async function requirePrices(models: readonly (ModelChoice | undefined)[], now: number): Promise<void> {
  const priceOf = await priceList()
  const some = { input: 1, cached: 0, written: 0, output: 1 }
  const unpriced = models.find(model => model && priceOf(model, some, now) === undefined)
  if (unpriced) throw refusalFor({ code: 'no-price', params: { model: `${unpriced.provider}/${unpriced.model}` } })
}
