/** A card reads what a model or an earlier release wrote, so a field of the wrong shape counts as empty. */
import * as v from 'valibot'

export const lenientText = v.fallback(v.string(), '')
/** The plugin's tools take one string for a list of one. */
export const lenientList = v.fallback(
  v.union([
    v.array(v.string()),
    v.pipe(
      v.string(),
      v.transform(one => [one]),
    ),
  ]),
  [],
)

export function fromJson<Entries extends v.ObjectEntries>(
  entries: Entries,
  json: string,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.object(entries)), json)
  return parsed.success ? parsed.output : v.parse(v.object(entries), {})
}
