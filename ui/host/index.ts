import * as v from 'valibot'
import { CALL_PATH } from '../../src/protocol/names.ts'
import type { Language } from '../../src/protocol/views.ts'
import { approvalOf, followInteractions } from './approvals.ts'
import { Cell } from './cell.ts'
import { composerWatcher } from './composer.ts'
import { contained } from './contained.ts'
import { Members } from './members.ts'
import type { Composer, Dispose, Page } from './port.ts'
import { questionsOf } from './questions.ts'
import type { Context } from './services.ts'
import { sessionsOf } from './sessions.ts'
import { settingsOf } from './settings.ts'
import { sidePanelOf } from './side-panel.ts'
import { mount } from './surfaces.tsx'

export type { Context }

const Locale = v.object({ active: v.string() })

/**
 * Calls `start` once the page has slots, without which nothing can be shown. A missing service in a plugin's own
 * `inject` would replace the whole app with an error, so the plugin declares none.
 */
export function connect(ctx: Context, start: (page: Page) => Dispose[]): void {
  ctx.inject(['slots'], scope => {
    contained('Starting', () => {
      for (const dispose of start(createPage(scope))) scope.effect(() => dispose)
    })
  })
}

function createPage(ctx: Context): Page {
  const members = new Members(ctx)
  const composer = new Cell<Composer | 'unknown' | undefined>('unknown')
  return {
    language: members.follow<'locale', Language>('locale', 'locale', 'en', source => ({
      source,
      read: snapshot => (v.parse(Locale, snapshot).active.startsWith('zh') ? 'zh' : 'en'),
    })),
    sessions: sessionsOf(members),
    showFilesAndTerminal: sidePanelOf(ctx),
    settings: settingsOf(members),
    approvals: followInteractions(members, approvalOf),
    questions: followInteractions(members, questionsOf),
    composer,
    gaps: members.gaps,
    call,
    onReconnect: listener => ctx.on('connection/reset', listener),
    mount: surfaces => mount(ctx, members, surfaces, composerWatcher(composer)),
  }
}

async function call(action: string, payload: unknown, signal: AbortSignal): Promise<unknown> {
  const response = await fetch(new URL(CALL_PATH, document.baseURI), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ action, payload }),
    signal,
  })
  if (!response.ok) throw new Error(`DSH refused the call ${action} (HTTP ${response.status})`)
  return response.json()
}
