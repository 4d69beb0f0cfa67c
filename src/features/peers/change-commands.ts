/** These slash commands let the person see whose the uncommitted changes are, and bring back lost work. */
import { basename, dirname, join, resolve } from 'node:path'
import { type Change, PERSON } from '../../changes/change.ts'
import type { Folder } from '../../changes/folder.ts'
import { nameForPerson } from '../../changes/names.ts'
import { gapsOf, uncommittedIn } from '../../changes/overview.ts'
import type { ChangeParts } from '../../changes/parts.ts'
import { pathIn } from '../../changes/seeing/paths.ts'
import { type Clash, restoreFile } from '../../changes/undo/restore.ts'
import { idOf } from '../../changes/version.ts'
import { LABEL_CHARS, versionsOf } from '../../changes/versions.ts'
import { spellingOf, statOf } from '../../disk/spelling.ts'
import type { LiveSession } from '../../host/port.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import type { SlashCommand } from '../../runtime/commands.ts'
import { linesBetween } from '../../runtime/review/shared.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { expandHome, isWithin, shortPath } from '../../util/paths.ts'
import { localTime, oneLine } from '../../util/text.ts'
import { alreadyThere, changeList, deletedAgain, orYou, restored, versionList } from '../../wording/changes.ts'
import { refusalFor, toPerson } from '../../wording/say.ts'
import type { Localized } from '../../wording/voices.ts'
import { cwdOf, pathsTyped } from './typed.ts'

type Parts = Pick<ChangeParts, 'host' | 'settings' | 'ledger' | 'lines' | 'directory' | 'changes'>

interface Place {
  readonly folder: Folder
  readonly path: string
}

const LISTED = 100
const VERSIONS_LISTED = 200
const WITH_LABEL = new RegExp(String.raw`^(.*\S)\s+([\da-f]{${LABEL_CHARS}})$`, 'is')

function workspaceOf({ changes }: Parts, session: LiveSession): string {
  if (!changes.isOn) throw refusalFor({ code: 'changes-off' })
  return spellingOf(cwdOf(session)).path
}

/** Gives the workspace's own folder, and the repositories inside it that have a record. */
async function foldersIn({ changes }: Parts, workspace: string): Promise<Folder[]> {
  const root = changes.rootOf(workspace, workspace)
  if (root === undefined) throw refusalFor({ code: 'changes-own-checkout' })
  const inner = (await changes.folders()).filter(folder => isWithin(workspace, folder.root))
  const folders = [...new Set([await changes.open(root), ...inner])]
  await Promise.all(folders.map(folder => folder.refresh(true)))
  return folders
}

async function authorOf(parts: Parts, { by, named }: Pick<Change, 'by' | 'named'>): Promise<Localized> {
  const name = await nameForPerson(parts, by)
  return named || by.includes(PERSON) ? name : orYou(name)
}

function authorsOf(parts: Parts, changes: readonly Change[]): Promise<Localized[]> {
  const groups = Map.groupBy(changes, ({ by }) => by.join()).values()
  return Promise.all(
    groups.map(own => authorOf(parts, { by: own[0]?.by ?? [], named: own.every(({ named }) => named) })),
  )
}

/** Gives nothing if no file of that name is on record. */
function placeTyped(input: string, workspace: string, folders: readonly Folder[]): Place | undefined {
  // The last name stays as it is typed, because the file may have been replaced by a link.
  const files = pathsTyped(input)
    .map(typed => resolve(workspace, expandHome(typed)))
    .flatMap(file => [file, join(spellingOf(dirname(file)).path, basename(file))])
  const places = files.flatMap(file => folders.map(folder => ({ folder, path: pathIn(folder.root, file) ?? '' })))
  return places.find(({ folder, path }) => folder.store.paths().includes(path))
}

async function listVersions(parts: Parts, name: string, place: Place | undefined): Promise<Localized> {
  if (!place) return versionList(name, [], 0)
  const { folder, path } = place
  const [versions, present] = [versionsOf(folder.store, path), folder.read(path).version]
  const rows = versions.slice(0, VERSIONS_LISTED).map(async kept => ({
    label: kept.label,
    time: localTime(kept.at),
    author: kept.by.length > 0 ? await authorOf(parts, kept) : undefined,
    bytes: statOf(folder.store.copies.pathOf(idOf(kept.version)))?.size ?? 0,
    isPresent: kept.version === present,
  }))
  return versionList(name, await Promise.all(rows), versions.length - VERSIONS_LISTED)
}

export function changesCommand(parts: Parts): SlashCommand {
  return {
    name: 'changes',
    feature: 'peers',
    async run(session, input) {
      const workspace = workspaceOf(parts, session)
      const [folders, mask] = await Promise.all([foldersIn(parts, workspace), currentMask(parts.host)])
      const show = (file: string): string => oneLine(mask(shortPath(workspace, file)), 300)
      if (input) return listVersions(parts, oneLine(input, 200), placeTyped(input, workspace, folders))
      const files = folders.flatMap(uncommittedIn).sort((a, b) => (a.file < b.file ? -1 : 1))
      const losses = folders.flatMap(({ root, store }) =>
        store.history.listed().map(change => ({ file: join(root, change.path), change })),
      )
      return changeList({
        files: await Promise.all(
          files.slice(0, LISTED).map(async ({ file, isDeleted, changes }) => ({
            path: show(file),
            isDeleted,
            authors: await authorsOf(parts, changes),
          })),
        ),
        moreFiles: files.length - LISTED,
        losses: await Promise.all(
          losses.slice(0, LISTED).map(async ({ file, change }) => ({
            path: show(file),
            owners: await Promise.all((change.lost ?? []).map(owner => nameForPerson(parts, [owner]))),
            by: await authorOf(parts, change),
          })),
        ),
        moreLosses: losses.length - LISTED,
        gaps: folders.flatMap(gapsOf).map(toPerson),
        isRepository: folders[0]?.isRepository === true,
      })
    },
  }
}

/** Gives the lines that a file would lose if the earlier version replaced it. */
function linesGoing({ presentText, wantedText }: Clash, mask: Mask): string[] {
  if (presentText === undefined || wantedText === undefined) return []
  const removed = linesBetween(mask(presentText), mask(wantedText)).filter(line => line.startsWith('-'))
  return removed.map(line => line.slice(1)).filter(line => line.trim())
}

export function restoreCommand(parts: Parts): SlashCommand {
  return {
    name: 'restore',
    feature: 'peers',
    async run(session, input) {
      const workspace = workspaceOf(parts, session)
      if (!input) throw refusalFor({ code: 'restore-needs-path' })
      const folders = await foldersIn(parts, workspace)
      // A file whose own name ends like a version goes first.
      const whole = placeTyped(input, workspace, folders)
      const [, typed, label] = (whole ? undefined : WITH_LABEL.exec(input)) ?? []
      const place = typed ? placeTyped(typed, workspace, folders) : whole
      if (!place) throw refusalFor({ code: 'nothing-to-restore', params: { path: oneLine(input, 200) } })
      const { folder, path } = place
      const outcome = await restoreFile(parts, folder, path, label?.toLowerCase())
      const name = shortPath(workspace, join(folder.root, path))
      const kept = versionsOf(folder.store, path).find(each => each.version === outcome.version)
      if ('present' in outcome) {
        const going = fewOf(linesGoing(outcome, await currentMask(parts.host)))
        throw refusalFor({ code: 'restore-clash', params: { path: name, going, label: kept?.label } })
      }
      if (!outcome.action) return alreadyThere(name)
      return outcome.version ? restored(name, kept && localTime(kept.at), outcome.isMerged) : deletedAgain(name)
    },
  }
}
