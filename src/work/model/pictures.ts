/** A picture that the person showed to a Leader goes to the workers whose brief names it. So does an attached file. */
import * as v from 'valibot'
import type { Attachment } from '../../host/port.ts'

const MOST_PICTURES = 10

const Reference = v.fallback(v.object({ attachmentId: v.string(), name: v.optional(v.string()) }), { attachmentId: '' })

/** DSH shows a model that cannot see pictures only this start of the digest in an id. */
function digestOf({ attachment }: Attachment): string | undefined {
  return /[\da-f]{8}/.exec(v.parse(Reference, attachment).attachmentId)?.[0]
}

export function nameOfPicture(picture: Attachment): string {
  return v.parse(Reference, picture.attachment).name ?? digestOf(picture) ?? picture.type
}

const fold = (text: string): string => text.normalize('NFKC').toLowerCase()

/** `a.png` is not named by `data.png`. Chinese has no spaces, so only Latin letters and digits count as a word's rest. */
function hasWord(text: string, word: string): boolean {
  const pieces = fold(text).split(fold(word))
  return pieces.slice(1).some((after, index) => !/[\w-]$/.test(pieces[index] ?? '') && !/^\w/.test(after))
}

export function withoutRepeats(pictures: readonly Attachment[]): Attachment[] {
  return [...new Map(pictures.map(picture => [digestOf(picture), picture])).values()].slice(-MOST_PICTURES)
}

/**
 * Each pasted picture has the same name. So a name stands for the `recent` pictures that have it, or else for the newest
 * of the `older` ones. A digest stands for its picture alone.
 */
export function picturesNamedIn(
  text: string,
  recent: readonly Attachment[],
  older: readonly Attachment[] = [],
): Attachment[] {
  const byDigest = [...older, ...recent].filter(picture => text.includes(digestOf(picture) ?? '\0'))
  const named = (pictures: readonly Attachment[], taken: readonly Attachment[]): Attachment[] =>
    pictures.filter(
      each => hasWord(text, nameOfPicture(each)) && !taken.map(nameOfPicture).includes(nameOfPicture(each)),
    )
  const newest = new Map(named(older, [...byDigest, ...recent]).map(picture => [nameOfPicture(picture), picture]))
  return withoutRepeats([...newest.values(), ...byDigest, ...named(recent, byDigest)])
}
