/** A reply address's tag, in hexadecimal since a local part may have its case folded. */
export interface ReplyTag {
  /** Finds the player in the directory. */
  route: string
  /** The secret that stands for one seat at one version of a match. */
  ticket: string
}

export const ROUTE_LENGTH = 12
export const TICKET_LENGTH = 18

const TAG = new RegExp(`\\+([\\da-f]{${ROUTE_LENGTH}})([\\da-f]{${TICKET_LENGTH}})@`)
const RECIPIENT_HEADER = /^(to|cc|delivered-to|x-original-to|envelope-to):/i
const HEADER_BYTES = 64 * 1024

export function replyAddress(mailbox: string, { route, ticket }: ReplyTag): string {
  return mailbox.replace('@', `+${route}${ticket}@`)
}

export function tagIn(recipients: string): ReplyTag | null {
  const [, route, ticket] = TAG.exec(recipients.toLowerCase()) ?? []
  return route && ticket ? { route, ticket } : null
}

/** A message's headers that name recipients. It parses nothing else, so the Worker can afford it. */
export function recipientHeaders(raw: Uint8Array): string {
  const [head = ''] = new TextDecoder().decode(raw.subarray(0, HEADER_BYTES)).split(/\r?\n\r?\n/, 1)
  return head
    .split(/\r?\n(?![ \t])/)
    .filter((header) => RECIPIENT_HEADER.test(header))
    .join()
}
