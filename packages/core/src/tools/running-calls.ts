import type { RunningCall } from './running-call.ts'

/**
 * The calls under way, in no order. In V8 a `Set` that has been outgrown points to its successor, so one that gained and
 * lost a member with each call would carry every call into the old generation.
 */
export class RunningCalls {
  readonly list: RunningCall[] = []

  add(call: RunningCall): void {
    call.place = this.list.push(call) - 1
  }

  /** The last call takes the place of the one that has ended. */
  delete(call: RunningCall): void {
    const last = this.list.pop() as RunningCall
    if (last === call) return
    last.place = call.place
    this.list[call.place] = last
  }
}
