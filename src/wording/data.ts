/** This file words the reasons that stand anywhere in the data of a tool result or of mail. */
import * as v from 'valibot'
import { pack, replaceIn } from '../protocol/codes.ts'
import { Reason } from '../protocol/reasons/index.ts'
import { toModel } from './say.ts'

function wordAll(data: object, onReason?: (reason: Reason, field: string) => void): Record<string, unknown> {
  return replaceIn(data, (value, field) => {
    // Most values are no reasons, and the first test spares them a comparison with every code.
    if (!Object.hasOwn(Object(value), 'code') || !v.is(Reason, value)) return undefined
    onReason?.(value, field)
    return toModel(value)
  }) as Record<string, unknown>
}

export function dataForModel(data: object): Record<string, unknown> {
  return wordAll(data)
}

/** Adds the `codes` from which the page words a card. Fields of one name must hold either reasons or other text. */
export function dataForMail(data: object): Record<string, unknown> {
  const codes: Record<string, unknown[]> = {}
  const worded = wordAll(data, (reason, field) => (codes[field] ??= []).push(pack(reason)))
  return Object.keys(codes).length > 0 ? { ...worded, codes } : worded
}
