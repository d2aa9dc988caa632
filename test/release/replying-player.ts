import { setTimeout as pause } from 'node:timers/promises'
import { openMail } from '../support/mail-programs.ts'

const ADDRESS = 'ed@example.org'

/** Makes a player who plays by mail, and has yet to answer the mail of their turn. Gives its reply address. */
export async function addReplyingPlayer(anonymous, relay) {
  const mailNumber = async (index) => {
    const own = () => relay.mails.filter(({ to }) => to === ADDRESS)[index]
    while (!own()) await pause(20)
    return openMail(own().raw)
  }
  const { token } = await anonymous.signUp('Ed')
  const ed = anonymous.withToken(token)
  await ed.mail.setAddress(ADDRESS)
  await anonymous.mail.confirm((await mailNumber(0)).link.split('#')[1])
  await ed.notifications.update({ playByMail: true })
  const { id, invite } = await ed.matches.create({
    game: 'kings-corners',
    clock: { turnSeconds: null },
    practice: { seed: 'replies', firstSeat: 0 },
  })
  await anonymous.withToken((await anonymous.signUp('Flo')).token).matches.join(id, { invite: invite.code })
  return { token, match: id, replyTo: (await mailNumber(1)).replyTo }
}
