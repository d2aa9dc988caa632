function kind(status: number, title: string, meaning: string): { status: number; title: string; meaning: string } {
  return { status, title, meaning }
}

export const PROBLEMS = {
  'malformed-body': kind(400, 'Malformed body', 'The body could not be read as JSON text.'),
  unauthenticated: kind(
    401,
    'Unauthenticated',
    'The token is missing, mistyped or revoked. Open routes refuse a bad token too.',
  ),
  'insufficient-scope': kind(
    403,
    'Insufficient scope',
    'The token is good, but its scope or its match does not cover this call.',
  ),
  'not-seated': kind(
    403,
    'Not seated',
    'Only someone with a seat in the match, or a place in the tournament, can do this.',
  ),
  'not-host': kind(
    403,
    'Not the host',
    'Only the host, or the organiser, can start a match or a tournament, cancel it or take a player out.',
  ),
  'not-invitable': kind(
    403,
    'Not invitable',
    'A player takes no invitations from the caller, or the match or tournament will not take the caller.',
  ),
  'advice-closed': kind(
    403,
    'Advice closed',
    'Until a match is over, advice is given only on the caller’s turn, with no other player and no organiser.',
  ),
  suspended: kind(
    403,
    'Suspended',
    'The operator has suspended the account. It can still read, resign, export its data and delete itself.',
  ),
  'signup-closed': kind(403, 'Sign-up closed', 'This server takes new players only with its `signupCode`.'),
  'not-found': kind(
    404,
    'Not found',
    'There is no such thing, or it is a private match or tournament that the caller may not see.',
  ),
  'method-not-allowed': kind(
    405,
    'Method not allowed',
    'The path exists, but not with this method. `Allow` lists its methods.',
  ),
  'not-your-turn': kind(409, 'Not your turn', 'Another seat is to move, or the caller’s seat is out.'),
  'stale-version': kind(
    409,
    'Stale version',
    'The match has changed since `expectedVersion`. `version` is the present one: fetch the match and decide again.',
  ),
  'match-not-active': kind(409, 'Match not active', 'The match has not started, or is over.'),
  'match-not-waiting': kind(
    409,
    'Match not waiting',
    'This can be done only before the match, or the tournament, starts.',
  ),
  'match-not-over': kind(409, 'Match not over', 'This can be done only once the match is over.'),
  'match-full': kind(409, 'Match full', 'No seat is open, or the tournament is full.'),
  'match-not-full': kind(
    409,
    'Match not full',
    'A seat is still open or reserved. `fillWith` gives the open ones to bots. A tournament needs two players.',
  ),
  'cannot-extend': kind(
    409,
    'Cannot extend',
    'More time is given by another seat that is still in, to a player whose clock is running, and never in a tournament.',
  ),
  'limit-reached': kind(409, 'Limit reached', 'There are as many of these as are allowed. `limit` is that number.'),
  'last-token': kind(
    409,
    'Last token',
    'A `full` token can be revoked only while another way in remains: a passkey, say, or another that has been used.',
  ),
  'not-configured': kind(409, 'Not configured', 'This needs something that the server’s operator has not set up.'),
  'address-taken': kind(409, 'Address taken', 'Another player has confirmed this mail address.'),
  'body-too-large': kind(413, 'Body too large', 'A body may have 64 KiB at most, and a mail 1 MiB.'),
  'invalid-request': kind(
    422,
    'Invalid request',
    'A field, query parameter or header is wrong. `errors` names each one.',
  ),
  'illegal-move': kind(
    422,
    'Illegal move',
    'The move at `index` breaks the rule named by `reason`. No move of the request was played.',
  ),
  'move-after-final': kind(
    422,
    'Move after a final move',
    'The move at `index` follows one that ends the turn or turns up a card. Send it in a request of its own.',
  ),
  'idempotency-key-reused': kind(422, 'Idempotency key reused', 'The key was used before, with another body.'),
  'rate-limited': kind(429, 'Rate limited', 'Too many requests. Try again after `Retry-After` seconds.'),
  internal: kind(500, 'Internal error', 'The server has a fault. Give its operator the `requestId`.'),
  unavailable: kind(
    503,
    'Unavailable',
    'A passing fault. Repeat the request, with the same idempotency key, after `Retry-After` seconds.',
  ),
} as const

export type ProblemCode = keyof typeof PROBLEMS
