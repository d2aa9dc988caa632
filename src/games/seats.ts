/** A seat's entry in a list that has one per seat. */
export function ofSeat<Item>(list: readonly Item[], seat: number): Item {
  const item = list[seat]
  if (item === undefined) throw new Error(`There is no seat ${seat}`)
  return item
}
