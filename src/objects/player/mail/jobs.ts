import type { Answer } from '../../../mail/match-mails.ts'
import type { NewDelivery } from '../../../notifications/channel.ts'
import type { Message } from '../../../notifications/endpoint.ts'
import type { Notice } from '../../../notifications/notices.ts'
import type { TournamentNotice } from '../../../notifications/tournament-notices.ts'

/** The time whose endings a digest tells of. It is fixed as the digest is queued, so a held one does not overlap the next. */
export interface DigestPeriod {
  since: number
  until: number
}

/** A mail that no change to a match has set off. Like a notice, it is worded when it is sent. */
export type MailJob =
  | { kind: 'confirm' | 'replaced' | 'test' }
  | { kind: 'sign-in'; askedAt: number }
  | { kind: 'tournament'; notice: TournamentNotice }
  | ({ kind: 'digest' } & DigestPeriod)
  /** `after` is the event after which its news begins, if not the player's last move. */
  | { kind: 'answer'; match: string; answer: Answer; after: number | null }

/** These take a match's place in the queue. Mail about the account is never held, nor counted. */
export const GROUP = { account: 'account', digest: 'digest' } as const

export function messageOf(job: MailJob): Message {
  return { body: JSON.stringify(job), headers: {} }
}

export function jobOf({ body }: Message): MailJob | Notice {
  return JSON.parse(body)
}

/** A later job of the same kind replaces one that still waits. Mail keeps no log, so its `type` is never shown. */
export function deliveryOfJob(job: MailJob): NewDelivery {
  return { type: 'webhook.test', seq: null, topic: job.kind, message: messageOf(job) }
}
