import { clientFor, ok } from './api.ts'

export const operator = clientFor('operator-secret-for-tests')
export const changeMember = ({ id }, changes) => ok(operator.patch(`/v1/admin/players/${id}`, changes))
