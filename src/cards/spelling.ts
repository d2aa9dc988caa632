import { type Card, isCard, JOKER, RANKS, type Rank, SUITS, type Suit } from './card.ts'
import { quote } from './quote.ts'

export type ParsedCard = { ok: true; card: Card } | { ok: false; detail: string }

const RANK_WORDS: Record<Rank, string[]> = {
  A: ['ace'],
  2: ['two'],
  3: ['three'],
  4: ['four'],
  5: ['five'],
  6: ['six'],
  7: ['seven'],
  8: ['eight'],
  9: ['nine'],
  10: ['ten', 't', '0'],
  J: ['jack'],
  Q: ['queen'],
  K: ['king'],
}

const SUIT_WORDS: Record<Suit, string[]> = {
  C: ['c', '♣', '♧', 'club', 'clubs'],
  D: ['d', '♦', '♢', 'diamond', 'diamonds'],
  H: ['h', '♥', '♡', 'heart', 'hearts'],
  S: ['s', '♠', '♤', 'spade', 'spades'],
}

const UNICODE_ACES: Record<Suit, number> = { S: 0x1f0a1, H: 0x1f0b1, D: 0x1f0c1, C: 0x1f0d1 }

const JOKER_WORDS = ['jk', 'joker', '🃏', '🃟', '🂿']

const ranks = new Map(RANKS.flatMap((rank) => [rank.toLowerCase(), ...RANK_WORDS[rank]].map((word) => [word, rank])))
const suits = new Map(SUITS.flatMap((suit) => SUIT_WORDS[suit].map((word) => [word, suit])))

// Unicode has a knight between the jack and the queen, which this pack lacks.
const pictures = new Map(
  SUITS.flatMap((suit) =>
    RANKS.map((rank, index): [string, Card] => [
      String.fromCodePoint(UNICODE_ACES[suit] + index + (index > 10 ? 1 : 0)),
      `${rank}${suit}`,
    ]),
  ),
)

/** The suit that a letter, a symbol or a word names. */
export function suitNamed(word: string): Suit | undefined {
  return suits.get(word.replace(/\ufe0e|\ufe0f/g, '').toLowerCase())
}

/** Every way to read the text as a rank beside a suit, in either order. */
function readings(text: string): { rank: string; suit: Suit }[] {
  return [...suits].flatMap(([word, suit]) => [
    ...(text.endsWith(word) ? [{ rank: text.slice(0, -word.length).replace(/ (of )?$/, ''), suit }] : []),
    ...(text.startsWith(word) ? [{ rank: text.slice(word.length).trim(), suit }] : []),
  ])
}

/** Reads a card as people and other card APIs write it: `7h`, `T♠`, `♣4`, `🂡`, `ten of hearts`. */
export function parseCard(text: string): ParsedCard {
  if (isCard(text)) return { ok: true, card: text }
  const plain = text
    .replace(/\ufe0e|\ufe0f/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
  if (JOKER_WORDS.includes(plain)) return { ok: true, card: JOKER }
  const picture = pictures.get(plain)
  if (picture) return { ok: true, card: picture }
  for (const { rank: word, suit } of readings(plain)) {
    const rank = ranks.get(word)
    if (rank) return { ok: true, card: `${rank}${suit}` }
    if (word === '1') {
      return { ok: false, detail: `${quote(text)} could be an ace or a ten: write A${suit} or 10${suit}.` }
    }
  }
  return { ok: false, detail: `${quote(text)} is not a card: write a rank and a suit, such as 7H, 10D or QS.` }
}
