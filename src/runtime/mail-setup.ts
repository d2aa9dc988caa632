import type { NamedAddress, Relay } from '../protocol/mail-settings.ts'
import { settingsOf } from './settings.ts'

export interface MailSetup {
  relay: Relay
  from: NamedAddress
  origin: string
  /** Null where mail cannot be answered. */
  replyMailbox: string | null
}

/** Null on a server that sends no mail. */
export function mailSetupOf(env: object): MailSetup | null {
  const { SMTP_URL: relay, MAIL_FROM: from, PUBLIC_URL, MAIL_REPLY_ADDRESS } = settingsOf(env)
  if (!relay || !from || !PUBLIC_URL) return null
  return { relay, from, origin: new URL(PUBLIC_URL).origin, replyMailbox: MAIL_REPLY_ADDRESS ?? null }
}
