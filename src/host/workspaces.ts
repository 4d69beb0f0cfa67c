/** This file reads and changes DSH's list of workspaces. */
import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import * as v from 'valibot'
import type { Access } from './access.ts'
import type { Host, SessionHeader } from './port.ts'
import { listStored } from './store.ts'

/** Releases differ in which of the last three fields lead to a workspace's folder. */
const Entry = v.object({
  id: v.string(),
  title: v.string(),
  path: v.optional(v.unknown()),
  defaultEnvironmentId: v.optional(v.unknown()),
  sessionIds: v.optional(v.unknown()),
})
type Entry = v.InferOutput<typeof Entry>

/** If no workspace has any of those fields, DSH has changed them again. */
const List = v.pipe(
  v.array(Entry),
  v.check(all => all.length === 0 || all.some(each => each.path ?? each.defaultEnvironmentId ?? each.sessionIds)),
)

function isFolder(path: unknown): path is string {
  return typeof path === 'string' && isAbsolute(path)
}

/** The answer is read anew each time, because a workspace's environment can change. */
function mainDirectoryOf({ members }: Access, { defaultEnvironmentId: id }: Entry): unknown {
  if (id === undefined) return undefined
  try {
    const folder = members.find('workspaceRegistry.environments.mainDirectory')?.environments.mainDirectory(id)
    return folder instanceof Promise ? void folder.catch(() => {}) : folder
  } catch {
    // An environment that is not on this machine may have no answer.
    return undefined
  }
}

/** Gives a way to find the folder of a workspace. A workspace that has none on this machine is left out of the list. */
function folderFinder(access: Access, created: ReadonlyMap<string, string>): (entry: Entry) => string | undefined {
  const { members, problems } = access
  let stored: Map<string, SessionHeader> | undefined

  /** The store is slow to list, so that happens once, and only on a DSH that names a folder in no other way. */
  function headersOf(ids: readonly string[]): SessionHeader[] {
    if (!stored) {
      stored = new Map()
      const listing = listStored(access).then(all => all.forEach(({ header }) => stored?.set(header.id, header)))
      problems.detach('Finding the folders of workspaces', listing)
    }
    for (const { id, session } of members.find('agents.list')?.list() ?? []) stored.set(id, session.header)
    return ids.flatMap(id => stored?.get(id) ?? [])
  }

  return entry => {
    const named = [entry.path, entry.path ?? mainDirectoryOf(access, entry), created.get(entry.id)].find(isFolder)
    if (named || !v.is(v.array(v.string()), entry.sessionIds)) return named
    // A later session may work in a worktree that DSH made for it.
    const oldestFirst = headersOf(entry.sessionIds).sort((a, b) => a.createdAt - b.createdAt)
    return oldestFirst.find(({ cwd }) => isFolder(cwd) && existsSync(cwd))?.cwd
  }
}

export function workspacesOf(
  access: Access,
): Pick<Host, 'workspaces' | 'createWorkspace' | 'forgetWorkspace' | 'archive' | 'canUnarchive' | 'unarchive'> {
  const { members } = access
  const created = new Map<string, string>()
  const folderOf = folderFinder(access, created)
  return {
    workspaces() {
      const listed = members.find('workspaceRegistry.list')?.list() ?? []
      // Claims and the board only look here for more detail, so an unknown shape must not throw into them.
      if (!v.is(List, listed)) {
        members.giveUp('workspaceRegistry.list')
        return []
      }
      return listed.flatMap(entry => {
        const path = folderOf(entry)
        return path ? { id: entry.id, title: entry.title, path } : []
      })
    },
    async createWorkspace(path, title) {
      const member = 'workspaceRegistry.create'
      const entry = members.checked(member, Entry, await members.require(member).create(path, title))
      created.set(entry.id, path)
      return { id: entry.id, title: entry.title, path: folderOf(entry) ?? path }
    },
    forgetWorkspace: async id => void (await members.require('workspaceRegistry.delete').delete(id)),
    archive: id => succeeds(members.find('workspaceRegistry.archiveSession')?.archiveSession(id)),
    canUnarchive: () => members.find('workspaceRegistry.unarchiveSession') !== undefined,
    unarchive: id => succeeds(members.find('workspaceRegistry.unarchiveSession')?.unarchiveSession(id)),
  }
}

async function succeeds(answer: unknown): Promise<boolean> {
  return answer instanceof Promise && (await Promise.allSettled([answer]))[0].status === 'fulfilled'
}
