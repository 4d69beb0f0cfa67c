/** Go's cache of modules has the layout of a proxy, so the person's is the first proxy of a checkout. */
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { firstFolder, inHome, settingIn } from './homes.ts'
import type { Places, Variables } from './tool.ts'

/** Go uses this list where the person has set none. */
const USUAL_PROXIES = 'https://proxy.golang.org,direct'

/** `go env -w` stores a setting in a file, and the environment overrides that. */
function setting(name: string): string | undefined {
  const { env, platform } = process
  const folders: Partial<Record<string, string>> = { win32: env.APPDATA, darwin: inHome('Library/Application Support') }
  const file = env.GOENV || join(folders[platform] ?? env.XDG_CONFIG_HOME ?? inHome('.config'), 'go/env')
  return env[name] || settingIn(file, new RegExp(`^${name}=(.+)`, 'm'))
}

export function goVariables({ caches }: Places): Variables {
  const modules = setting('GOMODCACHE') ?? join(setting('GOPATH')?.split(delimiter)[0] ?? inHome('go'), 'pkg/mod')
  const downloads = firstFolder(join(modules, 'cache/download'))
  const asProxy = downloads && pathToFileURL(downloads).href.replaceAll(',', '%2C')
  return {
    GOCACHE: join(caches, 'go'),
    // Go keeps what it knows of the checksum database under GOPATH, wherever the modules are.
    GOPATH: join(caches, 'gopath'),
    GOMODCACHE: join(caches, 'gopath/pkg/mod'),
    // Go would make its folders read-only, and the checkout could then not be removed.
    GOFLAGS: `${setting('GOFLAGS') ?? ''} -modcacherw`.trim(),
    ...(asProxy && { GOPROXY: `${asProxy},${setting('GOPROXY') ?? USUAL_PROXIES}` }),
  }
}
