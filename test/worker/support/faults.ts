import { onTestFinished, vi } from 'vitest'
import { DirectoryObject, LobbyObject, MatchObject, PlayerObject } from '../../../src/worker.ts'

const CLASSES = { DirectoryObject, LobbyObject, MatchObject, PlayerObject }

/** Watches a method of a Durable Object class, in every real object of it, until the test ends. */
export function watchCalls(className, method) {
  const spy = vi.spyOn(CLASSES[className].prototype, method)
  onTestFinished(() => spy.mockRestore())
  return spy
}

/** Makes every call of the method fail, as when its object cannot be reached. Gives the function that mends it. */
export function failCalls(className, method) {
  const spy = watchCalls(className, method).mockImplementation(() => {
    throw Object.assign(new Error('The test cut this call off.'), { retryable: true })
  })
  return () => spy.mockRestore()
}
