/** DSH keeps tokens out of a command's environment. A forge's program gets back the one that is meant for its host. */
import type { Address } from './address.ts'

function hostIn(variable: string | undefined): string | undefined {
  return variable?.toLowerCase().replace(/^https?:\/\/|\/$/g, '')
}

export function tokensFor({ site }: Pick<Address, 'site'>, env: NodeJS.ProcessEnv): Record<string, string> {
  const names = [
    ...(site === 'github.com' || site.endsWith('.ghe.com') ? ['GH_TOKEN', 'GITHUB_TOKEN'] : []),
    ...(site === hostIn(env.GH_HOST) ? ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN'] : []),
    ...(site === (hostIn(env.GITLAB_HOST) ?? 'gitlab.com') ? ['GITLAB_TOKEN', 'GITLAB_ACCESS_TOKEN'] : []),
  ]
  return Object.fromEntries(names.flatMap(name => (env[name] ? [[name, env[name]]] : [])))
}
