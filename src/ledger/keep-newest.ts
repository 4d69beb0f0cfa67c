/** Drops all but the newest `count` of the records for which `timeOf` gives a time. The others are never dropped. */
export function keepNewest<T>(records: T[], count: number, timeOf: (record: T) => number | undefined): T[] {
  if (records.length <= count) return records
  const dated = records.filter(record => timeOf(record) !== undefined)
  const dropped = new Set(dated.sort((a, b) => (timeOf(a) ?? 0) - (timeOf(b) ?? 0)).slice(0, -count))
  return records.filter(record => !dropped.has(record))
}
