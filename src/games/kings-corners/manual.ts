export const MANUAL = '# Kings Corners\n'
