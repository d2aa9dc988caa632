export * from '../src/cli/statistics.ts'
