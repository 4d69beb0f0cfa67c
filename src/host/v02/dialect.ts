import type { Problems } from '../../util/problems.ts'
import { required } from '../common/capabilities.ts'
import type { Dialect } from '../common/dialect.ts'
import { valuesOf } from '../common/row-config.ts'
import { CALL_PATH, OUR_KIND } from '../names.ts'
import { declarationOf } from './preset.ts'
import { respond } from './route.ts'
import type { Agent02, Context02, Session02, Workspace02 } from './services.ts'
import { create, listStored, load, readStored } from './sessions.ts'
import { headerOf, selectionOf } from './translate.ts'

/** Longer than a killed job takes to end. */
const JOB_END_MS = 60_000

/** The plugin's row. DSH tells of changed settings only in this context, and in none below it. */
export interface Row {
  readonly ctx: Context02
  readonly config: unknown
}

/** DSH 0.2. */
export function dialect02(ctx: Context02, row: Row, problems: Problems): Dialect {
  return {
    own: ownParts(ctx, row, problems),
    methods: { presets: 'register', permissions: 'set', shell: 'execute' },
    sender: { kind: OUR_KIND },

    headerOf: (session: Session02) => headerOf(session),
    eventsOf: (session: Session02) => session.snapshotEvents(),
    create: (request, workspace: Workspace02 | undefined) => create(ctx, request, workspace),

    catalog: () => ctx.sessionController.modelCatalog(),
    modelOf: async (agent: Agent02) => agent.model.current() ?? ctx.agentDefaultModel.currentSelection(),
    // A step reads the selection just after it has taken its messages.
    useModel: (agent: Agent02, choice) => agent.model.select(selectionOf(choice)),

    jobsOf: ({ id }) => (ctx.get('jobs')?.list(id) ?? []).filter(job => job.owner === id),
    killJob(agent, id) {
      const jobs = ctx.get('jobs')
      if (!jobs) return
      // DSH sends no notice of an end that somebody was waiting for.
      problems.detach('Stopping a job', jobs.wait(id, JOB_END_MS, agent.id))
      jobs.kill(id, agent.id)
    },
    onJobsChanged(listener) {
      ctx.inject(['jobs'], scope => {
        problems.attempt('Following jobs', () =>
          scope.get('jobs')?.events.subscribe({ owners: 'all' }, ({ type, job }) => {
            if (job?.owner && type !== 'progress') listener(job.owner)
          }),
        )
      })
    },
    stopSubagents: async (agent, ids) => ctx.get('subagents')?.drainChildren(agent, ids),

    onCredentialsChanged(listener) {
      ctx.on('credentials/reference-updated', listener)
      ctx.on('settings/document-updated', listener)
    },
    async run(request) {
      const shell = required(ctx.get('shell'), 'shell')
      return (await shell.execute(shell.resolve({ ...request, onExpiry: 'kill' }))).result()
    },
  }
}

function ownParts(ctx: Context02, row: Row, problems: Problems): Dialect['own'] {
  const presets = new Set<string>()

  return {
    generation: '0.2',
    serve(answer) {
      ctx.inject(['connection'], scope => {
        problems.attempt('Serving the page', () =>
          scope.get('connection')?.fetch.register({
            path: `/${CALL_PATH}`,
            methods: ['POST'],
            requestBody: 'buffered',
            fetch: request => respond(request, answer),
          }),
        )
      })
    },
    watchSettings(listener) {
      const apply = (): void => problems.attempt('Applying settings', () => listener(valuesOf(row.config)))
      ctx.effect(() => row.ctx.on('loader/volatile-update', apply))
      apply()
      // Our card stands in for the form that DSH would make.
      const settings = ctx.get('settings')
      if (!settings) return
      problems.attempt('Adding the settings', () =>
        ctx.effect(() => settings.configure({ auto: false }, row.ctx.fiber)),
      )
    },

    load: id => load(ctx, id),
    listStored: () => listStored(ctx),
    readStored: id => readStored(ctx, id),

    remembersPresets: false,
    installPreset(preset) {
      if (presets.has(preset.id)) return
      const registering = required(ctx.get('agentPresets'), 'presets')
        .register(declarationOf(preset, process.platform))
        .catch((error: unknown) => problems.failed(`Adding the preset ${preset.id}`, error))
      presets.add(preset.id)
      ctx.effect(() => async () => (await registering)?.())
    },
  }
}
