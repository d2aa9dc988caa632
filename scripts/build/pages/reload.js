// Under `npm run dev` only. The page names its scripts and styles by their contents, so its ETag changes with them.
let loaded = null

setInterval(async () => {
  const answer = await fetch('/', { method: 'HEAD', cache: 'no-store' }).catch(() => null)
  if (!answer?.ok) return
  loaded ??= answer.headers.get('etag')
  if (answer.headers.get('etag') !== loaded) location.reload()
}, 250)
