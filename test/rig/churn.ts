// A seeded load in which eight sessions edit, format, delete and reset in one checkout beside a person, while the host is killed.
import { createHash } from 'node:crypto'
import { existsSync, globSync, readFileSync, rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { repository } from './claims.ts'
import { bash, call, type Reply, type Request, say, write } from './model.ts'
import { Person } from './person.ts'
import { killWithChildren } from './processes.ts'
import { seeded } from './random.ts'
import type { Rig } from './rig.ts'
import type { Session } from './session.ts'
import { until } from './until.ts'

const SESSIONS = 8
const FOLDERS = ['api', 'db', 'ui', 'cli']
const filesIn = (folder: string) => ['old-1', 'old-2', 'old-3', 'new-1', 'new-2'].map(name => `${folder}/${name}`)
const FILES = FOLDERS.flatMap(filesIn)

const SCRIPTS = {
  'put.sh': 'echo "$2" > $1 && echo "wrote $1 $2"',
  'format.sh':
    'for f in $1/*-*; do t=$(grep -m1 ^[A-Za-z] $f | tr a-z A-Z) && [ -n "$t" ] && sh put.sh $f "$t"; done; true',
  'delete.sh': 'rm -f $1',
  'commit.sh': 'git commit -qam Save',
  'reset.sh': 'git checkout -q -- $1 && git clean -qf -- $1',
}

export interface Churn {
  /** The sessions make at least this many calls between two kills. */
  calls: number
  kills: number
  seed: number
  /** Each script idles for this long before and after its work, so that it outlasts its turn and overlaps others. */
  idleMs?: number
  /** A person works in the checkout too, and each of their steps is held against the promises. */
  withPerson?: boolean
}

interface Action {
  reply: Reply
  /** The call is a `write` of this version. */
  writes?: string
  /** The next call of the same session. */
  next?: Action
}

/** A version is a path, a space and the file's one line. This gives the path, and the name that `/restore` takes. */
export function restoreWordsFor(version: string) {
  const [path, line] = version.split(' ')
  return `${path} ${createHash('sha1')
    .update(`blob ${line.length + 1}\0${line}\n`)
    .digest('hex')
    .slice(0, 8)}`
}

async function versionsKept(rig: Rig, git: (...args: string[]) => string, session: Session) {
  const onDisk = FILES.filter(file => existsSync(rig.path('project', file)))
  const commits = git('rev-list', '--all').split('\n')
  const committed = git('grep', '-e', '', ...commits, '--', ...FOLDERS).split('\n')
  const listed = new Set<string>()
  for (const file of FILES) {
    const answer = await session.command(`/changes ${file}`)
    for (const [label] of answer?.text.matchAll(/^[\da-f]{8}(?= — )/gm) ?? []) listed.add(`${file} ${label}`)
  }
  return {
    onDisk: new Set(onDisk.map(file => `${file} ${readFileSync(rig.path('project', file), 'utf8').trim()}`)),
    committed: new Set(committed.map(row => row.replace(/^\w+:(.*?):/, '$1 '))),
    listed,
  }
}

/** Says where the versions are that calls reported as written. */
export async function churn(rig: Rig, { calls, kills, seed, idleMs, withPerson }: Churn) {
  const tracked = FILES.filter(file => file.includes('old')).map(file => [file, 'start\n'])
  const git = repository(rig, { ...SCRIPTS, ...Object.fromEntries(tracked) })
  git('config', 'user.name', 'Test')
  git('config', 'user.email', 'test@localhost')
  const sessions = []
  for (let n = 0; n < SESSIONS; n++) sessions.push(await rig.session({ permission: 'danger-full-access' }))
  for (const session of sessions) await session.turn('Hello')
  const streams = new Map(sessions.map(({ id }, n) => [id, seeded(`${seed} ${n}`)]))
  const [written, running, random] = [new Set<string>(), new Map<string, Action>(), seeded(seed)]
  let [made, life, isOver] = [0, 0, false]
  /** The sessions make no call while this is pending. */
  let pause: Promise<unknown> = Promise.resolve()
  const own = seeded(`${seed} person`)

  async function callsOver() {
    const begun = [...running]
    await until('the running calls to return', () => begun.every(([id, action]) => running.get(id) !== action))
  }

  const around = {
    workspace: 'project',
    files: FILES,
    session: () => sessions[0],
    undoable: () => ({ kind: 'line', id: sessions[own(SESSIONS)].id }),
    mayAppear: (_branch: string, subject: string) => subject === 'Save',
    callsOver,
    carefully: (act: () => Promise<unknown>) =>
      (pause = callsOver()
        .then(() => sessions[0].command('/changes'))
        .then(act)),
  }
  const person = withPerson ? await new Person(rig, around, own).begin() : undefined

  function choose(draw: (bound: number) => number): Action | undefined {
    const [file, folder, text, dice] = [FILES[draw(FILES.length)], FOLDERS[draw(4)], `version-${made}`, draw(100)]
    const idle = `sleep ${idleMs / 1000}`
    const script = (words: string): Action => ({
      reply: bash(idleMs ? `${idle}; sh ${words}; ${idle}` : `sh ${words}`),
    })
    const writing = { reply: write(file, `${text}\n`), writes: `${file} ${text}` }
    if (dice < 20) return { reply: call('read', { file_path: file }), next: writing }
    if (dice < 50) return script(`put.sh ${file} ${text}`)
    if (dice < 60) return script(`format.sh ${folder}`)
    if (dice < 70) return dice < 65 ? script(`delete.sh ${file}`) : { reply: bash(`rm -f ${file}`) }
    if (dice < 76) return script(`reset.sh ${folder}`)
    if (dice < 79) return { reply: bash('git reset --hard') }
    if (dice < 82) return dice < 80 ? { reply: bash('git commit -qam Save') } : script('commit.sh')
    return undefined
  }

  rig.model.otherwise = async ({ sessionId, results: [result] }: Request) => {
    const [last, draw, born] = [running.get(sessionId), streams.get(sessionId), life]
    running.delete(sessionId)
    if (last?.writes && result !== undefined && !result.startsWith('Error')) written.add(last.writes)
    for (const [, version] of result?.matchAll(/^wrote (.+)$/gm) ?? []) written.add(version)
    await sleep(draw(40))
    for (let awaited; awaited !== pause;) await (awaited = pause)
    made++
    const action = isOver ? undefined : (last?.next ?? choose(draw))
    if (!action || born !== life) return say('Done.')
    running.set(sessionId, action)
    return action.reply
  }

  for (let round = 0; round <= kills; round++) {
    const goal = made + calls + random(Math.ceil(calls / 2))
    await until(
      'the calls of a round',
      async () => {
        for (const session of sessions)
          if (!(await rig.dsh.observe('running', session.id))) await session.prompt('Go on.')
        await Promise.all([sleep(100), person?.step()])
        return made >= goal
      },
      300_000,
    )
    if (round === kills) break
    await killWithChildren(rig)
    life++
    running.clear()
    // A git that was killed leaves its locks, which the person would have to remove too.
    await rig.restart('SIGKILL', () => globSync(rig.path('project/.git/**/*.lock')).forEach(lock => rmSync(lock)))
  }
  isOver = true
  for (const session of [...sessions, ...sessions]) await session.idle()

  const { onDisk, committed, listed } = await versionsKept(rig, git, sessions[0])
  const placeOf = (version: string) => {
    if (onDisk.has(version)) return 'onDisk'
    if (committed.has(version)) return 'committed'
    if (listed.has(restoreWordsFor(version))) return 'restorable'
    return person?.replaced.has(version) ? 'savedOver' : 'lost'
  }
  const places = Object.groupBy(written, placeOf)
  const ofPerson = person && { steps: person.steps, done: person.done, restorable: await person.assertAllIsKept() }
  return {
    ofPerson,
    savedOver: [],
    written: written.size,
    onDisk: [],
    committed: [],
    restorable: [],
    lost: [],
    ...places,
  }
}
