/** This file reads back what `seal` wrote, for the page's cards. It runs in the browser. */

const ENVELOPE =
  /^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/
const PERSON_SAID = /^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm
const PLAN_HEADING = /^The plan that the person approved\b.*$/m
const NAME = /"(?:[^"\\]|\\.)*"/g

export interface Unsealed {
  readonly kind: string
  readonly from: string
  readonly task: string | undefined
  /** The headline has these titles: the task's, if there is one, and then the sender's. */
  readonly names: readonly string[]
  readonly body: string
  /** A handoff carries these words of the person's, each with the question that it answered. */
  readonly requests: readonly { readonly text: string; readonly question: string | undefined }[]
  /** A handoff's annex quotes the brief of the task that was handed off. */
  readonly quoted: string
  /** After that, the annex quotes the plan that the person approved in plan mode. */
  readonly approvedPlan: string
  readonly data: Readonly<Record<string, unknown>>
}

function unquote(text: string): string {
  return Array.from(text.matchAll(/^> (.*)$/gm), match => match[1]).join('\n')
}

/** Gives the id of the task or the plan that mail is about, without reading the rest of it. */
export function taskOfMail(text: string): string | undefined {
  return /^[^\n]*\n<coordination-mail [^\n]* task="([^"\n]*)">/.exec(text)?.[1]
}

/** Returns `undefined` for a plain notice, and for mail that the person has broken by editing it in the queue. */
export function unseal(text: string): Unsealed | undefined {
  const parts = ENVELOPE.exec(text)?.groups
  if (!parts) return undefined
  const { headline = '', kind = '', from = '', task, body = '', rest = '' } = parts
  const ours = rest.replace(PERSON_SAID, '')
  const [ofTask = '', ofPlan = ''] = ours.split(PLAN_HEADING)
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
      quoted: unquote(ofTask),
      approvedPlan: unquote(ofPlan),
      data: Object.fromEntries(
        Array.from(ours.matchAll(/^(\w+): ([[{"].*)$/gm), ([, name, json = '']) => [name, JSON.parse(json)]),
      ),
    }
  } catch {
    return undefined
  }
}
