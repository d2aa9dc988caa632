import { once } from 'node:events'
import { createServer, isIPv6 } from 'node:net'
import { CommandError, errorCode } from '../command-error.ts'

/**
 * Listens for a moment, since Node names the cause of a failure and workerd prints a stack.
 * Gives the IP address that `host` stands for.
 */
export async function checkAddress(host: string, port: number): Promise<string> {
  // Node would take an empty host, as from an unset shell variable, to mean every interface.
  if (host === '') throw new CommandError('--host is empty. Give an address, such as 127.0.0.1.')
  const probe = createServer((socket) => socket.destroy())
  try {
    await once(probe.listen(port, host), 'listening')
  } catch (error) {
    throw new CommandError(explain(errorCode(error), host, port))
  }
  const bound = probe.address()
  await once(probe.close(), 'close')
  return bound !== null && typeof bound === 'object' ? bound.address : host
}

export function hostAndPort(address: string, port: number): string {
  return isIPv6(address) ? `[${address}]:${port}` : `${address}:${port}`
}

/** Where this machine reaches a server that listens on `address`. */
export function localAddress(address: string): string {
  return { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address
}

function explain(code: string | null, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} on ${host} is in use. Stop what is using it, or choose another with --port.`
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023 with --port.`
  return `Cannot listen on ${host} (${code}). Give --host an address of this machine.`
}
