// A plugin that uses the hooks of the host port as a feature would. A test bundles it with src/host/.
import { connect } from '../../../src/host/index.ts'
import { Problems } from '../../../src/util/problems.ts'
import { untranslated } from '../../../src/wording/voices.ts'

export function apply(ctx) {
  const problems = new Problems()
  connect(ctx, {}, problems, host => {
    const seen = []
    const fail = () => {
      throw new Error('A listener of the test broke.')
    }
    const commandOf = call => call.args.command ?? ''

    const faulty = ['toolCall', 'afterTool', 'beforeStep', 'leadingNotice', 'stepNotice'].map(name =>
      host.hook(name, fail),
    )
    for (const name of ['First', 'Second']) {
      host.hook('toolCall', async call =>
        commandOf(call).includes('ASK') ? { kind: 'ask', question: untranslated(`${name} asks.`) } : { kind: 'allow' },
      )
      host.hook('afterTool', async call =>
        commandOf(call).includes('REMARK')
          ? { text: `${name} remark.`, summary: { code: 'verbatim', params: { text: name } } }
          : undefined,
      )
    }
    host.hook('toolCall', async call =>
      commandOf(call).includes('DENY') ? { kind: 'deny', reason: 'Denied.' } : { kind: 'allow' },
    )
    const stopRecording = host.hook('afterTool', async ({ name, session }, { kind, value }) => {
      seen.push({ name, subagent: session.rootId !== session.id, kind, exitCode: value?.exitCode })
    })

    const answers = {
      seen: () => seen.splice(0),
      now: () => host.clock.now(),
      dispose: () => [stopRecording, ...faulty].forEach(dispose => dispose()),
    }
    host.on('loaded', session =>
      session.addCommand({
        name: 'port',
        description: untranslated('Asks the port'),
        async execute(question) {
          return untranslated(JSON.stringify((await answers[question]()) ?? null))
        },
      }),
    )
  })
}
