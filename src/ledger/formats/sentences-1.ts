/**
 * This file turns the English sentences that format 1 stored into reasons. A sentence that is not listed stays word for
 * word. The holds must be listed, because a Leader is told whenever the hold on a brief changes.
 */

/** Each key is the start of a sentence, and its value is the reason's code. */
const NOTES: Readonly<Record<string, string>> = {
  'The session is handing off.': 'held-moving',
  'The session was interrupted by a restart.': 'held-interrupted',
  'The person stopped the session.': 'held-stopped',
  'The session is archived.': 'held-archived',
  'The session is not loaded.': 'held-offline',
  'The worker ended with an empty reply.': 'empty-reply',
  'The model reached its output token limit,': 'output-limit',
  "The worker's session no longer exists.": 'worker-gone',
  "The worker's session refused to take the brief.": 'brief-refused',
  'Its Leader cancelled it.': 'cancelled-by-leader',
  'The person cancelled it.': 'cancelled-by-person',
  'The person stopped the worker.': 'worker-stopped',
  'The person archived the interrupted worker.': 'worker-archived',
  "Its Leader's session no longer exists.": 'leader-gone',
}

const DISCARDS: Readonly<Record<string, string>> = {
  'The session no longer exists.': 'target-gone',
  'The session was archived.': 'target-archived',
  'The person removed it from the queue.': 'removed-from-queue',
}

export function verbatim(text: string): object {
  return { code: 'verbatim', params: { text } }
}

function lookUp(codes: Readonly<Record<string, string>>, sentence: string): object {
  const [, code] = Object.entries(codes).find(([start]) => sentence.startsWith(start)) ?? []
  return code ? { code } : verbatim(sentence)
}

export function discardIn(sentence: string): object {
  return lookUp(DISCARDS, sentence)
}

export function endingIn(words: string): object {
  const [, exitCode, seconds] = /^(?:exit (-?\d+)|timed out after ([\d.]+) s)$/.exec(words) ?? []
  if (exitCode) return { code: 'exited', params: { exitCode: Number(exitCode) } }
  if (seconds) return { code: 'timed-out-after', params: { seconds: Number(seconds) } }
  return { code: words === 'killed' ? 'killed' : words === 'did not run' ? 'did-not-run' : 'unknown' }
}

export function noteIn(sentence: string): object {
  const [, ended, run, runsAllowed] =
    /^Its check failed \((.*)\), in run (\d+) of at most (\d+)\.$/.exec(sentence) ?? []
  if (ended)
    return {
      code: 'check-failed',
      params: { ended: endingIn(ended), run: Number(run), runsAllowed: Number(runsAllowed) },
    }
  const [, task, status] = /^It was to start after (\S+), which ended as (failed|cancelled)\.$/.exec(sentence) ?? []
  if (task) return { code: 'predecessor-ended', params: { task, status } }
  const [, stated] = /^The worker stopped short and gives its status as "(.*)"\.$/.exec(sentence) ?? []
  if (stated) return { code: 'stopped-short', params: { stated } }
  const [, detail] = /^The worker's turn ended in an error: (.*)$/s.exec(sentence) ?? []
  return detail ? { code: 'turn-error', params: { detail } } : lookUp(NOTES, sentence)
}
