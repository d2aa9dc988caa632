import { config } from 'zod'

// zod tries `new Function` as each schema is made, which the page's policy forbids and reports.
config({ jitless: true })
