/** React asks for a snapshot often, and must get the same object until its source changes. */
export function derived<From, To>(read: () => From, derive: (from: From) => To): () => To {
  let last: { from: From; to: To } | undefined
  return () => {
    const from = read()
    if (!last || last.from !== from) last = { from, to: derive(from) }
    return last.to
  }
}
