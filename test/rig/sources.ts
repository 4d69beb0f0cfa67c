// Sources of packages on loopback, for the tools other than Node's. Each has the package `units`, which knows 42.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { globSync, readFileSync, realpathSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { folderUntilExit } from './install.ts'
import { put } from './rig.ts'
import { ensureTool, ensureWheels } from './tools.mjs'

type Files = Record<string, string | Buffer>

const digest = (algorithm: string, data: string | Buffer) => createHash(algorithm).update(data).digest('hex')

/** Gives the source's address, and the packages that were downloaded from it. */
async function serve(filesAt: (url: string) => Files) {
  const downloads: string[] = []
  const server = createServer((request, response) => {
    const path = request.url.slice(1)
    if (!Object.hasOwn(files, path)) return response.writeHead(404).end()
    const isPackage = /\.(?:whl|crate|zip|jar)$/.test(path)
    if (isPackage && request.method === 'GET') downloads.push(path)
    response.setHeader('content-type', path.endsWith('/') ? 'text/html' : 'application/octet-stream')
    if (isPackage) response.setHeader('cache-control', 'max-age=365000000, immutable, public')
    response.end(files[path])
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${(server.address() as any).port}/`
  const files = filesAt(url)
  return { url, downloads }
}

/** Runs a line in a new folder with these files, and gives the file `packed` that it makes beside that folder. */
function pack(files: Record<string, string>, line: string) {
  const top = folderUntilExit('package')
  for (const [name, text] of Object.entries(files)) put(join(top, 'files', name), text)
  execFileSync('sh', ['-c', line], { cwd: join(top, 'files') })
  return readFileSync(join(top, 'packed'))
}

const ZIP = `python3 -c '
import pathlib, zipfile
with zipfile.ZipFile("../packed", "w") as packed:
    for file in sorted(pathlib.Path().rglob("*")):
        if file.is_file(): packed.write(file)'`

export function pythonIndex() {
  const info = 'units-1.0.dist-info'
  const contents = {
    'units.py': 'ANSWER = 42\n',
    [`${info}/METADATA`]: 'Metadata-Version: 2.1\nName: units\nVersion: 1.0\n',
    [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    [`${info}/RECORD`]: `units.py,,\n${info}/METADATA,,\n${info}/WHEEL,,\n${info}/RECORD,,\n`,
  }
  const folder = ensureWheels()
  const wheels: [string, Buffer][] = [
    ['units-1.0-py3-none-any.whl', pack(contents, ZIP)],
    ...globSync('*.whl', { cwd: folder }).map((name): [string, Buffer] => [name, readFileSync(join(folder, name))]),
  ]
  const pages = wheels.map(([name, wheel]) => [
    `simple/${name.split('-')[0].toLowerCase().replaceAll('_', '-')}/`,
    `<!DOCTYPE html><a href="/${name}#sha256=${digest('sha256', wheel)}">${name}</a>`,
  ])
  return serve(() => Object.fromEntries([...wheels, ...pages]))
}

export function crateRegistry() {
  const contents = {
    'units-1.0.0/Cargo.toml': '[package]\nname = "units"\nversion = "1.0.0"\nedition = "2021"\n',
    'units-1.0.0/src/lib.rs': 'pub const ANSWER: &str = "42";\n',
  }
  const crate = pack(contents, 'tar -czf ../packed units-1.0.0')
  const release = { name: 'units', vers: '1.0.0', deps: [], features: {}, cksum: digest('sha256', crate) }
  return serve(url => ({
    'config.json': JSON.stringify({ dl: `${url}{crate}-{version}.crate` }),
    'un/it/units': JSON.stringify(release),
    'units-1.0.0.crate': crate,
  }))
}

export function goProxy() {
  const [module, manifest] = ['example.test/units', 'module example.test/units\n']
  const contents = {
    [`${module}@v1.0.0/go.mod`]: manifest,
    [`${module}@v1.0.0/units.go`]: 'package units\n\nconst Answer = "42"\n',
  }
  return serve(() => ({
    [`${module}/@v/list`]: 'v1.0.0\n',
    [`${module}/@v/v1.0.0.info`]: '{"Version":"v1.0.0"}',
    [`${module}/@v/v1.0.0.mod`]: manifest,
    [`${module}/@v/v1.0.0.zip`]: pack(contents, ZIP),
  }))
}

export const coordinates = (name: string, group = 'example', version = '1.0') =>
  `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`

/** Maven compiles and tests through plugins, which no source here has. So `units` is also a plugin, and tests itself. */
export function mavenRepository() {
  const programs = ensureTool('maven')
  const libraries = join(realpathSync(join(programs, 'mvn')), '../../lib/*')
  const contents = {
    'Units.java': `public class Units {
      public static void main(String[] none) {
        try { if (new java.util.Scanner(new java.io.File("answer")).nextInt() == 42) return; } catch (Exception missing) {}
        throw new IllegalStateException("The answer is wrong.");
      }
    }`,
    'Goal.java':
      'public class Goal extends org.apache.maven.plugin.AbstractMojo { public void execute() { Units.main(null); } }',
    'META-INF/maven/plugin.xml': `<plugin>${coordinates('units')}<goalPrefix>units</goalPrefix><mojos><mojo>
      <goal>test</goal><phase>test</phase><implementation>Goal</implementation><language>java</language>
      <instantiationStrategy>per-lookup</instantiationStrategy></mojo></mojos></plugin>`,
  }
  const jar = pack(contents, `'${programs}/javac' -cp '${libraries}' *.java && ${ZIP}`)
  const pom = (...named: [string, string?, string?]) =>
    `<project><modelVersion>4.0.0</modelVersion>${coordinates(...named)}</project>`
  const files = {
    'example/units/1.0/units-1.0.jar': jar,
    'example/units/1.0/units-1.0.pom': pom('units'),
    // Maven 3.8 gives every plugin this library.
    'org/codehaus/plexus/plexus-utils/1.1/plexus-utils-1.1.jar': pack({ empty: '' }, ZIP),
    'org/codehaus/plexus/plexus-utils/1.1/plexus-utils-1.1.pom': pom('plexus-utils', 'org.codehaus.plexus', '1.1'),
  }
  const sums = Object.entries(files).map(([path, data]) => [`${path}.sha1`, digest('sha1', data)])
  return serve(() => ({ ...files, ...Object.fromEntries(sums) }))
}
