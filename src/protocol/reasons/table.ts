/** A reason is a code with parameters. A table gives each code of one topic with the schemas of its parameters. */
import * as v from 'valibot'
import { oneLine } from '../../util/text.ts'

export type ReasonTable = Readonly<Record<string, v.ObjectEntries>>

export type ParamsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>

/** A code that has no parameters has no `params` field. */
export type ReasonIn<Table extends ReasonTable> = {
  [Code in keyof Table]: keyof Table[Code] extends never
    ? { readonly code: Code }
    : { readonly code: Code; readonly params: ParamsOf<Table[Code]> }
}[keyof Table]

export function schemaOf<Table extends ReasonTable>(table: Table): v.GenericSchema<ReasonIn<Table>> {
  const options = Object.entries(table).map(([code, entries]) =>
    Object.keys(entries).length > 0
      ? v.object({ code: v.literal(code), params: v.object(entries) })
      : v.object({ code: v.literal(code) }),
  )
  return v.variant('code', options) as unknown as v.GenericSchema<ReasonIn<Table>>
}

/** A long list is stored as its first names and the number of the others. */
export const Few = v.object({ names: v.pipe(v.array(v.string()), v.readonly()), more: v.number() })
export type Few = v.InferOutput<typeof Few>

export function fewOf(all: readonly string[]): Few {
  const names = all.slice(0, 10).map(name => oneLine(name, 200))
  return { names, more: all.length - names.length }
}
