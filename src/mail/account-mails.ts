import { isolate } from '../protocol/wording.ts'
import { bigCode, button, paragraph, smallPrint } from './blocks.ts'
import type { Content } from './layout.ts'

/** The player whom a mail is about, and the server. */
export interface Holder {
  name: string
  origin: string
}

function player({ name, origin }: Holder): string {
  return `the player “${isolate(name)}” at ${new URL(origin).host}`
}

/** A stranger can have this sent to any address, so the name that they chose stays out of the subject. */
export function confirmationMail(holder: Holder, url: string): Content {
  return {
    subject: 'Confirm your address for Postcard',
    heading: 'Is this you?',
    blocks: [
      paragraph(
        `This address was given for ${player(holder)}. Confirm it to hear when it is your turn, and to sign in by mail.`,
      ),
      button('Confirm this address', url),
      smallPrint('The link works once, for a day. If that player is not you, do nothing, and you will hear no more.'),
    ],
  }
}

export function signInMail(holder: Holder, { code, url }: { code: string; url: string }): Content {
  return {
    subject: 'Your code to sign in to Postcard',
    heading: 'Sign in',
    blocks: [
      paragraph(`To sign in as ${player(holder)}, enter this code, or follow the link.`),
      bigCode(code),
      button('Sign in', url),
      smallPrint(
        'It works once, for an hour, and no other is mailed while it still works. Give it to nobody. If you did not ask for it, do nothing.',
      ),
    ],
  }
}

export function replacedMail(holder: Holder): Content {
  return {
    subject: 'Your address for Postcard has changed',
    heading: 'A new address',
    blocks: [
      paragraph(`Mail for ${player(holder)} now goes to another address. This one can no longer sign in or move.`),
      paragraph(
        'If you did not change it, open Settings on a device that is signed in, put your address back, and sign out the devices that you do not know.',
      ),
      button('Open Settings', `${holder.origin}/settings`),
    ],
  }
}

export function testMail(holder: Holder): Content {
  return {
    subject: 'A test from Postcard',
    heading: 'Mail works',
    blocks: [paragraph(`This is the test that was asked for by ${player(holder)}.`)],
  }
}
