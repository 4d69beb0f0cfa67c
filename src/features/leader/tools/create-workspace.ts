import * as v from 'valibot'
import { Refusal } from '../../../protocol/refusal.ts'
import { text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { SessionParts } from '../../../sessions/parts.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { workspaceCard } from '../../../wording/leader-approvals.ts'
import { approvalFor } from '../approval.ts'
import { furnish, type Furnishing } from '../workspaces/furnish.ts'
import { checkCloneUrl, placeFor } from '../workspaces/place.ts'
import type { Purposes } from '../workspaces/purposes.ts'

const NAME_RULE = '1 to 64 letters, digits, ".", "_" or "-", starting with a letter or digit'

const Input = v.strictObject({
  name: v.pipe(
    v.string(),
    v.regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u, `must be ${NAME_RULE}`),
    v.description(`The folder: ${NAME_RULE}`),
  ),
  purpose: text(2000, 'What the workspace is for'),
  title: v.optional(text(200)),
  root: v.optional(text(1000, 'The parent folder, within the workspaceRoots setting. By default the first of those')),
  git_clone_url: v.optional(text(500, 'An https or ssh URL to clone')),
  git_init: v.optional(v.boolean(), false),
  write_agents_md: v.optional(v.boolean(), true),
  register_existing: v.optional(v.pipe(v.boolean(), v.description('Accept a folder that already has files')), false),
})

async function planOf(
  { host, settings }: Pick<SessionParts, 'host' | 'settings'>,
  input: v.InferOutput<typeof Input>,
): Promise<Furnishing & { exists: boolean }> {
  const mask = await currentMask(host)
  const cloneUrl = input.git_clone_url?.trim()
  if (cloneUrl) checkCloneUrl(cloneUrl)
  const { path, exists, empty } = placeFor(input.name, input.root?.trim(), settings().workspaceRoots)
  if (!empty && cloneUrl)
    throw new Refusal(`${path} is not empty, so nothing can be cloned into it. Choose another name.`)
  if (!empty && !input.register_existing) {
    throw new Refusal(`${path} is not empty. Choose another name, or set register_existing to use it as it is.`)
  }
  return {
    path,
    exists,
    title: oneLine(input.title ?? input.name, 200),
    purpose: mask(input.purpose),
    cloneUrl,
    gitInit: input.git_init && !cloneUrl,
    agentsMd: input.write_agents_md,
  }
}

export function createWorkspaceTool(parts: Pick<SessionParts, 'host' | 'settings'>, purposes: Purposes): Tool {
  const { host } = parts
  return defineTool({
    name: 'create_workspace',
    description: 'Create a folder, or clone a repository, and make it a workspace.',
    input: Input,
    review: async (input, caller) =>
      approvalFor(parts, caller, 'create_workspace', workspaceCard(await planOf(parts, input))),
    async run(input, _caller, signal) {
      const plan = await planOf(parts, input)
      const known = host.workspaces().some(each => each.path === plan.path)
      const steps = await furnish(host, plan, signal)
      const workspace = await host.createWorkspace(plan.path, plan.title)
      await purposes.record(workspace.id, plan.purpose)
      return { created: !known, workspace, steps }
    },
  })
}
