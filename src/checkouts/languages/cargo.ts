/** Cargo has one home for its cache and its settings, so a checkout's copy has both. */
import { dirname, posix } from 'node:path'
import { isWithin } from '../../util/paths.ts'
import { firstFolder, inHome } from './homes.ts'
import { listed, named, partsOf, TOML_PACKAGE } from './listing.ts'
import type { Store } from './tool.ts'

export const CARGO: Store = {
  into: 'cargo',
  place: () => firstFolder(process.env.CARGO_HOME ?? inHome('.cargo')),
  async entries({ store, lock, project }) {
    const crates = named(lock, TOML_PACKAGE, (name, version) => `${name}-${version}.crate`)
    const names = named(lock, TOML_PACKAGE, name => name.toLowerCase())
    const repositories = named(lock, /^source = "git\+[^"?#]*\/([^/"?#]+?)(?:\.git)?[?#]/gm, name => name.toLowerCase())
    // Cargo also reads `.cargo` in each folder above a project, and would take a list in both files twice.
    const isReadAnyway = /[/\\]\.cargo$/.test(store) && isWithin(dirname(store), project)
    const found = await Promise.all([
      listed(store, [
        'registry/index/*/config.json',
        'credentials{,.toml}',
        ...(isReadAnyway ? [] : ['config{,.toml}']),
      ]),
      listed(store, ['registry/cache/*/*'], path => crates.has(posix.basename(path))),
      listed(store, ['registry/index/*/.cache/{[12]/*,*/*/*}'], path => names.has(posix.basename(path))),
      listed(store, ['git/db/*'], path => repositories.has(partsOf(path, /([^/]+)-\w+$/).toLowerCase())),
    ])
    return found.flat()
  },
}
