import type { MarkedName } from '@plugboard/naming'
import { spelled } from '../format.ts'

/** A name, with its changed characters and its tags marked. */
export function Marked({ name, marks }: MarkedName) {
  return (
    <code class="name" title={name}>
      {marks.flatMap(({ kind, start, end }, index) => [
        spelled(name.slice(marks[index - 1]?.end ?? 0, start)),
        <mark key={start} class={kind}>
          {spelled(name.slice(start, end))}
        </mark>,
      ])}
      {spelled(name.slice(marks.at(-1)?.end ?? 0))}
    </code>
  )
}
