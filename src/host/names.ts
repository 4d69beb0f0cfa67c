export const PLUGIN_NAME = 'dsh-coordination-suite'

/** The plugin's row, its settings namespace and its folder in the DSH home. */
export const NAMESPACE = 'coordination-suite'

/** The presets that DSH ships. */
export const HOST_PRESETS: readonly string[] = ['standard', 'code', 'minimal', 'cordis']
