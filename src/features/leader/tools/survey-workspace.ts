import { readdirSync } from 'node:fs'
import { isAbsolute, join, relative, resolve } from 'node:path'
import * as v from 'valibot'
import { statusOfFiles } from '../../../disk/git/changes.ts'
import { Git } from '../../../disk/git/git.ts'
import { spellingOf, statOf } from '../../../disk/spelling.ts'
import type { LedgerData } from '../../../ledger/schema.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { messageOf } from '../../../util/errors.ts'
import { topOf } from '../../../disk/git/repository.ts'
import { currentMask } from '../../../util/mask.ts'
import { isWithin } from '../../../util/paths.ts'
import { oneLine } from '../../../util/text.ts'
import type { LeaderParts } from '../parts.ts'
import { requireExisting } from '../lookup.ts'
import { habitsOf } from '../workspaces/habits.ts'
import { scriptsIn, targetsIn, treeOf, usualCheck } from '../workspaces/outline.ts'

const UNCOMMITTED_SHOWN = 20

function folderIn(workspace: string, folder: string): string {
  const top = spellingOf(workspace).path
  const { path } = spellingOf(resolve(top, isAbsolute(folder) ? folder : folder.trim().replaceAll('\\', '/')))
  if (!isWithin(top, path)) throw new Refusal(`The folder "${oneLine(folder, 200)}" is outside the workspace.`)
  if (!statOf(path)?.isDirectory()) throw new Refusal(`The workspace has no folder "${oneLine(folder, 200)}".`)
  return path
}

/** The check of a whole plan that passed and was merged says most about a repository. */
function rememberedCheck({ plans }: LedgerData, repository: string, folder: string): string | undefined {
  return plans.findLast(
    plan => plan.state.kind === 'delivered' && plan.check && plan.repository === repository && plan.folder === folder,
  )?.check
}

export function surveyWorkspaceTool(parts: Pick<LeaderParts, 'host' | 'ledger' | 'work'>): Tool {
  const { host, ledger, work } = parts
  return defineTool({
    name: 'survey_workspace',
    description:
      "Show a workspace's branch, uncommitted files, file tree, scripts and conventions, and the setup and check to use.",
    input: v.strictObject({
      workspace_id: identifier('Id, title or path'),
      folder: v.optional(text(1000, 'A subfolder to look into')),
    }),

    async run({ workspace_id, folder = '.' }, caller) {
      const workspace = requireExisting(parts, workspace_id)
      const cwd = folderIn(workspace.path, folder)
      const git = new Git(host, { cwd })
      const [mask, top] = await Promise.all([currentMask(host), topOf(git)])
      const show = (words: string, max = 200): string => oneLine(mask(words), max)
      const shown = (files: readonly string[]): object => {
        const { tree, folders_not_opened } = treeOf(files)
        return { tree: tree.map(line => show(line, 3000)), folders_not_opened: folders_not_opened || undefined }
      }
      if (!top) {
        const names = readdirSync(cwd, { withFileTypes: true }).map(
          entry => entry.name + (entry.isDirectory() ? '/' : ''),
        )
        const tree = [show(`./: ${names.slice(0, 100).join(', ')}`, 3000)]
        return {
          workspace_id: workspace.id,
          branch: null,
          tree,
          note: 'This is no git repository, so only dispatch_task without a worktree can work here.',
        }
      }

      // The scripts come from the last commit, as a task's checkout does. Git then follows no link to another file.
      const [files, states, branch, manifest, makefile, origin, habits] = await Promise.all([
        git.list('ls-files', '-z'),
        statusOfFiles(git, '--untracked-files=normal', '--', '.'),
        git.ask('symbolic-ref', '--quiet', '--short', 'HEAD'),
        git.ask('cat-file', 'blob', 'HEAD:./package.json'),
        git.ask('cat-file', 'blob', 'HEAD:./Makefile'),
        work.originOf(caller.facts, workspace.path, '').catch(messageOf),
        habitsOf(git, spellingOf(top).path, cwd, mask),
      ])
      const [scripts, targets] = [scriptsIn(manifest), targetsIn(makefile)]
      const usable = typeof origin === 'string' ? undefined : origin
      const setup = usable?.setup?.command
      const isTop = cwd === spellingOf(workspace.path).path
      const remembered = usable && isTop ? rememberedCheck(ledger.data, usable.repository, usable.folder) : undefined
      const check = remembered ?? usualCheck(files, { scripts, targets, setup })
      return {
        workspace_id: workspace.id,
        branch: branch ? show(branch) : null,
        uncommitted: states.slice(0, UNCOMMITTED_SHOWN).map(({ path }) => show(relative(cwd, join(top, path)))),
        uncommitted_more: Math.max(0, states.length - UNCOMMITTED_SHOWN) || undefined,
        files: files.length,
        ...shown(files),
        scripts:
          scripts.length > 0
            ? Object.fromEntries(scripts.map(([name, command]) => [show(name, 60), show(command)]))
            : undefined,
        make_targets: targets.length > 0 ? targets.map(name => show(name, 60)) : undefined,
        setup: setup ? show(setup, 2000) : null,
        check: check ? show(check, 2000) : null,
        ...habits,
        note: usable
          ? states.length > 0
            ? "A plan's checkouts lack what is uncommitted."
            : undefined
          : `${origin}`.trim(),
      }
    },
  })
}
