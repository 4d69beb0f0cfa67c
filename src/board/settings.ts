/** What the settings card needs. It has no rules of its own: it asks here before it stores a value. */
import * as v from 'valibot'
import { checkSetting, SETTING_RANGES } from '../config.ts'
import type { Core } from '../core.ts'
import { FEATURE_NAMES, unmetNeeds } from '../needs.ts'
import { EmptyRequest, Id } from './board.ts'

export function showSettings({ host, roles, board, settings }: Core, wrong: () => readonly string[]): void {
  board.feed.show('settings', () => ({
    known: SETTING_RANGES,
    on: Object.entries(settings()).flatMap(([key, value]) => (value === true ? [key] : [])),
    wrong: wrong(),
    unmet: Object.fromEntries(FEATURE_NAMES.map(feature => [feature, unmetNeeds(feature, host)])),
  }))
  board.action('check-setting', v.strictObject({ key: Id, value: v.unknown() }), ({ key, value }) =>
    checkSetting(key, value),
  )
  board.action('worker-presets', EmptyRequest, async () =>
    (await host.presetIds()).filter(id => !roles.isLeaderPreset(id)),
  )
}
