import { networkInterfaces } from 'node:os'
import type { ServerInfo } from '../../client/index.ts'
import { readAddress } from '../../protocol/networks.ts'
import { ask } from './ask.ts'
import { ok, unchecked, type Verdict, wrong } from './finding.ts'
import { isThisMachine, TOO_OLD } from './front-door.ts'

// RFC 5737 keeps this for documents, so nobody has it. It is only ever a header's value.
const NOBODYS = '203.0.113.7'
const ALL_AS_ONE = 'So all visitors share one address’s limits, sign-ups included.'

function isOwn(address: string): boolean {
  return Object.values(networkInterfaces()).some((each) => each?.some((own) => own.address === address))
}

/** Claims another's address, and sees whom the server takes the caller for. */
export async function checkClientAddress(origin: string, isFront: boolean): Promise<Verdict> {
  if (!isFront) return unchecked('No proxy shows itself at this address.', 'Check the address that players use.')
  const { text } = await ask(`${origin}/v1/server`, { headers: { 'x-forwarded-for': NOBODYS } })
  const { clientAddress: seen }: ServerInfo = JSON.parse(text)
  if (seen === undefined) return TOO_OLD
  if (seen === NOBODYS)
    return wrong(
      `The proxy forwards no client address. ${ALL_AS_ONE} And anyone can claim another.`,
      'Have it set X-Forwarded-For. In nginx: proxy_set_header X-Forwarded-For $remote_addr;',
    )
  const range = readAddress(seen ?? '')?.range()
  const isCaller = seen !== null && isOwn(seen) && (range !== 'loopback' || isThisMachine(origin))
  if (!isCaller && range !== 'unicast')
    return wrong(
      `The server takes you for ${seen ?? 'nobody'}, which looks like a proxy’s address. ${ALL_AS_ONE}`,
      'Have the proxy set X-Forwarded-For, and name its address in TRUSTED_PROXIES. If that address is your own router’s, run this from outside its network.',
    )
  if (range === 'loopback')
    return unchecked(
      'You cannot claim another’s address, but from here yours is the proxy’s too.',
      'Run this on another machine.',
    )
  return ok(`The server takes you for ${seen}. If that is not you but a CDN, see CLIENT_ADDRESS_HEADER.`)
}
