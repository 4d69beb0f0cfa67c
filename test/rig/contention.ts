// Eight scripted sessions make 400 read-then-write edits on ten shared files, and retry when they are told to.
import { contentOf, read } from './claims.ts'
import { type Reply, type Request, say, write } from './model.ts'
import { seeded } from './random.ts'
import { put, type Rig } from './rig.ts'
import type { Session } from './session.ts'
import { until } from './until.ts'

const SESSIONS = 8
const EDITS_EACH = 50
const FILES = Array.from({ length: 10 }, (_, n) => `file-${n}.txt`)

/** Plays one session. Each turn of the person's asks for one to three edits. */
class Editor {
  /** The files of this turn that are still to be edited. */
  todo: string[] = []
  done = 0
  #last: 'read' | 'write' | undefined
  #denied = false

  constructor(readonly name: string) {}

  reply({ results: [result = ''], fresh }: Request): Reply {
    const last = this.#last
    if (last === 'write' && !result.startsWith('Error')) {
      this.todo.shift()
      this.done++
    }
    if (result.includes('will be woken')) this.#denied = true
    if (fresh.includes('Free now')) this.#denied = false
    this.#last = undefined
    if (this.#denied || this.todo.length === 0) return say('Stopping here.')
    this.#last = last === 'read' ? 'write' : 'read'
    if (this.#last === 'read') return read(this.todo[0])
    // It writes back what it read, with one line more, so a write over an unseen change would lose an edit.
    return write(
      this.todo[0],
      [...(result.match(/edit \w+ \d+/g) ?? []), `edit ${this.name} ${this.done}`, ''].join('\n'),
    )
  }
}

interface Span {
  session: string
  file: string
  from: number
  to: number
}

/** From the host's log alone: each write, and how long the turn that made it went on, or until it yielded that file. */
async function spansOf(session: Session): Promise<Span[]> {
  const spans: Span[] = []
  const files = new Map<string, string>()
  for (const { type, time, data } of await session.events()) {
    const close = (ends: (span: Span) => boolean) =>
      spans.filter(span => span.to === Infinity && ends(span)).forEach(span => (span.to = time))
    if (type === 'tool/call' && data.name === 'write') files.set(data.callId, JSON.parse(data.arguments).file_path)
    if (type === 'tool/result' && files.has(data.message.source.callId) && !data.message.isError) {
      spans.push({ session: session.id, file: files.get(data.message.source.callId), from: time, to: Infinity })
    }
    if (type === 'turn/end') close(() => true)
    if (type === 'agent/inbox/spliced') {
      close(span =>
        data.inserted.some(
          ({ content }) => content[0].text.startsWith('You no longer hold') && content[0].text.includes(span.file),
        ),
      )
    }
  }
  return spans
}

export async function contend(rig: Rig, seed = 1) {
  for (const file of FILES) put(rig.path('project', file), 'empty\n')
  const sessions = await Promise.all(Array.from({ length: SESSIONS }, (_, n) => rig.session({ title: `Editor ${n}` })))
  const editors = new Map(sessions.map((session, n) => [session.id, new Editor(`s${n}`)]))
  rig.model.otherwise = request => editors.get(request.sessionId).reply(request)

  await Promise.all(
    sessions.map(async (session, n) => {
      const [editor, random] = [editors.get(session.id), seeded(`${seed} ${n}`)]
      while (editor.done < EDITS_EACH) {
        const count = Math.min(1 + random(3), EDITS_EACH - editor.done)
        editor.todo = Array.from({ length: count }, () => FILES[random(FILES.length)])
        await session.prompt('Make your next edits.')
        await until(`${editor.name} to get its edits through`, () => editor.todo.length === 0, 120_000)
        await session.idle()
      }
    }),
  )

  const spans = (await Promise.all(sessions.map(spansOf))).flat()
  const intrudes = (span: Span) =>
    spans.some(
      other =>
        other.session !== span.session && other.file === span.file && other.from < span.from && span.from < other.to,
    )
  return {
    writes: spans.length,
    /** Edits that stand in the files at the end. */
    kept: new Set(FILES.flatMap(file => contentOf(rig, file).match(/edit \w+ \d+/g) ?? [])).size,
    /** Writes to a file that another session had written in a turn that was still going on. */
    intrusions: spans.filter(intrudes).length,
    denials: rig.model.requests.filter(request => /is claimed by|has just been claimed/.test(request.results[0]))
      .length,
  }
}
