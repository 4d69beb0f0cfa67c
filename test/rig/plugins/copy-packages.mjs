// A plugin for DSH's single executable. It copies DSH's packages to `target`, and then ends the process.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** This folder exists only inside the executable, where Node's own `cp` cannot reach. */
const PACKAGES = '/snapshot/node'

export function apply(_ctx, { target }) {
  const paths = ['']
  for (const path of paths) {
    const source = join(PACKAGES, path)
    if (statSync(source).isDirectory()) {
      mkdirSync(join(target, path))
      paths.push(...readdirSync(source).map(name => join(path, name)))
    } else {
      writeFileSync(join(target, path), readFileSync(source))
    }
  }
  process.exit(0)
}
