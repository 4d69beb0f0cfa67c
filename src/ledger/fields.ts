/** The fields that several kinds of record share. */
import * as v from 'valibot'

export const Id = v.pipe(v.string(), v.nonEmpty())
/** Milliseconds since 1970. */
export const Time = v.number()
export const Flag = v.optional(v.boolean())

export const Model = v.object({ provider: Id, model: Id, reasoningEffort: v.optional(Id) })

/** The files that a claim or a write is about. */
export const Area = v.object({
  /** The path that is shown. It is absolute, with links resolved. */
  path: Id,
  /** The file or folder, or where a glob starts, in the one form that stands for all its spellings. */
  base: Id,
  /** The globs are relative to `base`, with braces expanded. */
  globs: v.optional(v.array(v.string())),
  folder: Flag,
  /** The bases inside the area that were released or yielded. */
  except: v.optional(v.array(Id)),
})
export type Area = Stored<typeof Area>

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T

/** A record as every module but its owner sees it. */
export type Stored<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>
