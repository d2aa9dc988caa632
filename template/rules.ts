/** Markdown. The web table, the API, the terminal and /docs all show it. */
export const RULES = `# My Game

This is German Whist, for two. First you play for better cards, and then you play those for points.

Each player is dealt a hand. The top card of the rest is turned up: it is the first prize, and its suit is trumps.

- One player leads any card, and the other must follow suit if they can. Aces are high.
- The higher trump wins the trick, or else the higher card of the suit that was led. The winner leads next.
- While there is a prize, the winner takes it, and the loser takes the card under it, unseen. A poor prize is worth losing.
- Once the prizes are gone, each trick scores a point. Most points win.

| Notation | JSON | Move |
| --- | --- | --- |
| \`play QH\` | \`{"type":"play","card":"QH"}\` | Play a card to the trick. |

| Option | Meaning |
| --- | --- |
| \`handSize\` | The cards in each hand. With fewer than 13, the lowest ranks are left out of the pack. |

## The table

| Field | Meaning |
| --- | --- |
| \`trumps\` | The suit that beats the others. |
| \`stock\` | How many cards lie under the prize. |
| \`prize\` | The card that this trick's winner takes, or null. |
| \`led\` | The card that was led to this trick, or null. |
| \`lastTrick\` | The two cards of the trick before. |
| \`points\` | Each seat's points. |
`
