export const PLUGIN_NAME = 'dsh-coordination-suite'

/** This names the plugin's row, its settings and its folder in the DSH home. */
export const NAMESPACE = 'coordination-suite'

/** The plugin's messages have this `source.kind` in a session's log. */
export const OUR_KIND = `plugin:${PLUGIN_NAME}`

/** The page calls the plugin at this path, relative to its own address. */
export const CALL_PATH = `api/${NAMESPACE}/call`

/** DSH ships these presets. */
export const HOST_PRESETS: readonly string[] = ['standard', 'ptc', 'minimal', 'cordis']

/** The plugin's tests have run on these releases of DSH. */
export const TESTED_RELEASES: readonly string[] = ['0.2.1-rc.2']

export const FEATURE_NAMES = ['peers', 'leader', 'resume', 'handoff'] as const
export type FeatureName = (typeof FEATURE_NAMES)[number]
