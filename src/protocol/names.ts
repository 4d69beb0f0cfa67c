export const PLUGIN_NAME = 'dsh-coordination-suite'

/** The plugin's row, its settings namespace and its folder in the DSH home. */
export const NAMESPACE = 'coordination-suite'

/** The `source.kind` of the plugin's messages in a session's log. */
export const OUR_KIND = `plugin:${PLUGIN_NAME}`

/** Where the page calls the plugin, relative to the page's own address. */
export const CALL_PATH = `api/${NAMESPACE}/call`

/** The presets that DSH ships. */
export const HOST_PRESETS: readonly string[] = ['standard', 'ptc', 'minimal', 'cordis']

/** The releases of DSH on which the plugin's tests have run. */
export const TESTED_RELEASES: readonly string[] = ['0.2.1-rc.2']

export const FEATURE_NAMES = ['peers', 'leader', 'resume', 'handoff'] as const
export type FeatureName = (typeof FEATURE_NAMES)[number]
