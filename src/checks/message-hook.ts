/** The person's commit-msg hook is asked about the message of each commit. */
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { remove } from '../disk/files.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import { digestOf } from '../util/digest.ts'
import { oneLine } from '../util/text.ts'
import { askHook, hookOf, inputsOfHook } from './hook.ts'
import { type Candidate, PASSED } from './trial.ts'

export async function doubtsFromMessageHook(candidate: Candidate): Promise<Doubt[]> {
  const { repository, branch, base, known, runner, attempt } = candidate
  const refused = known.flatMap(doubt => (doubt.code === 'message-refused' ? doubt.params.task : []))
  const messages = candidate.messages?.filter(({ task }) => !refused.includes(task)) ?? []
  const hook = messages.length > 0 && (await hookOf(repository, 'commit-msg'))
  if (!hook) return []
  let doubts: Doubt[] = []
  await attempt({
    command: 'commit-msg',
    inputs: [inputsOfHook(hook), messages.map(({ text }) => text)],
    arrange: bay => bay.pointBranch(branch, base),
    async run(bay) {
      const file = join(bay.gitDir, 'COMMIT_EDITMSG')
      doubts = []
      for (const { task, by, text } of messages) {
        // The run before this one may have left a link in the file's place.
        await remove(file)
        await writeFile(file, `${text}\n`, { flag: 'wx' })
        const { run, hasRun, said } = await askHook(runner, bay, hook, [file])
        if (run.passed) continue
        const subject = oneLine(text.split('\n')[0] ?? '', 200)
        doubts.push(
          hasRun
            ? { code: 'message-refused', params: { ...said, task, by, subject, digest: digestOf(text, 8) } }
            : { code: 'hook-not-run', params: { ...said, hook: hook.name } },
        )
        if (!hasRun) break
      }
      return { ...PASSED, passed: doubts.length === 0 }
    },
  })
  return doubts
}
