import type { FunctionComponent } from 'preact'
import { lazy } from '../shell/lazy.tsx'
import { loadRules, type WithRules } from './load.ts'

/** As `lazy`, for a component that needs the games' rules. The two are fetched side by side. */
export function lazyWithRules<Props extends object>(
  load: () => Promise<FunctionComponent<Props & WithRules>>,
): FunctionComponent<Props> {
  return lazy(async () => {
    const [Loaded, rules] = await Promise.all([load(), loadRules()])
    return (props: Props) => <Loaded {...props} rules={rules} />
  })
}
