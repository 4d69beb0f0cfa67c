/** This file reads and changes DSH's list of workspaces. */
import * as v from 'valibot'
import type { Access } from './access.ts'
import type { Host, Workspace } from './port.ts'

const Local = v.object({ id: v.string(), title: v.string(), path: v.string() })

/** A workspace that has no folder on this machine is left out. If no workspace has one, DSH has changed the field. */
const List = v.pipe(
  v.array(v.unknown()),
  v.check(all => all.length === 0 || all.some(each => v.is(Local, each))),
)

function plain({ id, title, path }: Workspace): Workspace {
  return { id, title, path }
}

export function workspacesOf({
  members,
}: Access): Pick<Host, 'workspaces' | 'createWorkspace' | 'forgetWorkspace' | 'archive'> {
  return {
    workspaces() {
      const listed = members.find('workspaceRegistry.list')?.list() ?? []
      // Claims and the board only look here for more detail, so an unknown shape must not throw into them.
      if (v.is(List, listed)) return listed.filter(each => v.is(Local, each)).map(plain)
      members.giveUp('workspaceRegistry.list')
      return []
    },
    async createWorkspace(path, title) {
      const member = 'workspaceRegistry.create'
      return plain(members.checked(member, Local, await members.require(member).create(path, title)))
    },
    forgetWorkspace: async id => void (await members.require('workspaceRegistry.delete').delete(id)),
    async archive(id) {
      const archiving = members.find('workspaceRegistry.archiveSession')?.archiveSession(id)
      return (
        archiving instanceof Promise &&
        archiving.then(
          () => true,
          () => false,
        )
      )
    },
  }
}
