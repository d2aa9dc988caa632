import { Postcard } from '../../src/client/index.ts'
import { serve } from '../e2e/support/server.ts'
import { FIXED_DEAL } from './match-support.ts'
import { newPlayer } from './support.ts'

export const SECRET = 'a secret/with#odd%20signs'
export const RUDE = '<img src=x onerror=alert(1)>'
export const SMALL_PHONE = { width: 360, height: 640 }

/** A server with an operator, where Ada is to move against a player whose name and chat look like markup. */
export async function openClub() {
  const server = await serve({ flags: ['--no-rate-limits'], env: { POSTCARD_OPERATOR_SECRET: SECRET } })
  const { admin } = new Postcard({ url: server.url, token: SECRET })
  const ada = await newPlayer(server, 'Ada')
  const rude = await newPlayer(server, RUDE)
  const match = await ada.client.matches.create({ ...FIXED_DEAL, clock: { turnSeconds: 300 } })
  await rude.client.matches.join(match.id, { invite: match.invite.code })
  await rude.client.matches.say(match.id, '<b>You play like a turnip</b>')
  return { server, admin, ada, rude, match }
}
