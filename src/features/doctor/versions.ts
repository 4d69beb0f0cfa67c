import { readFileSync, realpathSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import * as v from 'valibot'
import { PLUGIN_NAME } from '../../protocol/names.ts'

const Manifest = v.pipe(v.string(), v.parseJson(), v.object({ name: v.string(), version: v.string() }))

/** Gives the version of the package that holds `file`. The name is checked, because another program can start DSH. */
function versionOf(name: string, file: string): string {
  try {
    const path = findPackageJSON(pathToFileURL(realpathSync(file)))
    const manifest = v.parse(Manifest, path && readFileSync(path, 'utf8'))
    return manifest.name === name ? manifest.version : 'unknown'
  } catch {
    return 'unknown'
  }
}

export function hostVersion(): string {
  return versionOf('@deepseek-ai/dsh', process.argv[1] ?? '')
}

export function versions(): string {
  return [
    `${PLUGIN_NAME} ${versionOf(PLUGIN_NAME, fileURLToPath(import.meta.url))}`,
    `DSH ${hostVersion()}`,
    `Node ${process.versions.node}`,
    `${process.platform} ${process.arch}`,
  ].join(', ')
}
