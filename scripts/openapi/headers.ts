function header(description: string, schema: object = { type: 'string' }): object {
  return { description, schema }
}

export const HEADERS = {
  ETag: header('Changes with anything that the caller sees. Send it back as `If-None-Match`.'),
  Location: header('The path of what was created.'),
  'Idempotent-Replayed': header('Present when the `Idempotency-Key` was seen before, so that nothing changed.', {
    type: 'string',
    enum: ['true'],
  }),
  'Retry-After': header('Seconds to wait before trying again.', { type: 'integer' }),
}

export function headerRefs(names: (keyof typeof HEADERS)[]): object | undefined {
  if (names.length === 0) return undefined
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]))
}

export const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description:
    'Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes nothing, and is answered with the match as it is now.',
  schema: { type: 'string', minLength: 1 },
}

export const IF_NONE_MATCH = {
  name: 'If-None-Match',
  in: 'header',
  ...header('An earlier `ETag`. The answer is 304 if it still holds.'),
}

export const SIGNATURE_HEADERS = Object.entries({
  'webhook-id': 'Names the delivery, and is the same on each try.',
  'webhook-timestamp': 'When this try was made, in seconds since 1970.',
  'webhook-signature': '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Several stand apart by spaces.',
}).map(([name, description]) => ({ name, in: 'header', required: true, ...header(description) }))
