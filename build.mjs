// Builds lib/. With --check it writes nothing and fails when lib/ differs from what the source gives.
import { existsSync, readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { build } from 'esbuild'

const check = process.argv.includes('--check')

const { outputFiles = [] } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['src/index.ts'],
  outfile: 'lib/index.js',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node22',
  charset: 'utf8',
  write: !check,
})

for (const { path, text } of outputFiles) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue
  console.error(`${relative(import.meta.dirname, path)} is stale. Run "npm run build" and commit the result.`)
  process.exitCode = 1
}
