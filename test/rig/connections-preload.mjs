// Preloaded into a host: appends each address that it connects or sends to, or looks up, to CONNECTIONS_FILE.
import dgram from 'node:dgram'
import dns from 'node:dns'
import { appendFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import net from 'node:net'

function watch(object, method, describe) {
  const original = object[method]
  object[method] = function (...args) {
    appendFileSync(process.env.CONNECTIONS_FILE, `${describe(...args.flat())}\n`)
    return original.apply(this, args)
  }
}

watch(net.Socket.prototype, 'connect', (to, host) =>
  typeof to === 'object' ? (to.path ?? `${to.host}:${to.port}`) : `${host}:${to}`,
)
watch(dgram.Socket.prototype, 'send', () => 'a datagram')
for (const resolver of [dns, dns.promises]) watch(resolver, 'lookup', name => `lookup ${name}`)
syncBuiltinESMExports()
