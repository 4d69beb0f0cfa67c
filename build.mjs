// Builds lib/. With --check it writes nothing and fails when lib/ differs from what the source gives.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build, transformSync } from 'esbuild'

const LIB = join(import.meta.dirname, 'lib')
const common = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  charset: 'utf8',
  format: 'esm',
  outdir: 'lib',
  write: false,
}

const server = {
  entryPoints: { index: 'src/index.ts', 'files-thread': 'src/checkouts/files-thread/main.ts' },
  packages: 'external',
  platform: 'node',
  target: 'node22',
}

const client = {
  entryPoints: { client: 'ui/index.tsx' },
  external: ['react', 'react/jsx-runtime', '@deepseek-ai/dsh-client-ui-primitives'],
  loader: { '.css': 'text' },
  platform: 'browser',
  target: 'es2022',
  minify: true,
  splitting: true,
  metafile: true,
}

/** This runs in the page. A piece is run once, by the first file that needs it, and all other files share it. */
function link(require, pieces) {
  const modules = new Map()
  function take(name) {
    if (!pieces[name]) return require(name)
    if (!modules.has(name)) {
      modules.set(name, { exports: {} })
      pieces[name](modules.get(name), take, fetchPiece)
    }
    return modules.get(name).exports
  }
  async function fetchPiece(name, file) {
    Object.assign(pieces, await require.async(file))
    return take(name)
  }
  return take('./client.js')
}

/**
 * DSH's page loads a plugin as a CommonJS factory, and further files of it through `require.async`. Those cannot import
 * each other, so each file holds all of esbuild's pieces that it needs and that the page still lacks.
 */
function clientFiles({ outputFiles, metafile: { outputs } }) {
  const nameOf = path => `./${basename(path)}`
  const fileOf = path => `client.${basename(outputs[path].entryPoint).split('.')[0]}.js`
  const imported = (path, wanted) => outputs[path].imports.filter(({ kind, external }) => kind === wanted && !external)
  const needs = path => [path, ...imported(path, 'import-statement').flatMap(each => needs(each.path))]
  function pieceOf(path) {
    let { text } = outputFiles.find(file => basename(file.path) === basename(path))
    for (const later of imported(path, 'dynamic-import'))
      text = text.replaceAll(
        `import("${nameOf(later.path)}")`,
        `fetchPiece("${nameOf(later.path)}","./${fileOf(later.path)}")`,
      )
    const { code } = transformSync(text, { format: 'cjs', minify: true, charset: 'utf8' })
    return `"${nameOf(path)}"(module,require,fetchPiece){${code}}`
  }
  const table = paths => `{${[...new Set(paths)].map(pieceOf).join()}}`
  const wrapped = (chunk, body) =>
    '// Includes parts of Valibot (MIT, copyright (c) Fabian Hiller) or of jsdiff (BSD-3-Clause, copyright (c) Kevin Decker).\n' +
    `window.__ModuleLoader__.load({ id: "dsh-coordination-suite", ${chunk}factory: require => (${body}) });\n`
  const entries = Object.keys(outputs).filter(path => outputs[path].entryPoint)
  /** These pieces are on the page already, whichever file asks for the one at `path`. */
  function before(path) {
    const asks = entry => needs(entry).some(piece => imported(piece, 'dynamic-import').some(each => each.path === path))
    const [some = [], ...others] = entries.filter(asks).map(entry => [...before(entry), ...needs(entry)])
    return some.filter(piece => others.every(pieces => pieces.includes(piece)))
  }
  return entries.map(path => {
    const pieces = table(needs(path).filter(piece => !before(path).includes(piece)))
    if (path === 'lib/client.js') return ['client.js', wrapped('', `(${link})(require, ${pieces})`)]
    return [fileOf(path), wrapped(`chunk: "${fileOf(path)}", `, pieces)]
  })
}

const [ofServer, ofClient] = await Promise.all([server, client].map(half => build({ ...common, ...half })))
const files = new Map([
  ...ofServer.outputFiles.map(({ path, text }) => [basename(path), text]),
  ...clientFiles(ofClient),
])
mkdirSync(LIB, { recursive: true })
for (const name of new Set([...files.keys(), ...readdirSync(LIB)])) {
  const [path, text] = [join(LIB, name), files.get(name)]
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue
  if (process.argv.includes('--check')) {
    console.error(`lib/${name} is stale. Run "npm run build" and commit the result.`)
    process.exitCode = 1
  } else if (text === undefined) rmSync(path)
  else writeFileSync(path, text)
}
