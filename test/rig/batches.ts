// Deals the test files out to a few processes. The files of one process share its hosts, which `reuse.ts` empties
// between tests, and the loading of the rig.
import { globSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { folderUntilExit, ROOT } from './install.ts'

/**
 * These files of `test/host/` start hosts of their own, so a batch would save them nothing. They run after the batches,
 * longest first, which keeps every core busy to the end.
 */
const ALONE = `
  crash-task checkout-crashes task-endless-job crash-plan pull-request publishing changed-host crash-handoff windows git-access upgrade doctor privacy crash-send presets
  upgrade-home soak ledger-upgrade privacy-run demo install
`
  .trim()
  .split(/\s+/)
  .map(name => `${name}.test.ts`)

const filesIn = (folder: string) => globSync(join(ROOT, 'test', folder, '*.test.ts')).toSorted()

function deal(files: string[], hands: number) {
  return Array.from({ length: hands }, (_, hand) => files.filter((_file, index) => index % hands === hand))
}

/** Writes one file for each process, which imports its tests. `node --test` starts them in the order of their names. */
export function writeBatches() {
  const host = filesIn('host')
  const shared = host.filter(file => !ALONE.includes(basename(file)))
  const alone = ALONE.flatMap(name => host.filter(file => basename(file) === name))
  const folder = folderUntilExit('batches')
  return [...deal(filesIn('browser'), 2), ...deal(shared, 3), ...alone.map(file => [file])].map((files, index) => {
    const batch = join(folder, `${String(index).padStart(2, '0')}.mjs`)
    writeFileSync(batch, files.map(file => `import ${JSON.stringify(pathToFileURL(file))}\n`).join(''))
    return batch
  })
}
