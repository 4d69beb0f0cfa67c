/**
 * An environment can hold settings for git, in numbered variables. DSH takes `GIT_CONFIG_KEY_0` for a secret and strips
 * it, but leaves `GIT_CONFIG_COUNT`, and git then refuses to start.
 */

/** A key that holds an address with a login may well be a secret, so a key that means nothing takes its place. */
const WITH_LOGIN = /:\/\/[^/]*@/

/** Gives the variables that a command needs back. */
export function strippedGitSettings(environment: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(
    Object.entries(environment)
      .filter(([name]) => /^GIT_CONFIG_KEY_\d+$/.test(name))
      .map(([name, key = '']) => [name, WITH_LOGIN.test(key) ? 'dsh.withheld' : key]),
  )
}
