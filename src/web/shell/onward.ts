import { useRef } from 'preact/hooks'
import { navigate, path } from './router.ts'

/** `navigate`, for when an answer has come. Someone who has gone to another screen meanwhile is left there. */
export function useOnward(): typeof navigate {
  const from = useRef(path.get()).current
  return (to, how) => {
    if (path.get() === from) navigate(to, how)
  }
}
