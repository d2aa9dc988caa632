const UNSAFE = /(?!\n)[\p{Cc}\u202d\u202e]/gu
const CARD = /(?<![\w-])(?:10|[2-9AJQK])[CDHS](?![\w-])/g
const CODES = { bold: '1', dim: '2', redCard: '31;107', blackCard: '30;107' } as const

function hasColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  if (NO_COLOR) return false
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb'
}

/** Whatever a server or a file says goes through here, so that it cannot steer the terminal. */
export function safe(text: string): string {
  return text.replace(UNSAFE, '\ufffd')
}

export function styled(style: keyof typeof CODES, text: string): string {
  return hasColour() ? `\u001b[${CODES[style]}m${text}\u001b[0m` : text
}

/** Makes text safe, and colours its cards. */
export function paint(text: string): string {
  return safe(text).replace(CARD, (card) => styled(/[DH]$/.test(card) ? 'redCard' : 'blackCard', card))
}

/** JSON escapes only the lower control characters by itself. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** The line that takes a shell to this relative path, if it is not there already. */
export function cdTo(path: string): string[] {
  if (path === '') return []
  return [`cd ${/^[\w./\\-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`}`]
}
