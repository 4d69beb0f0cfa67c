/** A mask hides secrets. Apply it before a text is shortened, because half a secret is no longer recognised. */
export type Mask = (text: string) => string

const MASKED = '[masked]'

/** A shorter credential would match ordinary words. */
const SHORTEST_CREDENTIAL = 8

const NAME = String.raw`(?:api[_ -]?key|access[_-]?key|private[_-]?key|secret(?:[_-]?key)?|token|passw(?:or)?d|passphrase|密码|密钥)`

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g

/** This matches a quoted value that stands on the line below its name. */
const VALUE_BELOW = new RegExp(
  String.raw`(${NAME}["']?[ \t]{0,3}[:=：][ \t]{0,3}\r?\n[ \t]{0,80}["'])[^\s"'$<{]{6,500}(?=["'](?!:))`,
  'gi',
)

/** Where a pattern has a group, the group stays and the rest is masked. Each pattern runs in linear time. */
const PATTERNS: readonly RegExp[] = [
  PRIVATE_KEY,
  VALUE_BELOW,
  /(?<![\w-])sk-(?=[\w-]{0,60}\d)[\w-]{16,}/g,
  /\b[sr]k_(?:live|test)_\w{16,}/g,
  /\b(?:gh[pousr]_|github_pat_|npm_|hf_)(?=\w{0,40}[A-Z\d])\w{20,}/g,
  /(?<![\w-])(?:glpat-|xox[abeprs]-|xapp-|pypi-AgE|AIza|ya29\.)[\w-]{10,}/g,
  /\b(?:AKIA|ASIA|LTAI|AKID)[A-Za-z\d]{12,}/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
  /(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/g,
  /(:\/\/)[\w-]{20,500}(?=@)/g,
  /(\bauthorization["']?\s{0,3}[:=]\s{0,3}["']?(?:bearer|basic|token) )[\w.~+/=-]{6,}/gi,
  /(\bbearer )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{16,}/gi,
  // This matches a quoted value with no space in it, as in `password: "hunter2"`.
  new RegExp(String.raw`(${NAME}["']?[ \t]{0,3}[:=：][ \t]{0,3}["'])[^\s"'$<{]{6,500}(?=["'])`, 'gi'),
  // This matches the form of an environment file, a command line or a URL, as in `DB_PASSWORD=hunter2`. It takes
  // in a call such as `token=readToken(` too, which stays, because failing there would read the same text again.
  new RegExp(String.raw`(${NAME}=)(?![=$<{[])[^\s"'&;(),]{6,}(\(?)`, 'gi'),
  // Elsewhere a bare value needs a digit, so that `token: string` and `password = read()` stay.
  new RegExp(
    String.raw`(${NAME}(?:["']?[ \t]{0,3}[:=：是]| is )[ \t]{0,3})(?=[\w!#%*+./=@^~-]{6})(?=[^\s"']{0,60}\d)[\w!#%*+./=@^~-]{6,500}(?![\w([])`,
    'gi',
  ),
]

export function maskSecrets(text: string, credentials: readonly string[]): string {
  const known = credentials.filter(value => value.length >= SHORTEST_CREDENTIAL).sort((a, b) => b.length - a.length)
  const withoutKnown = known.reduce((masked, value) => masked.replaceAll(value, MASKED), text)
  return PATTERNS.reduce(
    (masked, pattern) =>
      masked.replace(pattern, (match, prefix: unknown, next: unknown) =>
        next === '(' ? match : (typeof prefix === 'string' ? prefix : '') + MASKED,
      ),
    withoutKnown,
  )
}

/** Some secrets span lines, so a text whose lines are masked one by one needs this first. The lines keep their numbers. */
export function maskKeysByLine(text: string): string {
  return text.replace(PRIVATE_KEY, key => key.replace(/^.+$/gm, MASKED)).replace(VALUE_BELOW, `$1${MASKED}`)
}

const masks = new WeakMap<readonly string[], Mask>()

/**
 * Gives the mask for everything that one session reads of another. It is the same function until a credential changes.
 */
export async function currentMask(host: { credentials(): Promise<readonly string[]> }): Promise<Mask> {
  const credentials = await host.credentials()
  const mask = masks.get(credentials) ?? ((text: string): string => maskSecrets(text, credentials))
  masks.set(credentials, mask)
  return mask
}
