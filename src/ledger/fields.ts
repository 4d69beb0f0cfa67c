/** Several kinds of record share these fields. */
import * as v from 'valibot'

export const Id = v.pipe(v.string(), v.nonEmpty())
/** A time is in milliseconds since 1970. */
export const Time = v.number()
export const Flag = v.optional(v.boolean())

export const Model = v.object({ provider: Id, model: Id, reasoningEffort: v.optional(Id) })

const Name = v.optional(v.string())
export const Permission = v.object({ preset: Name, sandbox: Name, approval: Name })

/** An area is the set of files that a claim or a write is about. */
export const Area = v.object({
  /** This path is shown to people and models. It is absolute, with links resolved. */
  path: Id,
  /**
   * The base is the file or folder, or the folder where a glob starts, in the one form that stands for all its
   * spellings.
   */
  base: Id,
  /** The globs are relative to `base`, with braces expanded. */
  globs: v.optional(v.array(v.string())),
  folder: Flag,
  /** These bases inside the area were released or yielded, and are no longer part of it. */
  except: v.optional(v.array(Id)),
})
export type Area = Stored<typeof Area>

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T

/** Every module but a record's owner sees the record as read-only. */
export type Stored<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>

/** This is DSH's reference to a picture or a file that the person attached to a message. */
export const Attachment = v.object({ type: Id, attachment: v.optional(v.unknown()) })
