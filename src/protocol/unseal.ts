/** Reads back what `seal` wrote, for the page's cards. It imports nothing, because it runs in the browser. */

const ENVELOPE =
  /^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/
const PERSON_SAID = /^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm
const NAME = /"(?:[^"\\]|\\.)*"/g

export interface Unsealed {
  readonly kind: string
  readonly from: string
  readonly task: string | undefined
  /** The titles in the headline: the task's, if there is one, then the sender's. */
  readonly names: readonly string[]
  readonly body: string
  /** The person's words in a handoff, each with the question that it answered. */
  readonly requests: readonly { readonly text: string; readonly question: string | undefined }[]
  /** Another agent's words in the annex: the brief of a task that was handed off. */
  readonly quoted: string
  readonly data: Readonly<Record<string, unknown>>
}

function unquote(text: string): string {
  return Array.from(text.matchAll(/^> (.*)$/gm), match => match[1]).join('\n')
}

/** `undefined` for a plain notice, and for mail that the person's edit in the queue has broken. */
export function unseal(text: string): Unsealed | undefined {
  const parts = ENVELOPE.exec(text)?.groups
  if (!parts) return undefined
  const { headline = '', kind = '', from = '', task, body = '', rest = '' } = parts
  const ours = rest.replace(PERSON_SAID, '')
  try {
    return {
      kind,
      from,
      task,
      names: (headline.match(NAME) ?? []).map(name => JSON.parse(name) as string),
      body: unquote(body),
      requests: Array.from(rest.matchAll(PERSON_SAID), ([, question, said = '']) => ({
        text: said,
        question: question && (JSON.parse(question) as string),
      })),
      quoted: unquote(ours),
      data: Object.fromEntries(
        Array.from(ours.matchAll(/^(\w+): ([[{"].*)$/gm), ([, name, json = '']) => [name, JSON.parse(json)]),
      ),
    }
  } catch {
    return undefined
  }
}
