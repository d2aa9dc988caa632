/** For a search for a card or a short word, which a random id now and then spells. */
export const withoutIds = (text) => text.replace(/\b[mpt]_[\w-]{43}/g, '')
