const WIDTH = 78

/** Breaks a game's rules between words, and leaves out the last section, which is for those who write clients. */
export function readableRules(rules: string): string {
  return rules
    .replace(/^## The table\n[\s\S]*/m, '')
    .replace(new RegExp(`^(?!\\|).{${WIDTH + 1},}$`, 'gm'), (line) =>
      line.replace(new RegExp(`(.{1,${WIDTH - 2}})(?: +|$)`, 'g'), line.startsWith('- ') ? '$1\n  ' : '$1\n').trimEnd(),
    )
    .trimEnd()
}
