import type { Reason } from '../../src/protocol/reasons/index.ts'
import type { RefusalCode } from '../../src/protocol/refusal.ts'
import type { ClaimView, LineView, TaskView } from '../../src/protocol/views.ts'
import { say } from '../../src/wording/say.ts'
import type { Kind, SettingKey } from '../settings/fields.ts'
import { phrase } from './en-phrases.ts'

const number = (value: number): string => value.toLocaleString('en')
const list = (items: readonly string[]): string => new Intl.ListFormat('en').format(items)

const fields: Record<SettingKey, readonly [label: string, hint: string]> = {
  peers: ['Peers', 'Sessions in one folder message each other, and keep out of each other’s files.'],
  leader: ['Leader', 'One session hands briefs to workers and collects their reports.'],
  resume: ['Continue', 'Offers to carry on work that a crash or a restart cut off.'],
  handoff: ['Handoff', 'Moves work to a fresh session when the context fills up.'],
  autoClaim: ['Claim files on write', 'A session holds what it writes until its turn or task ends.'],
  claimMinutes: ['Minutes until a claim ends', 'Counted while its holder is inactive.'],
  allowedPairs: [
    'Allowed pairs',
    'Empty allows all. Otherwise one pair a line: two session ids, then optionally how many messages they may exchange.',
  ],
  maxWorkers: ['Tasks at once', 'For each Leader. The rest wait.'],
  workerPreset: ['Preset of new workers', 'Never the Leader’s own.'],
  reportMaxChars: ['Length of a report', 'In characters. The middle of a longer one is left out.'],
  checkSeconds: ['Time limit of a check', 'In seconds.'],
  workspaceRoots: ['Folders for new workspaces', 'One a line. A Leader can create workspaces only inside these.'],
  allowTools: ['Other tools for a Leader', 'Names with commas between them, such as read, grep.'],
  writeTools: ['Leader tools that need approval', 'A tool that you take out runs without asking you.'],
  fullAccessPresets: ['Permission presets that skip approval', 'A Leader under one of these is never asked.'],
  autoTrigger: ['Let the agent hand off', 'When a handoff is due, the agent wraps up and does it without asking.'],
  triggerRatio: ['Due at this share of the context', 'Such as 0.65 or 65%.'],
  triggerTokens: ['Also due at this many tokens', '0 turns this off.'],
  minTurns: ['Turns before one is due', 'A younger session is left alone.'],
  cooldownMs: ['Pause after a handoff', 'In milliseconds.'],
  handoffMaxChars: ['Length of the summary', 'In characters.'],
  handoffCarryChars: ['Length of what is carried', 'In characters: your requests, open todos and changed files.'],
  handoffsPerHour: ['Handoffs an hour', 'For one line of work. Your own do not count.'],
  handoffsPerDay: ['Handoffs a day', 'For one line of work. Your own do not count.'],
}

export const en = {
  locale: 'en',
  phrase,
  say: (reason: Reason): string => say(reason, 'en'),
  untitled: 'Untitled session',
  cannotOpen: 'This session cannot be opened. It may be archived or gone.',
  copyId: 'Copy session id',
  copied: 'Copied',
  close: 'Close',
  dismiss: 'Dismiss',
  loading: 'Loading…',
  showAll: 'Show all',
  showLess: 'Show less',
  more: (count: number): string => `and ${count} more`,
  ago(minutes: number): string {
    if (minutes < 60) return minutes < 1 ? 'just now' : `${minutes} min ago`
    return minutes < 1440 ? `${Math.floor(minutes / 60)} h ago` : `${Math.floor(minutes / 1440)} d ago`
  },
  context: {
    label: 'Context in use',
    tokens: (tokens: string): string => `${tokens} tokens`,
    of: (tokens: string, window: string): string => `${tokens} of ${window} tokens`,
  },
  lineStatus: {
    waiting: 'Waits for you',
    interrupted: 'Interrupted',
    failed: 'Last turn failed',
    running: 'Running',
    idle: 'Idle',
    offline: 'Not loaded',
  } satisfies Record<LineView['status'], string>,
  taskStatus: {
    blocked: 'Waits for you',
    interrupted: 'Interrupted',
    failed: 'Failed',
    running: 'Running',
    queued: 'Queued',
    waiting: 'Waiting',
    completed: 'Completed',
    cancelled: 'Cancelled',
  } satisfies Record<TaskView['status'], string>,

  noAnswer: 'DSH is not answering. Check that it is running, then try again.',
  refusals: {
    off: 'This feature is turned off.',
    'second-host': 'Another DSH process is using this home.',
    'ledger-damaged': 'The plugin’s ledger is damaged.',
    'ledger-newer': 'The ledger comes from a newer release of the plugin.',
    'ledger-unwritable':
      'The ledger cannot be written, so nothing was changed. Check the disk’s free space and the folder’s permissions.',
    'no-session': 'This session no longer exists.',
    'no-task': 'This task no longer exists.',
    archived: 'This session is archived.',
    'handed-off': 'This session has handed off. Its work goes on in its successor.',
    'not-interrupted': 'There is nothing to continue: the session has already gone on.',
    'not-due': 'No handoff is due any more.',
    'next-too-long':
      'What to do next is too long for the summary. Shorten it, or raise the summary’s length in the settings.',
  } satisfies Record<RefusalCode, string>,
  problems: {
    offline: 'DSH is not answering',
    offlineHint: 'What you see may be out of date. The page reconnects by itself.',
    retry: 'Try now',
    fault: 'The plugin cannot work in this process.',
    settings: 'Check the settings file',
    wrongValue: (key: string): string => `${key} has a wrong value, which is not used.`,
    unknownKey: (key: string): string => `There is no setting “${key}”.`,
    noMapping: 'The plugin’s section must be a mapping, such as “peers: false”.',
    recent: 'The plugin ran into a problem',
    stoodDown: 'Not every feature can run on this DSH',
    standsDown: (feature: string, members: readonly string[]): string =>
      `${feature} is off. It needs ${list(members)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,
    pageChanged: 'Part of the plugin’s page is off',
    gaps: (members: readonly string[]): string =>
      `It needs ${list(members)}, which this DSH’s page lacks or has changed. The rest works.`,
  },

  settings: {
    readOnly: 'These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.',
    count: (count: number): string => (count === 1 ? '1 setting' : `${count} settings`),
    reset: 'Reset',
    unsaved: 'DSH did not save this. Check that its settings file is valid and writable.',
    defaultPreset: 'DSH’s default',
    fields,
    expects: {
      range: (min: number, max: number): string => `Enter a whole number from ${number(min)} to ${number(max)}.`,
      byKey: {
        triggerRatio: 'Enter a share above 0 and up to 1, such as 0.65 or 65%.',
        claimMinutes: 'Enter a number of minutes above 0 and up to 10,080, which is a week.',
        writeTools: 'Choose from create_workspace, dispatch_task, cancel_task and merge_task.',
      } as Partial<Record<SettingKey, string>>,
      byKind: {
        toggle: 'The stored value is neither true nor false.',
        number: 'Enter a number.',
        names: 'Enter names with commas between them.',
        folders: 'Each folder must be an absolute path, or start with ~.',
        pairs: 'Each line needs two session ids, and may end with a number from 1 to 100.',
        preset: 'Choose a preset.',
      } satisfies Record<Kind, string>,
    },
  },

  resume: {
    title: 'A restart cut this session off',
    continue: 'Continue',
    continuing: 'Continuing…',
    calls: {
      unknown: 'Outcome unknown:',
      approvals: 'Waited for approval:',
      jobs: 'Background job cut off:',
      questions: 'Not answered:',
      notStarted: 'Never started:',
    },
    reply: 'The agent was working on its next step. No tool was running.',
    subagents: (count: number): string =>
      count === 1
        ? '1 subagent was cut off. Continue lets the agent resume it.'
        : `${count} subagents were cut off. Continue lets the agent resume them.`,
    background: 'Work in the background was cut off.',
    lostMessage: 'The last message was cut off before it was recorded.',
    waiting: (count: number): string => `${count} waiting ${count === 1 ? 'message' : 'messages'} will also run.`,
  },

  handoff: {
    due: 'The context is filling up',
    explanation: 'A fresh session can take over, with a summary and your own requests. This one then stops.',
    next: 'What to do next (optional)',
    preview: 'Preview the package',
    handOff: 'Hand off',
    notNow: 'Not now',
    movedTo: 'Handed off to',
    movedHint: 'The work goes on there. Writing here starts a new line of work.',
    earlier: 'Open the session that handed off to this one',
    later: 'Open the session that took over',
  },

  cards: {
    kinds: {
      peer: 'Peer message',
      brief: 'Task brief',
      report: 'Task report',
      notice: 'Task update',
      handoff: 'Handoff package',
      check: 'Failed check',
    },
    from: {
      peer: 'Message from',
      brief: 'Task from',
      report: 'Report from',
      notice: 'Update from',
      handoff: 'Handoff from',
      check: 'Check set by',
    },
    notYou: 'Another agent, not you',
    notice: 'Notice from the plugin',
    byPlugin: 'The plugin, not you',
    check: 'Check',
    folder: 'Folder',
    paths: 'Claimed for the task',
    after: 'Starts after',
    worktree: 'Worktree',
    cancelledWithIt: 'Cancelled with it',
    dispatch: 'Dispatched task',
    taskFor: 'Task for',
    taskForNew: 'Task for a new session',
    notDispatched: 'Not dispatched',
    brief: 'Brief',
    package: {
      requests: 'Your own words, carried over',
      task: 'Open task',
      goal: 'Unfinished goal',
      todos: 'Open todos',
      tasks: 'Tasks that report here',
      stopped: 'Stopped by the handoff',
      reminders: 'Reminders that moved here',
      leftOut: 'Not everything fitted. The agent can read the rest with read_handoff.',
      exact: 'Exact text',
    },
  },
  evidence: {
    title: 'Evidence',
    source: 'from the log, not from the worker’s words',
    verdicts: { passed: 'Check passed', failed: 'Check failed', unchecked: 'Unchecked' },
    check: 'Check, run by the plugin',
    files: 'Changed files',
    commands: 'Commands',
    lastCommands: (shown: number, all: number): string => `The last ${shown} of ${all} commands`,
    none: 'None',
  },

  board: {
    title: 'Board',
    withCount: (count: number): string => `Board: ${count} ${count === 1 ? 'needs' : 'need'} you`,
    withProblem: 'Board: there is a problem',
    filter: 'Filter sessions, tasks and files',
    empty: 'Nothing here yet',
    emptyHint:
      'Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.',
    lines: 'Lines of work',
    noLines: 'No session was active in the last day.',
    earlier: 'Earlier:',
    tasks: 'Tasks',
    noTasks: 'No tasks yet. A session with the Leader preset gives them out.',
    noMatch: 'Nothing matches the filter.',
    showMore: (next: number, hidden: number): string =>
      next < hidden ? `Show ${next} of ${hidden} more` : `Show ${next} more`,
  },
  needs: {
    title: 'Needs you',
    none: 'Nothing needs you right now.',
    approval: 'Approval',
    allow: 'Allow once',
    reject: 'Reject',
    waitsForApproval: 'Waiting for approval',
    notTaken: 'DSH did not take the answer. The approval may already be answered or withdrawn.',
    behindAnother: 'Answer this session’s other approval first.',
    open: 'Open session',
    question: 'Question',
    plan: 'A plan waits for your review.',
    answer: 'Answer',
    failure: 'Failed task',
    details: 'Report and evidence',
    continueAll: (count: number): string => `Continue all ${count}`,
  },
  tasks: {
    worker: 'Worker',
    report: 'Report',
    latestWords: 'The worker’s latest words',
    noReport: 'The worker gave none.',
    cancel: 'Cancel',
    keep: 'Keep it',
    confirm: 'Its Leader is told. Tasks that wait for it are cancelled too. Changed files stay changed.',
    confirmCancel: 'Cancel the task',
    order: 'Order',
    notDrawn: (count: number): string => `${count} more only in the list below`,
    after: (titles: readonly string[]): string => `After ${titles.join(', ')}`,
    merge: { unmerged: 'Not merged', refused: 'Merge refused', merged: 'Merged' },
    mergeInto: (branch: string, commit: string | undefined): string =>
      commit ? `Merged into ${branch} as ${commit}.` : `Not merged into ${branch} yet.`,
    kept: (reason: string): string => `It stays on disk: ${reason}`,
  },
  claims: {
    title: 'Claimed files',
    release: 'Release',
    waiting: 'Waiting for it:',
    kinds: {
      explicit: 'claimed it',
      task: 'holds it for its task',
      reserved: 'is next in the queue',
      auto: 'is editing it',
    } satisfies Record<ClaimView['kind'], string>,
  },
}

export type Copy = typeof en
