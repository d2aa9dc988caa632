const UTF_8 = new TextEncoder()

/** An answer as its JSON's bytes, which cross to the Worker faster than its parts, and spare the Worker's 10 ms of CPU. */
export function encodeAnswer(answer: object): Uint8Array {
  return UTF_8.encode(`${JSON.stringify(answer)}\n`)
}

export function decodeAnswer<Answer>(bytes: Uint8Array): Answer {
  return JSON.parse(new TextDecoder().decode(bytes))
}
