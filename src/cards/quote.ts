const LONGEST = 40

/** A piece of what someone typed, cut short and without the characters that could steer a terminal. */
export function excerpt(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ').trim().replace(/\p{C}/gu, '?')]
  return characters.slice(0, LONGEST).join('') + (characters.length > LONGEST ? '…' : '')
}

export function quote(text: string): string {
  return `"${excerpt(text)}"`
}
