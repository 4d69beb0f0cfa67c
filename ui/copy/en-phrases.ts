/** The server's notes are written for a model, and so call the reader "the person". */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^The worker waits on the person for/, 'The worker waits on you for'],
  [/^(DSH stopped .*|It starts) when the person continues/, '$1 when you continue'],
  [/waits until the person continues it or writes there/, 'waits until you continue it or write there'],
  [/waits until (?:they write|the person writes) there/, 'waits until you write there'],
  [/waits until the person opens it/, 'waits until you open it'],
  [/(until|when) the person brings/, '$1 you bring'],
  [/The person must commit/, 'You must commit'],
  [/^The person (stopped|cancelled|archived|sent)/, 'You $1'],
]

export function phrase(text: string): string {
  return PHRASES.reduce((said, rule) => said.replace(...rule), text)
}
