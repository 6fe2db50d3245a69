/** The variable that marks a server and all its descendants, even those that have lost their parent and their group. */
export const MARK_VARIABLE = 'PLUGBOARD_TREE'

/** How every mark of this host begins. */
export const MARK_PREFIX: string = `${process.pid}-${Math.random().toString(36).slice(2)}-`

let marks = 0

export function newMark(): string {
  return MARK_PREFIX + ++marks
}
