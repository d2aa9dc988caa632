/** The oldest Safari, on a Mac or an iPhone, that the web table and the typed client run on. */
export const SAFARI = '16.4'

/** What esbuild lowers syntax and CSS to. */
export const TARGET = ['es2022', `safari${SAFARI}`, `ios${SAFARI}`]
