// Runs in the page before DSH does. It changes DSH's page as this plugin sees it, and leaves DSH's own parts alone.
// `window.pageChanges` has `later`, and lists of members to make `missing` or `strange`, and of those that `throw`.
{
  const { later = false, missing = [], strange = [], throws = [] } = window.pageChanges
  const changed = [...missing, ...strange, ...throws]

  const withMembers = (target, members) =>
    new Proxy(target, { get: (_, name) => (Object.hasOwn(members, name) ? members[name] : target[name]) })

  /** `value`, with the changes that are listed for `path` and for what lies under it. */
  function alter(path, value) {
    if (missing.includes(path)) return undefined
    if (strange.includes(path)) return () => 'Something else'
    if (throws.includes(path)) {
      return () => {
        throw new Error(`Scripted fault in ${path}`)
      }
    }
    if (!changed.some(member => member.startsWith(`${path}.`))) return value
    if (typeof value === 'function') return (...args) => alter(path, value(...args))
    return new Proxy(
      {},
      {
        has: (_, name) => name in value,
        get(_, name) {
          if (typeof name === 'symbol') return value[name]
          const member = value[name]
          const isMethod = typeof member === 'function' && !path.startsWith('primitives')
          return alter(`${path}.${name}`, isMethod ? member.bind(value) : member)
        },
      },
    )
  }

  const mapped = (source, change) => ({
    subscribe: listener => source.subscribe(listener),
    getSnapshot: () => change(source.getSnapshot()),
  })

  /** What is described for releases after 0.2.1-rc.2. */
  const LATER = {
    uiSession: ({ sessionStatus }) => ({
      pendingInteractions: mapped(
        sessionStatus,
        all =>
          new Map([...all].flatMap(([id, each]) => (each.pendingInteraction ? [[id, each.pendingInteraction]] : []))),
      ),
      get sessionStatus() {
        throw new Error('cannot get property "uiSession.sessionStatus" without inject')
      },
    }),
    workspaces: ({ list }) => ({
      list: mapped(list, ({ items, ...rest }) => ({
        ...rest,
        items: items.map(({ path, ...item }) => ({ ...item, environments: [{ path }] })),
      })),
    }),
    slots: (slots, { createElement }) =>
      withMembers(slots, {
        register: (place, Item) =>
          slots.register(place, place.id ? props => createElement('div', null, createElement(Item, props)) : Item),
      }),
  }

  function scopeOf(ctx, react) {
    function service(name) {
      const found = later && LATER[name] ? LATER[name](ctx[name], react) : ctx[name]
      if (name !== 'slots') return alter(name, found)
      const inject = (slot, register) => found.inject(missing.includes(slot) ? `${slot}.gone` : slot, register)
      return withMembers(found, { inject })
    }
    const own = {
      effect: start => ctx.effect(start),
      on: (event, listener) => ctx.on(event, listener),
      inject: (names, start) =>
        ctx.inject(
          names.map(name => (missing.includes(name) ? `${name}Gone` : name)),
          scope => start(scopeOf(scope, react)),
        ),
    }
    return new Proxy(own, { get: (_, name) => own[name] ?? service(name) })
  }

  const changedFactory = factory => require => {
    const altered = id => (id.endsWith('ui-primitives') ? alter('primitives', require(id)) : require(id))
    const plugin = factory(Object.assign(altered, require))
    return { apply: ctx => plugin.apply(scopeOf(ctx, require('react'))) }
  }

  let loader
  const load = entry =>
    loader.load(
      entry.id === 'dsh-coordination-suite' && !entry.chunk
        ? { ...entry, factory: changedFactory(entry.factory) }
        : entry,
    )
  Object.defineProperty(window, '__ModuleLoader__', {
    set(value) {
      loader = value
    },
    get: () => loader && withMembers(loader, { load }),
  })
}
