import { readFile } from 'node:fs/promises'
import * as v from 'valibot'
import { type Access, listen } from './access.ts'

const SECRET_NAME = /(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD)(?:_|$)/i
const SECRET_FIELD = /key|token|secret|passw|cookie|access|refresh|^payload$/i

const Resolved = v.optional(v.object({ value: v.string() }))
const Records = v.array(v.object({ key: v.unknown() }))

/** Only fields with a secret's name count, because a sign-in record also holds addresses and names. */
function secretsIn(value: unknown, field = ''): string[] {
  if (typeof value === 'string') return SECRET_FIELD.test(field) ? [value] : []
  if (Array.isArray(value)) return value.flatMap(item => secretsIn(item, field))
  return typeof value === 'object' ? Object.entries(value ?? {}).flatMap(([name, item]) => secretsIn(item, name)) : []
}

/**
 * Collects the values of DSH's credentials and sign-in tokens, for masking. DSH's store can resolve a name but cannot
 * list the names, so those come from its file, the providers' settings and the environment. A replaced value stays in
 * the list, since it still stands in old conversations.
 */
export function watchCredentials(access: Access, storeFile: string): () => Promise<readonly string[]> {
  const { members } = access
  const values = new Set<string>()
  let current: Promise<readonly string[]> | undefined

  async function collectNamed(): Promise<void> {
    const file = await readFile(storeFile, 'utf8').catch(() => '')
    const settings = JSON.stringify(members.find('settings.describe')?.describe() ?? [])
    const names = [
      ...[...file.matchAll(/(\w+)["']?\s*:/g), ...settings.matchAll(/"apiKeyEnv":"(\w+)"/g)].map(match => match[1]),
      ...Object.keys(process.env).filter(name => SECRET_NAME.test(name)),
    ]
    const store = members.find('credentials.resolve')
    for (const name of new Set(names)) {
      const found = name && members.checked('credentials.resolve', Resolved, await store?.resolve(name))
      if (found) values.add(found.value)
    }
  }

  async function collectRecords(): Promise<void> {
    const store = members.find('credentials.readRecord') && members.find('credentials.listRecords')
    for (const { key } of members.checked('credentials.listRecords', Records, (await store?.listRecords()) ?? [])) {
      for (const secret of secretsIn(await store?.readRecord(key))) values.add(secret)
    }
  }

  const forget = (): void => {
    current = undefined
  }
  listen(access, 'credentials/reference-updated', forget)
  listen(access, 'credentials/record-updated', forget)
  listen(access, 'settings/document-updated', forget)
  return () =>
    (current ??= Promise.all([collectNamed(), collectRecords()]).then(
      () => [...values],
      (error: unknown) => {
        forget()
        throw error
      },
    ))
}
