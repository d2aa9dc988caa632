export function openMatch(
  url: string,
  setupData: object,
): Promise<(ply: { seat: number; move: object }) => Promise<void>>
