import { onTestFinished, vi } from 'vitest'
import { WokenMatch } from '../../../src/objects/match/woken-match.ts'
import { SignInFeature } from '../../../src/objects/player/sign-in/feature.ts'
import {
  DirectoryObject,
  LobbyObject,
  MatchObject,
  OperatorObject,
  PlayerObject,
  RatingsObject,
  TournamentObject,
  UptimeObject,
} from '../../../src/worker.ts'
import { inside } from './objects.ts'

const CLASSES = {
  DirectoryObject,
  LobbyObject,
  MatchObject,
  OperatorObject,
  PlayerObject,
  RatingsObject,
  SignInFeature,
  TournamentObject,
  UptimeObject,
  WokenMatch,
}

/** Watches a method of a Durable Object class, or of a feature that it hands out, in every real object of it, until the test ends. */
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

/** Makes these queries of every object throw. Gives the function that mends it. */
export async function breakStorage(id, message, queries = /./) {
  const sql = await inside(id, ({ storage }) => storage.sql)
  const { exec } = Object.getPrototypeOf(sql)
  const spy = vi.spyOn(Object.getPrototypeOf(sql), 'exec').mockImplementation(function (query, ...values) {
    if (queries.test(query)) throw new Error(message)
    return exec.call(this, query, ...values)
  })
  onTestFinished(() => spy.mockRestore())
  return () => spy.mockRestore()
}
