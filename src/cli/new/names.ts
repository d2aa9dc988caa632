import { CommandError, EXIT } from '../command-error.ts'

const MOST_LETTERS = 40

/** A game's id, from any text that has a Latin letter or a digit: "Rödskägg 2" gives "rodskagg-2". */
export function idFrom(text: string): string | null {
  const words = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z0-9]+/g)
  const id = words?.join('-').replace(/^\d/, 'game-$&')
  return id?.slice(0, MOST_LETTERS).replace(/-$/, '') ?? null
}

/** The name keeps only what is safe in code and in Markdown. */
export function namesFrom(folderName: string): { id: string; name: string } {
  const id = idFrom(folderName)
  if (!id)
    throw new CommandError(
      `The folder’s name becomes the game’s id, which needs a letter from a to z, or a digit. "${folderName}" has none.`,
      EXIT.usage,
    )
  const words = folderName
    .normalize()
    .replaceAll("'", '’')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}’]*/gu) ?? [id]
  return { id, name: words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ') }
}
