/** Reads a remote's address. An address that is not recognised is never contacted. */

export interface Address {
  /** Git is given this text, which can hold a login. */
  readonly whole: string
  /** People, models and the ledger get this one, which holds none. */
  readonly url: string
  readonly protocol: 'https' | 'http' | 'ssh'
  readonly host: string
  /** The port is given for http and https only, since that of ssh says nothing about the forge's site. */
  readonly site: string
  /** The path names the repository on its forge, as `owner/name` does. */
  readonly path: string
  readonly secrets: readonly string[]
}

const HOST = String.raw`(?<host>[A-Za-z\d][\w.-]+|\[[\da-fA-F:]+\])`
const PATH = String.raw`(?<path>[\p{L}\p{N}_~%./][\p{L}\p{N}_~%./+@-]*)`
const USER = String.raw`(?:\w[\w.+-]*@)?`

const FORMS = [
  String.raw`(?<protocol>https?)://(?:(?<login>[^\s/@\\?#]*)@)?${HOST}(?<port>:\d+)?/${PATH}`,
  String.raw`ssh://${USER}${HOST}(?::\d+)?/${PATH}`,
  String.raw`${USER}${HOST}:(?!//)${PATH}`,
].map(form => new RegExp(`^${form}$`, 'u'))

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/i

export function withoutLogin(url: string): string {
  return url.replace(/\/\/.*@/s, '//').replace(/[?#].*/s, '')
}

/** Gives nothing for an address that is not https, ssh, or http on loopback. */
export function addressOf(whole: string): Address | undefined {
  const found = FORMS.map(form => form.exec(whole)?.groups).find(Boolean)
  const { protocol = 'ssh', login, host = '', port = '', path = '' } = found ?? {}
  if (!found || (protocol === 'http' && !LOOPBACK.test(host))) return undefined
  return {
    whole,
    url: login === undefined ? whole : `${protocol}://${host}${port}/${path}`,
    protocol: protocol as Address['protocol'],
    host: host.toLowerCase(),
    site: host.toLowerCase() + port,
    path: path.replace(/^\/+|(?:\.git)?\/*$/g, ''),
    secrets: login?.split(':').slice(-1) ?? [],
  }
}

/** Gives the last link that a remote or a forge's program has printed for a pull request, or for opening one. */
export function linkIn(output: string): string | undefined {
  const links = output.match(/https?:\/\/[\w.:[\]-]+\/[\w%&+./=?@~-]+/g) ?? []
  return links.findLast(link => /\/(?:compare|pulls?|merge_requests|pull-requests|pullrequest\w*)[/?]/.test(link))
}
