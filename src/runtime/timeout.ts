import { SECOND } from '../protocol/durations.ts'

const CALL_TIMEOUT = 10 * SECOND

/** Bounds a call to another object, so that one that hangs cannot hold up this object's alarm. */
export async function inTime<Value>(call: Promise<Value>): Promise<Value> {
  const { promise: late, reject } = Promise.withResolvers<never>()
  const timer = setTimeout(() => reject(new Error('Another object did not answer in time.')), CALL_TIMEOUT)
  try {
    return await Promise.race([call, late])
  } finally {
    clearTimeout(timer)
  }
}
