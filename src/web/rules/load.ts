export type Rules = typeof import('./index.ts')

export interface WithRules {
  rules: Rules
}

export const loadRules = (): Promise<Rules> => import('./index.ts')
