/**
 * The teller informs both sides when a change has reached into another's work. The author reads it with the result of
 * its call where that is possible, and everybody else gets mail that wakes nobody.
 */
import { join } from 'node:path'
import type { Remark } from '../host/port.ts'
import { SIGNATURE } from '../protocol/envelope.ts'
import type { NoticeSummary } from '../protocol/reasons/notices.ts'
import type { Caller } from '../sessions/calls.ts'
import { currentMask } from '../util/mask.ts'
import { shortPath } from '../util/paths.ts'
import { inertJson, oneLine } from '../util/text.ts'
import { listOf } from '../wording/voices.ts'
import { type Change, linesAmong } from './change.ts'
import type { Folder } from './folder.ts'
import { namesForAgent } from './names.ts'
import type { ChangeParts } from './parts.ts'
import { idOf } from './version.ts'

type Parts = Pick<
  ChangeParts,
  'host' | 'problems' | 'settings' | 'ledger' | 'lines' | 'directory' | 'callerOf' | 'post' | 'changes'
>

interface News {
  readonly folder: Folder
  readonly change: Change
}

type Notice = Remark & { readonly summary: NoticeSummary }

const FILES_NAMED = 10
/** A line that has this much mail waiting gets no more mentions of edits that were kept. */
const MAX_WAITING = 5

/** Says whether the change is part of a restore or an undo. */
function isDeed({ change }: News): boolean {
  return change.action !== undefined
}

function isLoss(news: News): boolean {
  return news.change.loss === 'listed' || isDeed(news)
}

function whereKept({ folder: { store }, change: { before } }: News): string {
  if (before === null) return 'It had been deleted.'
  return store.hasCopy(before)
    ? `That version is in ${inertJson(store.copies.pathOf(idOf(before)))}.`
    : 'There is no copy of it.'
}

/** This class words notices for one reader. */
class Writer {
  constructor(
    private readonly parts: Parts,
    private readonly reader: Caller | undefined,
    private readonly mask: (text: string) => string,
  ) {}

  async toAuthor(news: readonly News[]): Promise<Notice> {
    const [lost, kept] = [news.filter(isLoss), news.filter(each => !isLoss(each))]
    const rows = await this.#rows(lost, async each => {
      const { lost: owners = [], by, after } = each.change
      const doubt = by.length > 1 ? ' Another command ran at the same time, and may be what did it.' : ''
      return `${after === null ? 'deleted' : 'overwritten'}, with work of ${await this.#names(owners, ' and ')} in it. ${whereKept(each)}${doubt}`
    })
    const owners = [...new Set(kept.flatMap(({ change }) => change.kept ?? []))]
    const advice = 'Unless you were asked to do that, put it back from the copy, and tell the person.'
    const lines =
      lost.length > 0 ? ['While your call ran, uncommitted work that is not yours was lost:', ...rows, advice] : []
    if (kept.length > 0) {
      const whose = await this.#names(owners, ' and ')
      lines.push(
        `Your call changed files that also have uncommitted edits of ${whose}: ${this.#list(kept)}. Leave those edits in.`,
      )
    }
    const code = lost.length > 0 ? 'notice-overwrote' : 'notice-work-changed'
    return this.#notice(lines, { code, params: { paths: this.#list(lost.length > 0 ? lost : kept) } })
  }

  async toOwner(line: string, news: readonly News[]): Promise<Notice> {
    const [deeds, others] = [news.filter(isDeed), news.filter(each => !isDeed(each))]
    const undone = deeds.filter(({ change }) => change.lost?.includes(line))
    const back = deeds.filter(({ change }) => change.back?.includes(line))
    const beside = deeds.filter(({ change }) => change.kept?.includes(line))
    const lost = others.filter(each => isLoss(each) && each.change.lost?.includes(line))
    const kept = others.filter(each => !lost.includes(each))
    const rows = await this.#rows(lost, async each => {
      const { by, named, after } = each.change
      const author = `${by.length > 1 ? 'one of ' : ''}${await this.#names(by, ', ')}`
      return `${after === null ? 'deleted' : 'overwritten'} ${named ? `by ${author}` : `during a command of ${author}`}. ${whereKept(each)}`
    })
    const authors = [...new Set(kept.flatMap(({ change }) => change.by))].filter(author => author !== line)
    const advice = 'Read each file as it is now before you put anything back, so that you lose nobody else any work.'
    const lines = lost.length > 0 ? ['Uncommitted work of yours was lost:', ...rows, advice] : []
    const reread = 'Read them again before you change them.'
    const sentences = [
      [`Files that you have changed were also changed by ${await this.#names(authors, ' or ')}`, kept, reread],
      [
        'Your uncommitted changes to these files were undone, or replaced by a version that was restored',
        undone,
        'Do not make them again unless you are asked to.',
      ],
      [
        'Changes of yours that were lost or undone are back in these files',
        back,
        `This replaces earlier notices about them. ${reread}`,
      ],
      ['A restore or an undo changed these files, and left your edits in', beside, reread],
    ] as const
    for (const [what, own, then] of sentences) if (own.length > 0) lines.push(`${what}: ${this.#list(own)}. ${then}`)
    const topics = [
      ['notice-work-lost', lost],
      ['notice-work-undone', undone],
      ['notice-work-back', back],
    ] as const
    const [code, files] = topics.find(([, own]) => own.length > 0) ?? (['notice-work-changed', news] as const)
    return this.#notice(lines, { code, params: { paths: this.#list(files) } })
  }

  #notice(lines: readonly string[], summary: NoticeSummary): Notice {
    return { text: [...lines, SIGNATURE].join('\n'), summary }
  }

  async #names(owners: readonly string[], separator: string): Promise<string> {
    return (await namesForAgent(this.parts, owners, this.reader)).join(separator)
  }

  #path({ folder, change }: News): string {
    return inertJson(
      oneLine(this.mask(shortPath(this.reader?.cwd ?? folder.root, join(folder.root, change.path))), 300),
    )
  }

  #list(news: readonly News[]): string {
    const names = news.slice(0, FILES_NAMED).map(each => this.#path(each))
    return listOf({ names: [...new Set(names)], more: news.length - names.length })
  }

  async #rows(news: readonly News[], word: (each: News) => Promise<string>): Promise<string[]> {
    const rows = await Promise.all(
      news.slice(0, FILES_NAMED).map(async each => `- ${this.#path(each)}: ${await word(each)}`),
    )
    const more = news.length - rows.length
    return more > 0 ? [...rows, `- and ${more} more files, which the person can restore.`] : rows
  }
}

export class Teller {
  /** Each of these calls has ended and waits for the record, so it can still take news with its result. */
  readonly #ending = new Set<{ readonly line: string; readonly news: News[] }>()

  constructor(private readonly parts: Parts) {
    const { changes, problems } = parts
    changes.onLook((folder, recorded) => this.#tell(folder, recorded))
    // A crash can fall between the record of a change and the mail about it.
    const retold = changes.folders().then(all => all.forEach(folder => this.#tell(folder, folder.store.history.all())))
    problems.detach('Telling of changed files', retold)
  }

  /** Runs `end`, and gives what the caller must read of the changes that were recorded meanwhile. */
  async remarkOn(caller: Caller, end: () => Promise<unknown>): Promise<Remark | undefined> {
    const ending = { line: caller.line, news: [] }
    this.#ending.add(ending)
    await end().finally(() => this.#ending.delete(ending))
    if (ending.news.length === 0) return undefined
    return new Writer(this.parts, caller, await currentMask(this.parts.host)).toAuthor(ending.news)
  }

  #tell(folder: Folder, changes: readonly Change[]): void {
    const untold = changes.filter(change => change.untold)
    if (untold.length === 0) return
    const [authors, owners] = [new Map<string, News[]>(), new Map<string, News[]>()]
    const add = (to: Map<string, News[]>, line: string, news: News): unknown =>
      to.get(line)?.push(news) ?? to.set(line, [news])
    for (const change of untold) {
      const news = { folder, change }
      const { lost = [], kept = [], back = [] } = change
      const concerned = linesAmong([...new Set([...(isLoss(news) ? lost : []), ...kept, ...back])])
      for (const line of concerned) add(owners, line, news)
      for (const line of linesAmong(change.by).filter(author => !concerned.includes(author))) {
        const ending = [...this.#ending].find(each => each.line === line)
        if (ending) ending.news.push(news)
        else add(authors, line, news)
      }
    }
    this.parts.problems.detach('Telling of changed files', this.#post(folder, untold, authors, owners))
  }

  async #post(
    folder: Folder,
    changes: readonly Change[],
    authors: ReadonlyMap<string, News[]>,
    owners: ReadonlyMap<string, News[]>,
  ): Promise<void> {
    const { host, ledger, lines, post, callerOf } = this.parts
    const mask = await currentMask(host)
    const writerFor = (line: string): Writer => {
      const session = host.live(lines.current(line))
      return new Writer(this.parts, session && callerOf(session), mask)
    }
    const isWanted = ([line, news]: [string, News[]]): boolean =>
      news.some(isLoss) || post.waitingFor(line).length < MAX_WAITING
    const letters = await Promise.all([
      ...[...authors].filter(isWanted).map(async ([to, news]) => ({ to, ...(await writerFor(to).toAuthor(news)) })),
      ...[...owners].filter(isWanted).map(async ([to, news]) => ({ to, ...(await writerFor(to).toOwner(to, news)) })),
    ])
    const terms = { mode: 'inject', loads: false } as const
    if (letters.length > 0)
      await ledger.update(write => letters.forEach(letter => post.send(write, 'notice', { ...terms, ...letter })))
    for (const change of changes) folder.store.history.amend(change, { untold: undefined })
    folder.store.save()
  }
}
