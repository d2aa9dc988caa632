import { DAY } from '../../../src/protocol/durations.ts'

/** A match's pushes and mails are tried for three days. */
export const isGivenUpOn = ({ wasGivenUpOn, downSince = Infinity }) => wasGivenUpOn || Date.now() - downSince >= 3 * DAY

export function noteService(receiver, isUp) {
  receiver.wasGivenUpOn = isGivenUpOn(receiver)
  receiver.downSince = isUp ? undefined : (receiver.downSince ?? Date.now())
}
