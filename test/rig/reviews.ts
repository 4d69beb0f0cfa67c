// A small project with tests, and the steps of its workers and reviewers.
import { repository } from './claims.ts'
import { bash, call, type Step } from './model.ts'
import { DONE } from './plans.ts'
import { testFile } from './packages.ts'
import type { Rig } from './rig.ts'

export const CHECK = 'node --test'

/** Every letter to a reviewer has this. */
export const TO_REVIEWER = 'kind="review"'

export const code = (name: string, body: string) => `export function ${name}(n) {\n  return ${body}\n}\n`

export const testOf = (name: string, claim: string) =>
  testFile(`import { ${name} } from '../src/${name}.js'`, `assert.ok(${claim})`)

/** `double` has a fault that its test does not show. */
export function smallProject(rig: Rig, more = {}) {
  return repository(rig, {
    'package.json': '{ "type": "module" }\n',
    'src/double.js': code('double', 'n * n'),
    'test/double.test.js': testOf('double', 'double(2) === 4'),
    ...more,
  })
}

/** One command that writes these files, which need not have been read. */
export const puts = (files: Record<string, string>) =>
  bash(
    Object.entries(files)
      .map(([path, text]) => `mkdir -p "$(dirname '${path}')" && cat > '${path}' <<'END'\n${text}END`)
      .join('\n'),
  )

/** The steps of a worker that adds a function with a true test. */
export const adds = (name: string, body = 'n + 1', claim = `${name}(1) === 2`): Step[] => [
  puts({ [`src/${name}.js`]: code(name, body), [`test/${name}.test.js`]: testOf(name, claim) }),
  DONE,
]

export const submit = (findings: object[] = [], summary = 'I read it.') => call('submit_review', { summary, findings })

export const blocking = (path: string | undefined, line: number | undefined, text: string, more = {}) => ({
  path,
  line,
  severity: 'blocking',
  text,
  ...more,
})

/** Each list has the steps of one reading, in order. */
export function reviewerPlays(rig: Rig, ...readings: Step[][]) {
  for (const steps of readings) rig.model.on(TO_REVIEWER, ...steps)
}

export const reviewerOf = (rig: Rig, id: string) => rig.ledger().tasks.findLast(task => task.reviews === id)
