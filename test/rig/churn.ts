// A seeded load in which eight sessions edit, format, delete and reset in one checkout, while the host is killed.
import { existsSync, globSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { repository } from './claims.ts'
import { bash, call, type Reply, type Request, say, write } from './model.ts'
import { killWithChildren } from './processes.ts'
import { seeded } from './random.ts'
import type { Rig } from './rig.ts'
import { until } from './until.ts'

const SESSIONS = 8
const FOLDERS = ['api', 'db', 'ui', 'cli']
const filesIn = (folder: string) => ['old-1', 'old-2', 'old-3', 'new-1', 'new-2'].map(name => `${folder}/${name}`)
const FILES = FOLDERS.flatMap(filesIn)

const SCRIPTS = {
  'put.sh': 'echo "$2" > $1 && echo "wrote $1 $2"',
  'format.sh': 'for f in $1/*-*; do t=$(tr a-z A-Z < $f) && [ -n "$t" ] && sh put.sh $f "$t"; done; true',
  'delete.sh': 'rm -f $1',
  'commit.sh': 'git commit -qam Save',
  'reset.sh': 'git checkout -q -- $1 && git clean -qf -- $1',
}

export interface Churn {
  /** The sessions make at least this many calls between two kills. */
  calls: number
  kills: number
  seed: number
  /** Two calls may touch one file at the same moment. Otherwise the later one waits until the other has returned. */
  races?: boolean
}

interface Action {
  files: string[]
  reply: Reply
  /** The call is a `write` of this version. */
  writes?: string
  /** The next call of the same session. */
  next?: Action
}

/** Each version is a path, a space and the file's one line. */
function versionsKept(rig: Rig, git: (...args: string[]) => string) {
  const onDisk = FILES.filter(file => existsSync(rig.path('project', file)))
  const commits = git('rev-list', '--all').split('\n')
  const committed = git('grep', '-e', '', ...commits, '--', ...FOLDERS).split('\n')
  const copied = globSync(join(rig.home, 'coordination-suite/changes/*/journal.jsonl')).flatMap(journal =>
    readFileSync(journal, 'utf8')
      .split('\n')
      .filter(line => line.startsWith('{"id"') && line.endsWith('}'))
      .flatMap(line => {
        const { path, after } = JSON.parse(line)
        const copy = join(dirname(journal), 'copies', after?.slice(7) ?? 'none')
        return existsSync(copy) ? `${path} ${readFileSync(copy, 'utf8').trim()}` : []
      }),
  )
  return {
    onDisk: new Set(onDisk.map(file => `${file} ${readFileSync(rig.path('project', file), 'utf8').trim()}`)),
    committed: new Set(committed.map(row => row.replace(/^\w+:(.*?):/, '$1 '))),
    copied: new Set(copied),
  }
}

/** Says where the versions are that calls reported as written. */
export async function churn(rig: Rig, { calls, kills, seed, races }: Churn) {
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

  function choose(draw: (bound: number) => number): Action | undefined {
    const [file, folder, text, dice] = [FILES[draw(FILES.length)], FOLDERS[draw(4)], `version-${made}`, draw(100)]
    const on = (files: string[], line: string): Action => ({ files, reply: bash(line) })
    const writing = { files: [file], reply: write(file, `${text}\n`), writes: `${file} ${text}` }
    if (dice < 20) return { files: [file], reply: call('read', { file_path: file }), next: writing }
    if (dice < 50) return on([file], `sh put.sh ${file} ${text}`)
    if (dice < 60) return on(filesIn(folder), `sh format.sh ${folder}`)
    if (dice < 70) return on([file], dice < 65 ? `sh delete.sh ${file}` : `rm -f ${file}`)
    if (dice < 76) return on(filesIn(folder), `sh reset.sh ${folder}`)
    if (dice < 79) return on(FILES, 'git reset --hard')
    if (dice < 82) return on(FILES, dice < 80 ? 'git commit -qam Save' : 'sh commit.sh')
    return undefined
  }

  rig.model.otherwise = async ({ sessionId, results: [result] }: Request) => {
    const [last, draw, born] = [running.get(sessionId), streams.get(sessionId), life]
    running.delete(sessionId)
    if (last?.writes && result !== undefined && !result.startsWith('Error')) written.add(last.writes)
    for (const [, version] of result?.matchAll(/^wrote (.+)$/gm) ?? []) written.add(version)
    await sleep(draw(40))
    made++
    const action = isOver ? undefined : (last?.next ?? choose(draw))
    const isInUse = () => [...running.values()].some(({ files }) => files.some(file => action.files.includes(file)))
    while (action && !races && born === life && isInUse()) await sleep(5)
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
        await sleep(100)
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
  await sessions[0].command('/changes')

  const { onDisk, committed, copied } = versionsKept(rig, git)
  const placeOf = (version: string) =>
    onDisk.has(version) ? 'onDisk' : committed.has(version) ? 'committed' : copied.has(version) ? 'copied' : 'lost'
  const places = Object.groupBy(written, placeOf)
  return { written: written.size, onDisk: [], committed: [], copied: [], lost: [], ...places }
}
