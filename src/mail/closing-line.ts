/** The last line of every mail. Where a reply quotes without marks, this is where the quote ends. */
export const CLOSING_LINE = 'Postcard: card games by post'
