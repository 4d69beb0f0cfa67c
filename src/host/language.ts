/**
 * This file finds the language in which the person reads DSH. DSH stores a language only once the person has chosen
 * one. Until then its page follows the browser and tells the server nothing, so the plugin's own page reports what it
 * shows.
 */
import * as v from 'valibot'
import { type Language, LANGUAGES } from '../protocol/views.ts'
import type { Problems } from '../util/problems.ts'
import type { Members } from './members.ts'
import type { Context } from './services.ts'

const LOCALE_SETTINGS = 'locale'
const PRESET_SETTINGS = 'agent-preset-registry'

const Chosen = v.object({ value: v.object({ preference: v.string() }) })
const Revised = v.object({ revision: v.number() })

export class PersonLanguage {
  readonly #listeners: (() => void)[] = []
  #ofPage: Language = 'en'
  /** Reading DSH's settings builds the form of every plugin, so the answer is kept until the settings change. */
  #current: Language | undefined

  constructor(
    private readonly ctx: Context,
    private readonly members: Members,
    private readonly problems: Problems,
  ) {
    // DSH sends this event from inside the call that reads the settings, so they are read again a moment later.
    ctx.on('settings/document-updated', section => section === LOCALE_SETTINGS && this.#reviewSoon())
  }

  get(): Language {
    return (this.#current ??= this.#chosen() ?? this.#ofPage)
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener)
  }

  notePage(language: Language): void {
    if (language === this.#ofPage) return
    this.#ofPage = language
    this.#reviewSoon()
  }

  #reviewSoon(): void {
    setImmediate(() => this.problems.attempt('Changing the language', () => this.#review()))
  }

  #review(): void {
    const before = this.#current
    this.#current = undefined
    if (before === undefined || this.problems.stopping || this.get() === before) return
    for (const listener of this.#listeners) listener()
    // An open page reads the names of the presets again only when it hears of their settings.
    const presets = this.#section(PRESET_SETTINGS)
    if (v.is(Revised, presets)) this.ctx.emit('settings/document-updated', PRESET_SETTINGS, presets.revision)
  }

  #chosen(): Language | undefined {
    const locale = this.#section(LOCALE_SETTINGS)
    const preference = v.is(Chosen, locale) ? locale.value.preference : ''
    return LANGUAGES.find(language => preference.startsWith(language))
  }

  #section(name: string): unknown {
    const sections = this.members.find('settings.describe')?.describe()
    const Named = v.object({ ns: v.literal(name) })
    return Array.isArray(sections) ? sections.find(section => v.is(Named, section)) : undefined
  }
}
