import type { FullProfile, Profile } from '../../match/state.ts'
import type { Identity } from '../../objects/caller.ts'
import { accept, type Outcome, refuse, refuseField } from '../../protocol/refusal.ts'
import type { Call } from '../call.ts'
import { findPlayer } from '../player-stubs.ts'

/** Gives back the room that these players made for a match, which is not to be made after all. */
export async function withdrawInvitations({ env }: Call, players: string[], match: string): Promise<void> {
  await Promise.all(players.map((player) => findPlayer(env, player)?.people().releaseInvitation(match)))
}

/** Asks each player to make room for an invitation, all or none. A player who does not exist is null. */
export async function askInvitees(
  call: Call<Identity>,
  sender: FullProfile,
  players: string[],
  match: string,
): Promise<Outcome<(Profile | null)[]>> {
  if (players.some((id) => sender.blocked.includes(id)))
    return refuse('not-invitable', 'You have blocked a player whom this would invite.')
  const answers: Outcome<Profile | null>[] = await Promise.all(
    players.map(
      async (id) =>
        (await findPlayer(call.env, id)
          ?.people()
          .holdInvitation({ id: sender.id, isTrusted: call.identity.trusted }, match)) ?? accept(null),
    ),
  )
  const refusal = answers.find((answer) => !answer.ok)
  if (!refusal) return accept(answers.map((answer) => (answer.ok ? answer.value : null)))
  await withdrawInvitations(call, players, match)
  return refusal
}

/** The same, for ids that the caller gave, each of which must be a player's. */
export async function invite(
  call: Call<Identity>,
  sender: FullProfile,
  players: string[],
  match: string,
): Promise<Outcome<Profile[]>> {
  const asked = await askInvitees(call, sender, players, match)
  if (!asked.ok) return asked
  const unknown = asked.value.indexOf(null)
  if (unknown < 0) return accept(asked.value.filter((profile) => profile !== null))
  await withdrawInvitations(call, players, match)
  return refuseField(`/players/${unknown}`, 'There is no such player.')
}
