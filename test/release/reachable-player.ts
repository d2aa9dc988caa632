import { setTimeout as pause } from 'node:timers/promises'
import { newAuthenticator } from '../support/authenticator.ts'
import { openMail } from '../support/mail-programs.ts'
import { newDevice } from '../support/push-device.ts'

const ADDRESS = 'cy@example.org'

/** Makes a player with a passkey, a push subscription, an address and an invitation. Gives what their devices hold. */
export async function addReachablePlayer(anonymous, { origin, relay, pushUrl }) {
  const { token, player } = await anonymous.signUp('Cy')
  const cy = anonymous.withToken(token)

  const authenticator = await newAuthenticator()
  await cy.passkeys.add(await authenticator.create(await cy.passkeys.options(), { origin }), 'Phone')

  const device = newDevice(pushUrl)
  await cy.notifications.subscribe(device.subscription)

  await cy.mail.setAddress(ADDRESS)
  while (relay.mails.length === 0) await pause(20)
  await anonymous.mail.confirm((await openMail(relay.mails[0].raw)).link.split('#')[1])

  const di = anonymous.withToken((await anonymous.signUp('Di')).token)
  const invitation = await di.matches.create({
    game: 'kings-corners',
    players: [player.id],
    practice: { firstSeat: 1 },
  })
  return {
    player: player.id,
    passkey: authenticator.save(),
    device: device.save(),
    pushKey: (await anonymous.server()).pushKey,
    address: ADDRESS,
    invitation: invitation.id,
  }
}
