import { createStore } from '../../shell/store.ts'

/** The match whose last seat went to someone quicker. Signing up on the way starts the screen afresh, so it is kept here. */
export const lostLastSeat = createStore<string | null>(null)
