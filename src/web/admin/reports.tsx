import type { JSX } from 'preact'
import { isProblem, type Report } from '../../client/index.ts'
import { Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { Fold } from '../shell/fold.tsx'
import { notify } from '../shell/notices.tsx'
import { change, useAsked, usePaged } from './desk.ts'
import { MemberCard } from './member.tsx'
import { fullTime, More } from './parts.tsx'

function Reported({ id }: { id: string }): JSX.Element {
  const member = useAsked((admin) => admin.player(id))
  if (isProblem(member.error, 'not-found')) return <p>They have deleted their account.</p>
  return (
    <div class="row">
      {member.value ? <MemberCard member={member.value} startsOpen /> : <Fetching of={member} what="the member" />}
    </div>
  )
}

function ReportCard({ report }: { report: Report }): JSX.Element {
  const { id, player, playerName, reporterName, reason, match, messages, createdAt, closed } = report
  const action = useAction()
  const toggle = action.handle(async () => {
    await change((admin) => admin.closeReport(id, !closed))
    notify(closed ? 'The report is open again.' : 'The report is closed.')
  })
  return (
    <li class="stack">
      <div class="row">
        <div class="grow">
          <h3>
            About <bdi>{playerName}</bdi>
          </h3>
          <span class="muted">
            From <bdi>{reporterName}</bdi>, {fullTime(createdAt)}
          </span>
        </div>
        <button type="button" onClick={toggle}>
          {closed ? 'Reopen' : 'Close report'}
        </button>
      </div>
      <Failure of={action} />
      <p class="as-written" dir="auto">
        {reason}
      </p>
      {messages.length > 0 ? (
        <div class="stack secret">
          {messages.map(({ seq, at, text }) => (
            <div key={seq}>
              <span class="muted">
                <bdi>{playerName}</bdi>, {fullTime(at)}
              </span>
              <p class="as-written" dir="auto">
                {text}
              </p>
            </div>
          ))}
        </div>
      ) : (
        <p class="muted">{match ? 'No chat came with it.' : 'It names no match, so no chat came with it.'}</p>
      )}
      <Fold title="Suspend or rename them" kind="minor">
        <Reported id={player} />
      </Fold>
    </li>
  )
}

function ReportList({ reports }: { reports: Report[] }): JSX.Element {
  return (
    <ul class="plain-list ledger">
      {reports.map((report) => (
        <ReportCard key={report.id} report={report} />
      ))}
    </ul>
  )
}

export function Reports(): JSX.Element {
  const reports = usePaged((admin) => admin.reports())
  const items = reports.value?.items ?? []
  const open = items.filter(({ closed }) => !closed)
  const more = <More of={reports} what="reports" />
  return (
    <Panel title="Reports">
      <Fetching of={reports} what="the reports" />
      {reports.value && open.length === 0 && <p>No report is open.</p>}
      <ReportList reports={open} />
      {open.length === items.length ? (
        more
      ) : (
        <Fold title="Closed reports" kind="minor">
          <ReportList reports={items.filter(({ closed }) => closed)} />
          {more}
        </Fold>
      )}
    </Panel>
  )
}
