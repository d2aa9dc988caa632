// Import this first: esbuild notes the working folder as it loads.
import { fileURLToPath } from 'node:url'

process.chdir(fileURLToPath(new URL('../..', import.meta.url)))
