/** Gives the edges of one cycle in a graph, or none if it has no cycle. */
export function cycleAmong<Edge extends { readonly from: string; readonly to: string }>(
  edges: readonly Edge[],
): Edge[] {
  const [leaving, cleared] = [Map.groupBy(edges, ({ from }) => from), new Set<string>()]
  function walk(node: string, path: readonly Edge[]): Edge[] {
    const start = path.findIndex(({ from }) => from === node)
    if (start >= 0) return path.slice(start)
    for (const edge of cleared.has(node) ? [] : (leaving.get(node) ?? [])) {
      const cycle = walk(edge.to, [...path, edge])
      if (cycle.length > 0) return cycle
    }
    cleared.add(node)
    return []
  }
  return [...leaving.keys()].map(node => walk(node, [])).find(cycle => cycle.length > 0) ?? []
}
