import { ConnectionError, isProblem } from '../../client/index.ts'

/** What a form calls each field, by its JSON pointer. */
export type FieldLabels = Record<string, string>

const USUAL_LABELS: FieldLabels = {
  '/name': 'Name',
  '/title': 'Title',
  '/url': 'Address',
  '/token': 'Access token',
  '/address': 'Mail address',
  '/signupCode': 'Sign-up code',
}

/** Where the server has no words of its own for a field, it gives its validator's, which are for programmers. */
function forPeople(detail: string): string {
  if (!/^(Too big|Too small|Invalid)\b/.test(detail)) return detail
  const [, sign, bound, unit = ''] = /([<>])=(-?\d+)( characters)?/.exec(detail) ?? []
  if (!sign) return 'That cannot be used here.'
  return `Must ${unit ? 'have' : 'be'} ${sign === '<' ? 'at most' : 'at least'} ${bound}${unit}.`
}

/** A plain `Error` is worded for the player by whoever throws it. Any other kind, such as a `TypeError`, is our fault. */
export function describeFailure(error: unknown, labels: FieldLabels = {}): string {
  if (error instanceof ConnectionError) return 'The server cannot be reached. Check your connection, and try again.'
  if (isProblem(error)) {
    const sentences = error.problem.errors?.map(({ pointer, detail }) => {
      const label = labels[pointer] ?? USUAL_LABELS[pointer]
      return label ? `${label}: ${forPeople(detail)}` : forPeople(detail)
    })
    return sentences?.join(' ') ?? error.message
  }
  if (error instanceof Error && error.name === 'Error') return error.message
  return `Postcard has a fault of its own. If loading the page again does not help, tell whoever runs this server: “${error}”`
}
