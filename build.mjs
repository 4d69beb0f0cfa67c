// Builds lib/. With --check it writes nothing and fails when lib/ differs from what the source gives.
import { existsSync, readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { build } from 'esbuild'

const check = process.argv.includes('--check')
const common = { absWorkingDir: import.meta.dirname, bundle: true, charset: 'utf8', write: !check }

const server = {
  entryPoints: { index: 'src/index.ts', 'files-thread': 'src/checkouts/files-thread/main.ts' },
  outdir: 'lib',
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node22',
}

// DSH's page loads a plugin as a CommonJS factory, and provides the externals through its `require`.
const client = {
  entryPoints: ['ui/index.tsx'],
  outfile: 'lib/client.js',
  external: ['react', 'react/jsx-runtime', '@deepseek-ai/dsh-client-ui-primitives'],
  loader: { '.css': 'text' },
  platform: 'browser',
  format: 'cjs',
  target: 'es2022',
  minify: true,
  banner: {
    js:
      '// Includes parts of Valibot, copyright (c) Fabian Hiller, under the MIT licence.\n' +
      'window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory(require) {\nconst module = { exports: {} };',
  },
  footer: { js: 'return module.exports;\n} });' },
}

const results = await Promise.all([server, client].map(half => build({ ...common, ...half })))
for (const { path, text } of results.flatMap(({ outputFiles = [] }) => outputFiles)) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue
  console.error(`${relative(import.meta.dirname, path)} is stale. Run "npm run build" and commit the result.`)
  process.exitCode = 1
}
