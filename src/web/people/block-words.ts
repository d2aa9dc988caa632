export const WHAT_A_BLOCK_DOES =
  'A blocked player cannot invite you or join a match that you host. You see none of their chat, and neither of you sees the other’s open tables. Matches under way go on, and they are not told.'
