export const MANUAL = '# Royal Towers\n'
