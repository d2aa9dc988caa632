/** Each card with a key of its own, since a pack may hold it twice. The first copy's key is the card's code. */
export function keyed<Card extends string>(cards: Card[]): { card: Card; key: string }[] {
  const seen = new Map<string, number>()
  return cards.map((card) => {
    const earlier = seen.get(card) ?? 0
    seen.set(card, earlier + 1)
    return { card, key: earlier > 0 ? `${card}.${earlier}` : card }
  })
}
