/** The shape of one row in the table of languages. */

/** A project is one folder of a commit. */
export interface Project {
  /** The names of its files and folders. */
  readonly names: readonly string[]
  /** The text of its `pyproject.toml`. */
  readonly pyproject: string
}

/** A store is one of the person's caches, from which a checkout gets a copy of what it needs. */
export interface Store {
  /** The copy's place among the checkout's caches. */
  readonly into: string
  /** Gives the store's folder, for the project in this folder of the person's checkout. */
  readonly place: (project: string) => string | undefined
  /** Gives the paths in the store that the lockfile names. It may write an index of them into the new `copy`. */
  readonly entries: (loan: Loan) => Promise<string[]>
}

export interface Loan {
  readonly store: string
  readonly copy: string
  /** The text of the lockfile, or else of the manifest. */
  readonly lock: string
  /** The project's folder in the checkout, and in the person's. */
  readonly project: string
  readonly original: string
}

export interface Places {
  /** The folder of the checkout's caches. */
  readonly caches: string
  /** Only the plugin writes to this folder of the bay. */
  readonly own: string
  /** The top of the person's checkout. */
  readonly main: string
}

export type Variables = Record<string, string>

export interface Tool {
  /** A folder gets the set-up of one tool of each language, which is the first that fits. */
  readonly language: 'node' | 'python' | 'rust' | 'go' | 'java'
  readonly lockfiles: readonly string[]
  /** These name a project only where no lockfile is near, since each member of a workspace has one too. */
  readonly manifests?: readonly string[]
  /** Gives the steps of the implied set-up. Each runs as it is in bash and in Windows PowerShell. */
  readonly setup: (project: Project) => string[]
  /** Matches a step whose result depends only on the `inputs` and the lockfiles. */
  readonly plain: RegExp
  readonly inputs: readonly string[]
  readonly check: (project: Project) => string
  /** The sandbox lets a command write only to its checkout, so these variables put the tool's caches there. */
  readonly variables: (places: Places) => Variables | Promise<Variables>
  /** Later commands read the dependencies from this cache, and not from a folder of the work tree. */
  readonly needs?: string
  readonly stores: readonly Store[]
  /** The tool's builds and tests write folders with these names. */
  readonly output: readonly string[]
}
