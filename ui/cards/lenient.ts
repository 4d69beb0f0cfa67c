/** A card reads what a model or an earlier release wrote, so a field of the wrong shape counts as empty. */
import * as v from 'valibot'

export const lenientText = v.fallback(v.string(), '')
export const lenientList = v.fallback(v.array(v.string()), [])
