// The league's rules, as plain functions of its players and their matches.

const POINTS = { won: 2, drawn: 1, lost: 0 }

/** Every two players, once. A pair is in the order of its ids, so it stays the same when the list of players changes. */
export function pairsOf(players) {
  const ids = [...new Set(players)].sort()
  return ids.flatMap((first, index) => ids.slice(index + 1).map((second) => [first, second]))
}

export const isOver = (match) => match?.status === 'finished' || match?.status === 'cancelled'

/** The pairs to invite now. Each player has one match at a time, so a slow match holds up only its own two. */
export function* pairsDue(pairs, matchOf) {
  const busy = new Set(pairs.filter((pair) => matchOf(pair) && !isOver(matchOf(pair))).flat())
  for (const pair of pairs) {
    if (matchOf(pair) || pair.some((player) => busy.has(player))) continue
    yield pair
    // The caller may have failed to make the match, which leaves these two free for others.
    if (matchOf(pair)) for (const player of pair) busy.add(player)
  }
}

/** How a match that is over went for a seat. A cancelled one is lost by whoever declined it, or else never accepted. */
function outcomeOf({ result, seats }, seat) {
  if (result)
    return result.ranks[seat] === result.ranks[1 - seat] ? 'drawn' : result.winners.includes(seat) ? 'won' : 'lost'
  const absent = seats.some(({ kind }) => kind === 'open') ? 'open' : 'reserved'
  return seats[seat].kind === absent ? 'lost' : 'won'
}

/** The table as text, best first. `names` maps each player's id to their name. */
export function standings(names, matchOf) {
  const rows = new Map([...names].map(([id, name]) => [id, { name, won: 0, drawn: 0, lost: 0, points: 0 }]))
  for (const pair of pairsOf(names.keys()).filter((each) => isOver(matchOf(each)))) {
    for (const [seat, player] of pair.entries()) {
      const outcome = outcomeOf(matchOf(pair), seat)
      rows.get(player)[outcome] += 1
      rows.get(player).points += POINTS[outcome]
    }
  }
  const line = ({ points, won, drawn, lost, name }) =>
    `${[points, won, drawn, lost].map((cell) => String(cell).padStart(6)).join('')}  ${name}`
  const heading = { points: 'points', won: 'won', drawn: 'drawn', lost: 'lost', name: 'player' }
  const ranked = [...rows.values()].sort((a, b) => b.points - a.points || a.name.localeCompare(b.name))
  return [heading, ...ranked].map(line).join('\n')
}
