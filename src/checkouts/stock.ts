/**
 * A stock is the result of one install, kept beside a repository's checkouts so that the install runs once for all of
 * them. Workers share its files through hard links. The checkouts that give verdicts share a second stock, which is
 * a verified copy of the first.
 */
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { utimes } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import * as v from 'valibot'
import { holdsDependencies } from '../disk/caches.ts'
import { blockerOf, remove } from '../disk/files.ts'
import { entryAt } from '../disk/spelling.ts'
import { replaceFile } from '../util/replace-file.ts'
import { randomHex } from '../util/text.ts'
import { Turnstile } from '../util/turnstile.ts'
import { type Bay, Made } from './bay.ts'
import { inThread } from './files-thread/index.ts'
import type { Jobs } from './files-thread/main.ts'
import { childrenOf, makePrivate } from './folders.ts'
import type { Trash } from './trash.ts'

/** This folder of a repository's pool holds its stocks. */
export const STOCKS = 'stocks'

/** So many stocks that no checkout links to are kept, which is enough for two branches with different lockfiles. */
const UNUSED_KEPT = 4

const LABEL = 'label.json'
const SPOILED = 'spoiled'

const FOR_VERDICTS = 'verdicts-'

const looks = new Turnstile()

const Label = v.object({ made: Made, caches: v.array(v.string()) })

export interface Need {
  /** A stock with any of these keys will do. The narrowest comes first. */
  readonly keys: readonly string[]
  /** The install fills these caches, relative to the top of the checkout, and later commands need them. */
  readonly caches: readonly string[]
  /** No worker's code has run in the checkout, so its install, or its failure, is that of others too. */
  readonly isPristine: boolean
  /** The checkout may have hard links in the place of copies. */
  readonly isShared: boolean
  readonly signal: AbortSignal | undefined
  /** Runs the install in the checkout. It gives nothing where the result cannot be told from the rest of the files. */
  install(): Promise<Made | undefined>
}

/** `stock` names the stock whose files the checkout has. */
interface Supplied {
  readonly made: Made | undefined
  readonly stock?: string
}

export type Edit = ReturnType<Jobs['editedIn']>[number]

const stocksBeside = (bay: string): string => join(dirname(bay), STOCKS)

type Making = () => Promise<Supplied>

const idOf = (bay: Bay, { keys }: Need, kind: string): string => join(stocksBeside(bay.dir), `${kind}${keys[0]}`)

function isUsable(stock: string): boolean {
  return entryAt(join(stock, LABEL)) !== undefined && !entryAt(join(stock, SPOILED))
}

function spoil(stock: string): void {
  writeFileSync(join(stock, SPOILED), '')
}

/** Lists the files of a stock that somebody has written in place. No further checkout gets such a stock. */
export async function editsInStock(bay: string, name: string): Promise<Edit[]> {
  const stock = join(stocksBeside(bay), name)
  const edits = entryAt(stock) ? await inThread('editedIn', stock) : []
  if (edits.length > 0) spoil(stock)
  return edits
}

/** Says whether no check has written into the stock that a checkout links to. No further checkout gets it otherwise. */
export async function isStockIntact(bay: string, name: string): Promise<boolean> {
  const stock = join(stocksBeside(bay), name)
  const isIntact = await looks.run(
    stock,
    async () => Boolean(entryAt(stock)) && !entryAt(join(stock, SPOILED)) && inThread('isIntact', stock),
  )
  if (!isIntact && entryAt(stock)) spoil(stock)
  return isIntact
}

/** Gives no further checkout the stocks of an install. Those that link to them go on doing so. */
export async function retireStocks(bay: string, key: string): Promise<void> {
  const stocks = childrenOf(stocksBeside(bay)).filter(stock => basename(stock).includes(key))
  await Promise.all(stocks.map(stock => remove(join(stock, LABEL))))
}

export class Stocks {
  /** Each install that is to become a stock says at its end whether others must install for themselves. */
  readonly #installs = new Map<string, Promise<'alone' | 'look-again'>>()
  readonly #inUse: string[] = []

  constructor(private readonly trash: Trash) {}

  /** Gives a checkout the result of its install: from a stock, from an install that is under way, or by running it. */
  supply(bay: Bay, need: Need): Promise<Supplied> {
    const install = async (): Promise<Supplied> => ({ made: await need.install() })
    const installForAll = async (): Promise<Supplied> => this.#capture(bay, await need.install(), need, '')
    return this.#supply(bay, need, '', install, need.isPristine ? installForAll : undefined)
  }

  /** Gives a checkout for verdicts links to their own stock, which the first of them copies from that of the workers. */
  supplyForVerdicts(bay: Bay, need: Need): Promise<Supplied> {
    const copy = (): Promise<Supplied> => this.supply(bay, { ...need, isShared: false })
    const alone = async (): Promise<Supplied> => ({ made: (await copy()).made })
    const copyForAll = async (): Promise<Supplied> => {
      const { made, stock } = await copy()
      return stock ? this.#capture(bay, made, need, FOR_VERDICTS) : { made }
    }
    const hasOriginal = this.#find(bay, need, '') !== undefined || this.#installs.has(idOf(bay, need, ''))
    return this.#supply(bay, need, FOR_VERDICTS, alone, hasOriginal ? copyForAll : undefined)
  }

  /** Removes the stocks of a pool that no checkout links to, but for the latest ones that were used after `time`. */
  prune(pool: string, linked: ReadonlySet<string | undefined>, time = 0): Promise<void> {
    const usedAt = (stock: string): number => entryAt(stock)?.mtimeMs ?? 0
    const unused = childrenOf(join(pool, STOCKS)).filter(
      stock => !linked.has(basename(stock)) && !this.#inUse.includes(stock),
    )
    const kept = unused
      .filter(stock => isUsable(stock) && usedAt(stock) >= time)
      .sort((a, b) => usedAt(b) - usedAt(a))
      .slice(0, UNUSED_KEPT)
    return this.trash.take(...unused.filter(stock => !kept.includes(stock)))
  }

  #find(bay: Bay, { keys }: Need, kind: string): string | undefined {
    const fits = (stock: string): boolean => keys.some(key => basename(stock).startsWith(`${kind}${key}`))
    return childrenOf(stocksBeside(bay.dir)).find(stock => fits(stock) && isUsable(stock))
  }

  async #supply(bay: Bay, need: Need, kind: string, alone: Making, forAll: Making | undefined): Promise<Supplied> {
    const id = idOf(bay, need, kind)
    for (;;) {
      const [stock, install] = [this.#find(bay, need, kind), this.#installs.get(id)]
      if (stock) {
        const supplied = await this.#using(stock, () => this.#replicate(bay, stock, need))
        if (supplied) return supplied
        if (isUsable(stock)) return alone()
      } else if (install) {
        // The same install would fail in the same way for another worker, but a verdict rests on its own.
        const ended = need.isPristine ? install : install.catch(() => 'alone')
        const outcome = await Promise.race([ended, ...(need.signal ? [once(need.signal, 'abort')] : [])])
        need.signal?.throwIfAborted()
        if (outcome === 'alone') return alone()
      } else {
        return forAll ? this.#announce(id, forAll, need.signal) : alone()
      }
    }
  }

  #announce(id: string, making: Making, signal: AbortSignal | undefined): Promise<Supplied> {
    const supplying = making().finally(() => this.#installs.delete(id))
    const ended = supplying.then(
      ({ stock }) => (stock ? 'look-again' : 'alone'),
      (error: unknown) => (signal?.aborted ? 'look-again' : Promise.reject(error)),
    )
    ended.catch(() => {})
    this.#installs.set(id, ended)
    return supplying
  }

  async #capture(bay: Bay, made: Made | undefined, { isShared, ...need }: Need, kind: string): Promise<Supplied> {
    if (!made) return { made }
    const stock = makePrivate(join(stocksBeside(bay.dir), `${kind}${made.key}-${randomHex(3)}`))
    const caches = need.caches.filter(path => !blockerOf(bay.tree, path) && entryAt(join(bay.tree, path)))
    const transfer = { stock, bay: bay.dir, tree: bay.tree, isShared }
    return this.#using(stock, async () => {
      if (
        !(await inThread(
          'capture',
          transfer,
          [...made.paths, ...caches],
          made.paths.filter(holdsDependencies),
          bay.notes.port,
        ))
      )
        return { made }
      await replaceFile(join(stock, LABEL), JSON.stringify({ made, caches }))
      return { made, stock: basename(stock) }
    })
  }

  /** Gives nothing where the stock is spoiled, or where the checkout has files of its own in the way. */
  async #replicate(bay: Bay, stock: string, { isShared }: Need): Promise<Supplied | undefined> {
    const { made, caches } = v.parse(Label, JSON.parse(readFileSync(join(stock, LABEL), 'utf8')))
    const inTree = (path: string): string => join(bay.tree, path)
    const paths = [...made.paths, ...caches]
    if (paths.some(path => blockerOf(bay.tree, path)) || made.paths.map(inTree).some(entryAt)) return undefined
    await Promise.all([this.trash.take(...caches.map(inTree)), utimes(stock, new Date(), new Date())])
    if (await inThread('replicate', { stock, bay: bay.dir, tree: bay.tree, isShared }))
      return { made, stock: basename(stock) }
    spoil(stock)
    await this.trash.take(...paths.map(inTree))
    return undefined
  }

  async #using<T>(stock: string, work: () => Promise<T>): Promise<T> {
    this.#inUse.push(stock)
    return work().finally(() => this.#inUse.splice(this.#inUse.indexOf(stock), 1))
  }
}
