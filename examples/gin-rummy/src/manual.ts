export const MANUAL = `# Gin Rummy

A game for two. Draw and discard until nearly all of your ten cards make melds, and then knock. The first to 100
points wins.

A **meld** is three or four cards of one rank, such as \`7C 7D 7S\`, or three or more in a row in one suit, such as
\`9H 10H JH\`. Aces are low, and a card can be in only one meld. Your other cards are **deadwood**: an ace counts 1, a
face card 10, and the rest their numbers.

## The deal

Each seat gets ten cards. One more, the **upcard**, begins the discard pile, and the rest are the stock.

The seat that did not deal may take the upcard or pass, and then the dealer may. Whoever takes it goes on to discard.
If both pass, the first seat is given the top card of the stock, and discards.

## Your turn

Draw from the stock or take the top discard. Then discard, or knock. A card that you have just taken must stay in your
hand for this turn.

| Notation | JSON | What it does |
| --- | --- | --- |
| \`pass\` | \`{"type":"pass"}\` | Turns down the upcard. |
| \`draw\` | \`{"type":"draw"}\` | Draws from the stock. You see the card before you go on. |
| \`take\` | \`{"type":"take"}\` | Takes the top discard. The rest of the turn can go with it: \`take, discard KS\`. |
| \`discard KS\` | \`{"type":"discard","card":"KS"}\` | Discards, and ends your turn. |
| \`knock KS\` | \`{"type":"knock","card":"KS"}\` | Discards, and ends the deal. |
| \`meld 7C 7D 7S\` | \`{"type":"meld","cards":["7C","7D","7S"]}\` | Lays a meld of your own choice, just before you knock. |

## Knocking

You may knock if your discard leaves you 10 or less in deadwood. With none at all, you have **gin**.

\`knock\` is all that you need, since it makes the melds that leave you least deadwood. To choose them yourself, lay
them first: \`meld 7C 7D 7S, knock KS\`. They lie face down until the knock, which you must then make in this turn. A
meld that would leave you unable to knock is refused.

Then both hands are shown. The other seat melds what it can and, unless you have gin, **lays off** cards that extend
your melds. That is done for it at once, in the way that leaves it least deadwood.

## Scoring

| How the deal ends | Who scores | Points |
| --- | --- | --- |
| The knocker has less deadwood | the knocker | the difference |
| Gin | the knocker | 25, and all the other seat's deadwood |
| **Undercut**: the other seat has as little, or less | the other seat | 25, and the difference |
| **Dead**: someone discards with two cards left in the stock | nobody | |

The loser deals next, or the same dealer after a dead deal.

The seat that reaches 100 wins the match, and gets a bonus of 100, or 200 if the other has won no deal. Each seat also
gets 25 for every deal that it won.

## Options

| Option | Default | Meaning |
| --- | --- | --- |
| \`target\` | 100 | The points that win the match, from 1 to 500. |
| \`maxDeals\` | 25 | The most deals, dead ones included, from 1 to 100. |
| \`knockLimit\` | 10 | The most deadwood for a knock, from 0 to 10. With 0, only gin ends a deal. |
| \`ginBonus\` | 25 | From 0 to 50. Older books give 20. |
| \`undercutBonus\` | 25 | From 0 to 50. Older books give 10. |

## Rulings

- The bonuses at the end set the margin, and never change who has won.
- If nobody has reached the target after \`maxDeals\`, more points win, equal points draw, and there are no bonuses.
- A deal is also dead after 100 turns, which happens only if both seats keep taking discards.
- Gin always takes a discard: there is no bonus for melding all eleven cards.
- A meld that you have laid takes no more cards of yours.
- Nobody has to remember what was face up. The table lists the discards, and shows the cards that each seat has taken.

## The table

| Field | Meaning |
| --- | --- |
| \`deal\` | Which deal this is, from 1. |
| \`dealer\` | The dealer's seat. |
| \`phase\` | What the seat to move decides: \`upcard\`, \`draw\` or \`discard\`. It is \`over\` once the deal is. |
| \`stock\` | How many cards are face down. |
| \`discards\` | The discard pile, bottom first. |
| \`justTaken\` | The card taken from the discard pile in this turn, or null. |
| \`hands\` | For each seat, the \`size\` of its hand, and the cards \`known\` to be in it. |
| \`scores\` | For each seat, its \`points\`, \`dealsWon\` and final \`bonus\`. |
| \`showdown\` | Both hands and the score, once a knock has ended the deal. Otherwise null. |

A seat's private view has the melds that it has \`laid\` face down.
`
