/** Finds and opens pull requests through `gh`, `glab` or `tea`, whichever is signed in for the remote. */
import * as v from 'valibot'
import type { PullRequest, Publication } from '../../../ledger/publication.ts'
import { type Address, linkIn } from './address.ts'

/** Runs a program and gives what it printed. It throws where the program fails. */
export type Run = (command: readonly string[], stdin?: string) => Promise<string>

type Branches = Pick<Publication, 'branch' | 'target'>

export interface Forge {
  readonly program: string
  /** Gives the link of the open pull request from the branch, whose target may have been changed on the forge. */
  find(branches: Pick<Branches, 'branch'>): Promise<string | undefined>
  /** Gives the link of the new pull request. */
  open(branches: Branches, request: PullRequest): Promise<string | undefined>
}

/** Each value is joined to its option, so that none can be read as an option itself. */
type Client = (run: Run, address: Address) => Promise<Forge | undefined>

const TEA_PAGES = 20

/** A program can print a warning before its list. */
function rowsIn<Entries extends v.ObjectEntries>(
  output: string,
  entries: Entries,
): v.InferOutput<v.ObjectSchema<Entries, undefined>>[] {
  return v.parse(v.pipe(v.string(), v.parseJson(), v.array(v.object(entries))), output.slice(output.search(/^\[/m)))
}

const gh: Client = async (run, { site, path }) => {
  await run(['gh', 'auth', 'token', `--hostname=${site}`])
  const about = (branch: string): string[] => [`--repo=${site}/${path}`, `--head=${branch}`]
  return {
    program: 'gh',
    async find({ branch }) {
      const output = await run(['gh', 'pr', 'list', ...about(branch), '--json=url,isCrossRepository'])
      return rowsIn(output, { url: v.string(), isCrossRepository: v.boolean() }).find(row => !row.isCrossRepository)
        ?.url
    },
    async open({ branch, target }, { title, body, draft }) {
      const options = [`--title=${title}`, '--body-file=-', ...(draft ? ['--draft'] : [])]
      return linkIn(await run(['gh', 'pr', 'create', ...about(branch), `--base=${target}`, ...options], body))
    },
  }
}

/** glab knows an instance by its host, and keeps the port and the protocol in its own settings. */
const glab: Client = async (run, { host, path }) => {
  await run(['glab', 'auth', 'status', `--hostname=${host}`])
  const repo = `--repo=https://${host}/${path}`
  const about = (branch: string): string[] => [repo, `--source-branch=${branch}`]
  return {
    program: 'glab',
    async find({ branch }) {
      const output = await run(['glab', 'mr', 'list', ...about(branch), '--output=json'])
      const rows = rowsIn(output, { web_url: v.string(), source_project_id: v.number(), project_id: v.number() })
      return rows.find(row => row.source_project_id === row.project_id)?.web_url
    },
    async open({ branch, target }, { title, body, draft }) {
      // Without a description glab would ask for one, and with a lone hyphen it would open an editor.
      const description = /^-?$/.test(body) ? title.replace(/^-$/, '–') : body
      const options = [`--title=${title}`, `--description=${description}`, '--yes', ...(draft ? ['--draft'] : [])]
      return linkIn(await run(['glab', 'mr', 'create', ...about(branch), `--target-branch=${target}`, ...options]))
    },
  }
}

const tea: Client = async (run, { protocol, host, site, path }) => {
  const logins = rowsIn(await run(['tea', 'logins', 'list', '--output=json']), {
    name: v.string(),
    url: v.string(),
    ssh_host: v.optional(v.string(), ''),
  })
  const login = logins.find(({ url, ssh_host }) =>
    protocol === 'ssh'
      ? [URL.parse(url)?.hostname, ssh_host.split(':')[0]].includes(host)
      : URL.parse(url)?.host === site,
  )
  if (!login) return undefined
  // Gitea can be served under a path, which is no part of the repository's name.
  const about = [`--login=${login.name}`, `--repo=${path.split('/').slice(-2).join('/')}`]
  return {
    program: 'tea',
    async find({ branch }) {
      for (let page = 1; page <= TEA_PAGES; page++) {
        const options = ['--fields=url,head', '--output=json', '--limit=50', `--page=${page}`]
        const output = await run(['tea', 'pulls', 'list', ...about, ...options])
        const rows = rowsIn(output, { url: v.string(), head: v.string() })
        const found = rows.find(({ head }) => head === branch)
        if (found || rows.length === 0) return found?.url
      }
      return undefined
    },
    async open({ branch, target }, { title, body, draft }) {
      // Gitea takes a pull request for a draft by the start of its title.
      const options = [`--title=${draft ? 'WIP: ' : ''}${title}`, `--description=${body}`]
      return linkIn(await run(['tea', 'pulls', 'create', ...about, `--head=${branch}`, `--base=${target}`, ...options]))
    },
  }
}

export const CLIENTS = { gh, glab, tea }

/** A program that is missing, or has no login for that host, is passed over. */
export async function forgeFor(run: Run, address: Address): Promise<Forge | undefined> {
  const found = await Promise.all(Object.values(CLIENTS).map(client => client(run, address).catch(() => undefined)))
  return found.find(Boolean)
}
