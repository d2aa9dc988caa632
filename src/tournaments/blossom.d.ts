declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex its mate, or -1. The list ends at the highest vertex that has an edge. */
  export default function blossom(edges: [from: number, to: number, weight: number][], mostPairs: boolean): number[]
}
