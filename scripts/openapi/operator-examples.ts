import type { FiledReport, Member, OperatorLogEntry, Report, Stats } from '../../src/protocol/operator.ts'

const at = '2027-01-05T18:00:00.000Z'
const filed: FiledReport = {
  id: 'r_example',
  player: 'p_example',
  match: 'm_example',
  reason: 'Insults in the chat.',
  createdAt: at,
}

export const OPERATOR_EXAMPLES = {
  Member: {
    id: 'p_example',
    name: 'Bo',
    createdAt: at,
    lastSeenAt: at,
    bot: false,
    trusted: false,
    suspended: false,
  } satisfies Member,
  FiledReport: filed,
  Report: {
    ...filed,
    reporter: 'p_another',
    reporterName: 'Ada',
    playerName: 'Bo',
    messages: [{ seq: 12, at, text: 'You play like a potato.' }],
    closed: false,
  } satisfies Report,
  Stats: {
    players: 60,
    activePlayers: 41,
    matches: { waiting: 3, active: 52, finished: 410 },
    openReports: 1,
    failingMail: 0,
  } satisfies Stats,
  OperatorLogEntry: { at, action: 'suspended', player: 'p_example' } satisfies OperatorLogEntry,
}

export const METRICS_EXAMPLE = '# HELP postcard_players Accounts.\n# TYPE postcard_players gauge\npostcard_players 60\n'
