// A seeded mixed load on the real host, which is killed at random moments, restarted and continued.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { continueUntil } from './crash.ts'
import { call, type Reply, type Request, say, write } from './model.ts'
import { Person } from './person.ts'
import { killWithChildren } from './processes.ts'
import { seeded } from './random.ts'
import type { Rig } from './rig.ts'
import { field, type Session } from './session.ts'
import { WorktreeLoad } from './soak-worktrees.ts'
import { until } from './until.ts'

const PEERS = 4
const FILES = ['a.txt', 'b.txt', 'c.txt']
/** Each team works in a workspace of its own for this many kills, and is then checked and retired. */
const KILLS_A_TEAM = 10

export interface Totals {
  kills: number
  messages: number
  tasks: number
  merges: number
  plans: number
  added: number
  notes: number
  handoffs: number
  claims: number
  /** The person's steps, and how often each kind had its effect. */
  steps: number
  done: Record<string, number>
}

const textOf = (event): string => event.data.message?.content[0]?.text ?? ''

class Team {
  leader: Session
  peers: Session[] = []
  worktrees: WorktreeLoad
  person: Person
  /** Message ids that a model saw accepted. */
  accepted = new Set<string>()
  #orders = 0

  constructor(
    readonly rig: Rig,
    readonly workspace: string,
    readonly random: (bound: number) => number,
  ) {}

  async form() {
    const { rig, workspace } = this
    const own = seeded(this.random(1e9))
    this.worktrees = new WorktreeLoad(rig, workspace)
    const around = {
      workspace,
      files: ['mine/1', 'mine/2', 'mine/3', 'mine/4'],
      contested: () => this.worktrees.contested(own(4)),
      session: () => this.#current(this.peers[0]),
      undoable: () => ({ kind: 'line', id: this.#current(this.peers[own(PEERS)]).id }),
      mayAppear: (branch: string, subject: string) => this.worktrees.targetOf(subject) === branch,
    }
    this.person = await new Person(rig, around, own).begin()
    this.leader = await rig.leader({ workspace })
    for (let n = 0; n < PEERS; n++) this.peers.push(await rig.session({ workspace, permission: 'danger-full-access' }))
    for (const session of [this.leader, ...this.peers]) await session.turn('Hello')
    rig.model.otherwise = async request => {
      await sleep(this.random(60))
      return this.worktrees.reply(request) ?? this.#reply(request)
    }
    return this
  }

  /** The model does what a prompt spells out, and a worker writes a file. So it needs no memory across a kill. */
  #reply({ fresh, results }: Request): Reply {
    for (const [, id] of results.join().matchAll(/"messageId":"([\w-]+)"/g)) this.accepted.add(id)
    const order = /^ORDER (.*)$/m.exec(fresh)?.[1]
    if (order && !fresh.includes('Handoff from')) return call(...(JSON.parse(order) as [string, object]))
    if (fresh.includes('kind="brief"')) return write(`work-${this.random(1e9)}.txt`, 'done')
    return say('Status: done')
  }

  /** The session that now does the work that began in `first`. */
  #current(first: Session) {
    return this.#atWork([first])[0]
  }

  /** An order that arrives just after a handoff starts a second line in the old session. */
  #linesFrom(first: Session): { id: string; sessions: string[] }[] {
    const { lines } = this.rig.ledger()
    const own = lines.find(line => line.id === first.id) ?? { id: first.id, sessions: [first.id] }
    return [own, ...lines.filter(line => line !== own && own.sessions.includes(line.sessions[0]))]
  }

  #atWork(firsts: Session[]) {
    return firsts.flatMap(first => this.#linesFrom(first)).map(line => this.rig.attach(line.sessions.at(-1)))
  }

  #order(session: Session, tool: string, args: object) {
    return this.#current(session).prompt(`ORDER ${JSON.stringify([tool, args])}`)
  }

  act() {
    const { random, peers, leader, workspace } = this
    const one = random(PEERS)
    const [from, to] = [peers[one], peers[(one + 1 + random(PEERS - 1)) % PEERS]]
    const label = `number ${++this.#orders}`
    const roll = random(24)
    const [finished] = this.worktrees.unmerged
    if (roll === 23 && random(2) === 0) return this.#order(leader, 'dispatch_plan', this.worktrees.nextPlan())
    const addition = roll === 22 && random(2) === 0 && this.worktrees.nextAddition()
    if (addition) return this.#order(leader, 'add_tasks', addition)
    if (roll === 20) return this.#order(leader, 'dispatch_task', this.worktrees.nextOrder())
    if (roll > 20 && finished) return this.#order(leader, 'merge_task', { task_id: finished.id })
    if (roll > 20) return Promise.resolve()
    if (roll < 7)
      return this.#order(from, 'send_agent_message', {
        to: to.id,
        content: label,
        mode: ['steer', 'followup'][random(2)],
      })
    if (roll < 11)
      return this.#order(leader, 'dispatch_task', {
        title: label,
        brief: label,
        ...(random(3) ? { session_id: to.id } : { workspace_id: workspace }),
      })
    if (roll < 15) return this.#order(from, 'claim_files', { paths: [FILES[random(FILES.length)]], purpose: label })
    if (roll < 18) return this.#order(from, 'release_files', {})
    return this.rig.dsh.action('handoff', { sessionId: this.#current(random(4) ? from : leader).id })
  }

  async personWorks(goesOn: () => boolean) {
    while (goesOn()) {
      await this.person.step()
      this.worktrees.assertMergesHold(await this.person.branch())
      await sleep(this.person.random(400))
    }
  }

  assertOneHolderAFile() {
    const held = this.rig.ledger().claims.filter(claim => claim.path.startsWith(this.rig.path(this.workspace, '/')))
    for (const [path, claims] of Map.groupBy(held, (claim: any) => claim.path)) {
      assert.equal(new Set(claims.map(claim => claim.line)).size, 1, `${path} has two holders`)
    }
  }

  /** Lets everything finish, then holds the logs against the promises. */
  async check(): Promise<Omit<Totals, 'kills' | 'done'>> {
    const { rig, leader } = this
    const ownTasks = () => {
      const leaders = this.#linesFrom(leader).map(line => line.id)
      return rig.ledger().tasks.filter(task => leaders.includes(task.leader))
    }
    const merge = async ({ id, leader: line }) => {
      const { sessions } = rig.ledger().lines.find(each => each.id === line)
      return rig.attach(sessions.at(-1)).call('merge_task', { task_id: id })
    }
    const finish = async () => {
      await until('handoffs to be finished', () => !rig.ledger().lines.some(line => line.moving))
      // Steered mail waits until an offline session is opened.
      await Promise.all(this.#atWork([leader, ...this.peers]).map(session => session.open()))
      await continueUntil(
        rig,
        'all work to end',
        async () => ownTasks().every(task => task.finishedAt) && this.worktrees.plans.every(plan => plan.result),
        180_000,
      )
      // The person may be in the way of each of these.
      for (let round = 0; round < 2; round++) for (const work of this.worktrees.unmerged) await merge(work)
    }
    let isFinishing = true
    await Promise.all([finish().finally(() => (isFinishing = false)), this.personWorks(() => isFinishing)])
    await this.person.tidyUp()
    this.worktrees.assertMergesHold('main')
    for (const work of this.worktrees.unmerged) assert.equal((await merge(work)).reason, undefined)
    await until(
      'the worktrees to go',
      () =>
        this.worktrees.tasks.every(task => task.isRemoved && !task.checkout.isKept) &&
        this.worktrees.reviewers.every(task => task.isRemoved) &&
        this.worktrees.plans.every(plan => !plan.branchAt),
    )
    const merges = this.worktrees.assertNothingIsLeft()
    this.worktrees.assertMergesHold('main')
    await this.person.assertAllIsKept()
    const folders = [
      rig.path(this.workspace),
      ...[...this.worktrees.tasks, ...this.worktrees.reviewers].map(task => task.checkout.path),
    ]

    const items = await rig.sessions()
    const sessions: Session[] = items.filter(item => folders.includes(item.cwd)).map(item => rig.attach(item.sessionId))
    const mail = (await Promise.all(sessions.map(session => session.mail()))).flat()
    const results = (await Promise.all(sessions.map(session => session.events('tool/result')))).flat().map(textOf)
    const ids = mail.filter(each => each.kind !== 'moved').map(each => each.id)
    assert.deepEqual(
      ids.filter((id, index) => ids.indexOf(id) !== index),
      [],
      'no message is doubled',
    )
    const accepted = new Set([
      ...this.accepted,
      ...results.flatMap(text => /"messageId":"([\w-]+)"/.exec(text)?.[1] ?? []),
    ])
    assert.deepEqual(
      [...accepted].filter(id => !ids.includes(id)),
      [],
      'no accepted message is lost',
    )

    await this.worktrees.assertNotesArrived()
    const reports = mail.filter(each => each.kind === 'report').map(each => field(each, 'task'))
    // A plan that had finished before it gained its task is reported a second time.
    const grown = this.worktrees.tasks.filter(task => task.plan?.key === 'added').map(task => task.plan.id)
    for (const id of grown)
      if (reports.filter(report => report.id === id).length === 2)
        reports.splice(
          reports.findIndex(report => report.id === id),
          1,
        )
    assert.deepEqual(
      reports.map(({ id, status, note }) => `${id} ${status === 'completed' ? status : `${status}: ${note}`}`).sort(),
      [...ownTasks().filter(task => !task.plan && !task.reviews), ...this.worktrees.plans]
        .map(({ id }) => `${id} completed`)
        .sort(),
      'every task and every plan is reported once',
    )
    for (const id of results.flatMap(text => /"(?:plan|task)_id":"([\w-]+)"/.exec(text)?.[1] ?? []))
      assert.ok(reports.some(report => report.id === id))

    const workers = ownTasks().map(task => task.firstSession)
    const firsts = new Set([leader.id, ...this.peers.map(peer => peer.id), ...workers])
    const handoffs = rig
      .ledger()
      .lines.filter(line => firsts.has(line.id))
      .flatMap(line => line.handoffs ?? [])
    assert.equal(new Set(handoffs.map(handoff => handoff.from)).size, handoffs.length, 'one successor a handoff')
    assert.deepEqual(
      new Set(sessions.map(session => session.id)),
      new Set([...firsts, ...handoffs.map(handoff => handoff.to)]),
      'no session is an orphan',
    )
    for (const { to } of handoffs) assert.equal((await rig.attach(to).mail('handoff')).length, 1)
    this.assertOneHolderAFile()

    for (const session of this.#atWork(this.peers)) await session.archive()
    const claims = results.filter(text => text.includes('"granted":true')).length
    return {
      messages: accepted.size,
      tasks: ownTasks().length - this.worktrees.reviewers.length,
      merges,
      plans: this.worktrees.plans.length,
      added: grown.length,
      notes: this.worktrees.notes.length,
      handoffs: handoffs.length,
      claims,
      steps: this.person.steps,
    }
  }
}

/** `afterTeam` sees the totals so far, with the host still running. */
export async function soak(rig: Rig, kills: number, seed: number, afterTeam?: (totals: Totals) => unknown) {
  const totals: Totals = {
    kills: 0,
    messages: 0,
    tasks: 0,
    merges: 0,
    plans: 0,
    added: 0,
    notes: 0,
    handoffs: 0,
    claims: 0,
    steps: 0,
    done: {},
  }
  // The load and the moments of the kills are seeded. How they interleave is the machine's doing.
  const random = seeded(seed)
  while (totals.kills < kills) {
    const team = await new Team(rig, `team-${totals.kills}`, seeded(`${seed} ${totals.kills}`)).form()
    for (const end = Math.min(kills, totals.kills + KILLS_A_TEAM); totals.kills < end; totals.kills++) {
      const killed = sleep(150 + random(2500)).then(
        () => [() => rig.dsh.stop('SIGTERM'), () => killWithChildren(rig)][random(4)]?.() ?? rig.dsh.stop('SIGKILL'),
      )
      const press = ({ sessions }) => rig.dsh.action('continue', { sessionId: sessions.at(-1) })
      // Requests die with the host.
      for (const line of rig.ledger().lines.filter(each => each.interrupted || each.unsettled))
        press(line).catch(() => {})
      const agentsWork = async () => {
        while (rig.dsh.alive) {
          team.act().catch(() => {})
          await sleep(40 + random(120))
        }
      }
      await Promise.all([agentsWork(), team.personWorks(() => rig.dsh.alive), killed])
      team.assertOneHolderAFile()
      team.worktrees.assertTargetsAreRight()
      await rig.start()
    }
    for (const [name, count] of Object.entries(await team.check())) totals[name] += count
    for (const [kind, count] of Object.entries(team.person.done)) totals.done[kind] = (totals.done[kind] ?? 0) + count
    await afterTeam?.(totals)
  }
  return totals
}
