/** These reasons are about the record of uncommitted changes. */
import * as v from 'valibot'
import { Few, type ReasonIn, schemaOf } from './table.ts'

const text = v.string()
const count = v.number()

/** A gap says which uncommitted work of a folder has no copy, and why. */
const GAPS = {
  'gap-no-git': {},
  'gap-home': {},
  'gap-slow': {},
  'gap-crowded': { limit: count },
  'gap-large': { files: Few, megabytes: count },
  'gap-left-out': { files: count },
  'gap-disk': { error: text },
  'gap-full': { files: count },
}
export type Gap = ReasonIn<typeof GAPS>

/** An obstacle says why one file is not undone or restored. */
const OBSTACLES = {
  'undo-conflict': {},
  'undo-committed': {},
  'undo-partly-committed': {},
  'undo-in-commit': {},
  'undo-commit-unknown': {},
  'undo-still-staged': {},
  'undo-moved-here': {},
  'undo-taken-away': {},
  'undo-forgotten': {},
  'undo-unrecorded': {},
  'undo-not-covered': { why: schemaOf(GAPS) },
  'undo-no-copy': {},
  'undo-blocked': {},
  'undo-moved-on': {},
  'undo-unwritable': { error: text },
}
export const Obstacle = schemaOf(OBSTACLES)
export type Obstacle = ReasonIn<typeof OBSTACLES>

export const CHANGE_REASONS = {
  ...GAPS,
  ...OBSTACLES,
  'changes-off': {},
  'changes-own-checkout': {},
  'restore-needs-path': {},
  'nothing-to-restore': { path: text },
  'version-unknown': { path: text, label: text },
  'not-restored': { path: text, why: Obstacle },
  'restore-clash': { path: text, going: Few, label: v.optional(text) },
  'loss-gone': {},
  'nothing-to-take-back': {},
}
