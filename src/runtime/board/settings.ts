/** This file serves the settings card. The card has no rules of its own, and asks here before it stores a value. */
import * as v from 'valibot'
import { checkSetting, readSettings, SETTING_RANGES } from '../../config.ts'
import { unmetNeeds } from '../../host/needs.ts'
import { presetTools } from '../../host/preset-rows.ts'
import { FEATURE_NAMES } from '../../protocol/names.ts'
import type { RuntimeParts } from '../parts.ts'
import { EmptyRequest, Id } from './board.ts'

type Parts = Pick<RuntimeParts, 'host' | 'settings' | 'roles' | 'board'>

export function showSettings({ host, roles, board, settings }: Parts, wrong: () => readonly string[]): void {
  board.feed.show('settings', () => ({
    known: SETTING_RANGES,
    on: Object.entries(settings()).flatMap(([key, value]) => (value === true ? [key] : [])),
    wrong: wrong(),
    unmet: Object.fromEntries(FEATURE_NAMES.map(feature => [feature, unmetNeeds(feature, host)])),
  }))
  board.action('check-setting', v.strictObject({ key: Id, value: v.unknown() }), ({ key, value }) =>
    checkSetting(key, value),
  )
  board.action('setting-choices', EmptyRequest, async () => ({
    workerPreset: (await host.presetIds()).filter(id => !roles.isLeaderPreset(id)),
    fullAccessPresets: host.permissionPresets().map(({ name }) => name),
    writeTools: readSettings({}).settings.writeTools,
    allowTools: [...presetTools(process.platform), ...settings().allowTools.filter(tool => host.hasGlobalTool(tool))],
  }))
  board.action('models', EmptyRequest, async () =>
    (await host.modelProviders()).flatMap(({ id: provider, models }) => models.map(({ id }) => `${provider}/${id}`)),
  )
  board.action('has-tool', v.strictObject({ name: Id }), ({ name }) => host.hasGlobalTool(name))
}
