import type { Ledger, Owned } from '../../ledger/ledger.ts'
import type { DeliveryKind } from '../../protocol/publishing.ts'

const REPOSITORIES_REMEMBERED = 200
const URLS_REMEMBERED = 20

/** The owner of the ledger's `outlets`, which say how a repository's plans end, and which addresses the person has seen. */
export class Outlets {
  readonly #own: Owned<'outlets'>

  constructor(private readonly ledger: Ledger) {
    this.#own = ledger.own(['outlets'])
  }

  of(gitDir: string): { readonly deliver?: DeliveryKind | undefined; readonly urls: readonly string[] } {
    return this.ledger.data.outlets?.find(each => each.gitDir === gitDir) ?? { urls: [] }
  }

  async record(gitDir: string, news: { deliver?: DeliveryKind | undefined; url?: string | undefined }): Promise<void> {
    const known = this.of(gitDir)
    const { deliver = known.deliver, url } = news
    if (deliver === known.deliver && (!url || known.urls.includes(url))) return
    await this.ledger.update(write => {
      const data = this.#own(write)
      const urls = [...new Set([...this.of(gitDir).urls, ...(url ? [url] : [])])].slice(-URLS_REMEMBERED)
      const others = (data.outlets ?? []).filter(each => each.gitDir !== gitDir)
      data.outlets = [...others, { gitDir, deliver, urls }].slice(-REPOSITORIES_REMEMBERED)
    })
  }
}
