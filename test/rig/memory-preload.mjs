// Preloaded into a host: on SIGUSR2 it collects garbage, and prints how much memory is still in use.
process.on('SIGUSR2', async () => {
  await globalThis.gc({ type: 'major', execution: 'async', flavor: 'last-resort' })
  console.log(`memory ${JSON.stringify(process.memoryUsage())}`)
})
