import { readFile } from 'node:fs/promises'
import type { Dialect } from './dialect.ts'
import type { Context } from './services.ts'

const SECRET_NAME = /(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD)(?:_|$)/i

/**
 * The values of the host's credentials. Its store can resolve a name but not list them, so the names
 * come from its file, from the providers' settings and from the environment. A replaced value is kept,
 * since it still stands in old conversations.
 */
export function watchCredentials(ctx: Context, dialect: Dialect): () => Promise<readonly string[]> {
  const values = new Set<string>()
  let current: Promise<readonly string[]> | undefined

  async function collect(): Promise<readonly string[]> {
    const file = await readFile(ctx.dshHomePath('.credentials.yaml'), 'utf8').catch(() => '')
    const settings = JSON.stringify(
      ctx
        .get('settings')
        ?.describe()
        .map(section => section.value) ?? [],
    )
    const names = [
      ...[...file.matchAll(/(\w+)["']?\s*:/g), ...settings.matchAll(/"apiKeyEnv":"(\w+)"/g)].map(match => match[1]),
      ...Object.keys(process.env).filter(name => SECRET_NAME.test(name)),
    ]
    for (const name of new Set(names)) {
      const found = name && (await ctx.get('credentials')?.resolve(name))
      if (found) values.add(found.value)
    }
    return [...values]
  }

  const forget = (): void => {
    current = undefined
  }
  dialect.onCredentialsChanged(forget)
  return () =>
    (current ??= collect().catch((error: unknown) => {
      forget()
      throw error
    }))
}
