import { stat } from 'node:fs/promises'
import { settingsForm } from '../../config.ts'
import { messageOf } from '../../util/errors.ts'
import type { Problems } from '../../util/problems.ts'
import { required } from '../common/capabilities.ts'
import type { Dialect } from '../common/dialect.ts'
import { NAMESPACE, PLUGIN_NAME } from '../names.ts'
import type { SessionHeader, StoredSession } from '../port.ts'
import { overrideModels } from './model-override.ts'
import { writePresetFolder } from './preset-folder.ts'
import { call } from './rpc.ts'
import type { Context01, Session01 } from './services.ts'

/**
 * When a turn is cancelled before the model has begun to answer, Node's `fetch` adds a `stack` to the cause.
 * DSH then cannot log the turn's end, and the turn reads as running, and after a restart as interrupted.
 */
function freezeCause(this: AbortSignal): void {
  if (!(this.reason instanceof Error)) Object.freeze(this.reason)
}

/** DSH 0.1. `rowConfig` is the base that settings.yaml goes ahead of. */
export function dialect01(ctx: Context01, rowConfig: unknown, problems: Problems): Dialect {
  ctx.on(
    'agent/pre-step',
    ({ signal }, next) => {
      signal.addEventListener('abort', freezeCause)
      return next()
    },
    { prepend: true },
  )

  return {
    own: ownParts(ctx, rowConfig, problems),
    methods: { presets: 'list', permissions: 'set', shell: 'run' },
    sender: { kind: 'plugin', plugin: PLUGIN_NAME },

    headerOf: session => session.header,
    eventsOf: (session: Session01) => session.events,
    create: request => call(ctx.apiProxy.sessions.create, request),

    catalog: () => call(ctx.apiProxy.llm.models, {}),
    modelOf: async agent => (await call(ctx.apiProxy.sessions.models, { sessionId: agent.id })).current,
    useModel: overrideModels(ctx),

    jobsOf: agent => (ctx.get('jobs')?.list(agent) ?? []).filter(job => job.ownerSession === agent.id),
    killJob: (agent, id) => void ctx.get('jobs')?.kill(id, agent),
    onJobsChanged(listener) {
      ctx.inject(['jobs'], scope => void scope.get('jobs')?.onJobsChanged(owner => owner && listener(owner.id)))
    },
    stopSubagents: async (agent, ids) => ctx.get('subagents')?.drainContinuableChildren(agent, ids),

    onCredentialsChanged(listener) {
      ctx.on('credentials/updated', listener)
      ctx.on('settings/updated', listener)
    },
    async run(request) {
      const shell = required(ctx.get('shell'), 'shell')
      return shell.run(shell.resolve(request))
    },
  }
}

function ownParts(ctx: Context01, rowConfig: unknown, problems: Problems): Dialect['own'] {
  return {
    generation: '0.1',
    serve(answer) {
      ctx.inject(['connection'], scope => {
        // The page's client cannot parse an error code of ours, so a refusal travels inside the value.
        const handler = async (...request: Parameters<typeof answer>): Promise<{ ok: true; value: unknown }> => ({
          ok: true,
          value: await answer(...request),
        })
        scope.get('connection')?.rpc.handle(`/${NAMESPACE}`, handler, { authority: 'trusted-host' })
      })
    },
    watchSettings(listener) {
      const scope = problems.attempt('Reading settings.yaml', () =>
        ctx.get('settings')?.register(NAMESPACE, settingsForm(), { base: rowConfig ?? {} }),
      )
      scope?.watch(next => problems.attempt('Applying settings', () => listener(next)))
      listener(scope ? scope.get() : rowConfig)
    },

    async load(sessionId) {
      await call(ctx.apiProxy.sessions.models, { sessionId })
    },
    async listStored() {
      return Promise.all((await ctx.sessionPersistence.list()).map(header => describeStored(ctx, header)))
    },
    async readStored(id) {
      try {
        const { meta, events } = await ctx.sessionPersistence.inspect(id)
        return { header: meta, events }
      } catch (error) {
        if (messageOf(error) === `session "${id}" not found`) return undefined
        throw error
      }
    },

    remembersPresets: true,
    installPreset: preset => writePresetFolder(ctx.dshHomePath('.agent-presets'), preset),
  }
}

async function describeStored(ctx: Context01, header: SessionHeader): Promise<StoredSession> {
  const file = ctx.sessionPersistence.locate(header)?.path
  const stats = file === undefined ? undefined : await stat(file).catch(() => undefined)
  const title = ctx.get('sessionProjectionCache')?.cachedSnapshot(header)?.values.title ?? undefined
  return { header, title, updatedAt: Math.floor(stats?.mtimeMs ?? header.createdAt) }
}
