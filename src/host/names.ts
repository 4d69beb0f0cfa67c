export const PLUGIN_NAME = 'dsh-coordination-suite'

/** The plugin's row, its settings namespace and its folder in the DSH home. */
export const NAMESPACE = 'coordination-suite'

/** The kind of our messages on DSH 0.2, and what its migration makes of those from 0.1. */
export const OUR_KIND = `plugin:${PLUGIN_NAME}`

/** Where the page calls the plugin on DSH 0.2, relative to the page's own address. */
export const CALL_PATH = `api/${NAMESPACE}/call`

/** The presets that DSH ships. */
export const HOST_PRESETS: readonly string[] = ['standard', 'code', 'ptc', 'minimal', 'cordis']
