// What a lean host does without. Starting hosts is most of what the tests cost, and a lean one starts in about
// half the time. It keeps every row of DSH that takes part in an ordinary session.

/**
 * With `api`, a lean host serves DSH's API and has the standard preset. `presets` adds DSH's other presets, and `page`
 * adds those and DSH's page.
 */
export type Lean = 'api' | 'presets' | 'page'

const ids = (text: string) => text.trim().split(/\s+/)

/** Telemetry, accounts, other model providers and document conversion. */
const UNUSED = ids(`
  otel session-telemetry-otel command-feedback message-feedback ui-message-feedback deepseek-account
  llm-deepseek-account account-controller ui-settings-account llm-pi-ai office-to-pdf plugin-package-inventory-deepseek
`)

/** DSH's page, and the services that only the page calls. */
const PAGE = ids(`
  modules client-hmr open-in-app session-log-download terminal-controller cordis-client-runner ui-open-in-app
  ui-theme ui-shortcuts ui-layout ui-renderer ui-session ui-sidebar ui-sidebar-right ui-sidebar-documentpreview
  ui-sidebar-browser ui-sidebar-terminal ui-sidebar-files ui-settings ui-settings-general ui-settings-models
  ui-plugin-manager ui-settings-plugin-inventory ui-conversation ui-approval ui-chat ui-brand-official ui-attachment
  ui-tool ui-cordis ui-deliverables ui-workspace ui-workflow-run ui-input-trigger ui-commands ui-skill ui-subagent
  ui-reference ui-secret-mask ui-jobs ui-schedule ui-goal ui-model-selection ui-deepseek-model-label-1017
  ui-permission ui-agent-preset ui-settings-session-log ui-settings-plugins ui-settings-shell ui-settings-agent-loop
  ui-settings-subagent ui-settings-web-search ui-plan ui-user-questions ui-trajectory
  plugin-inventory session-stats session-turn-outline workspace-files directory-picker resources shortcuts
`)

/** DSH's other presets, and the services that only they call. */
const PRESETS = ids('preset-cordis preset-ptc preset-minimal cordis-host-runner cordis-inspect-providers')

export const ROWS_OFF: Record<Lean, string[]> = {
  api: [...UNUSED, ...PAGE, ...PRESETS],
  presets: [...UNUSED, ...PAGE],
  page: UNUSED,
}

/** A test's host ends before V8's highest compiler, its helper threads or its care for a small heap have paid off. */
export const NODE_FLAGS = [
  '--max-opt=2',
  '--invocation-count-for-maglev=3000',
  '--single-threaded',
  '--min-semi-space-size=16',
  '--max-semi-space-size=16',
  '--initial-old-space-size=512',
  '--no-flush-bytecode',
  '--no-memory-reducer',
  '--no-lazy-feedback-allocation',
  `--import=${new URL('lean-preload.mjs', import.meta.url)}`,
]

/** With these, glibc keeps the memory that a host frees and asks for huge pages, which halves the page faults. */
export const LEAN_ENV = {
  GLIBC_TUNABLES: [
    'top_pad=16777216',
    'mmap_threshold=33554432',
    'trim_threshold=268435456',
    'arena_max=1',
    'hugetlb=1',
  ]
    .map(each => `glibc.malloc.${each}`)
    .join(':'),
}
