/** Waits for these builds, and says why any of them failed. */
export async function succeeds(builds) {
  const failures = (await Promise.allSettled(builds)).filter(({ status }) => status === 'rejected')
  // esbuild prints its own errors.
  for (const { reason } of failures) if (!reason.errors) console.error(reason)
  return failures.length === 0
}
