import type { ToolArgs, ToolInfo } from '@plugboard/core'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { CallAnswer } from '../../src/protocol.ts'
import { request } from '../client.ts'
import { Problem } from '../parts/basics.tsx'
import { FieldInput } from './field-input.tsx'
import { argumentsOf, type Entries, entriesOf, fieldsOf, parseArguments } from './fields.ts'
import { Result } from './result.tsx'

type Attempt =
  | { readonly is: 'none' }
  | { readonly is: 'running'; readonly controller: AbortController }
  | { readonly is: 'failed'; readonly reason: string }
  | { readonly is: 'answered'; readonly answer: CallAnswer }

/** It takes the focus each time that `entered` rises. */
export function CallForm({ tool, entered }: { tool: ToolInfo; entered: number }) {
  const form = useRef<HTMLFormElement>(null)
  const fields = useMemo(() => fieldsOf(tool.inputSchema), [tool])
  const [entries, setEntries] = useState<Entries>(new Map())
  /** The arguments as text, while that is how they are being edited. */
  const [json, setJson] = useState<string>()
  const [attempt, setAttempt] = useState<Attempt>({ is: 'none' })
  useLayoutEffect(() => {
    if (entered > 0) form.current?.querySelector<HTMLElement>('[name], [type=submit]')?.focus()
  }, [entered])

  const withArguments = async (use: (args: ToolArgs) => unknown) => {
    try {
      await use(json === undefined ? argumentsOf(fields, entries) : parseArguments(json))
    } catch (error) {
      setAttempt({ is: 'failed', reason: (error as Error).message })
    }
  }
  const call = async (args: ToolArgs) => {
    const controller = new AbortController()
    setAttempt({ is: 'running', controller })
    const answer = await request('call', { server: tool.server, tool: tool.tool, args }, controller.signal)
    setAttempt({ is: 'answered', answer })
  }
  const switchEditor = () =>
    withArguments((args) => {
      if (json !== undefined) setEntries(entriesOf(fields, args))
      setJson(json === undefined ? JSON.stringify(args, null, 2) : undefined)
      if (attempt.is === 'failed') setAttempt({ is: 'none' })
    })

  return (
    <form
      ref={form}
      class="call-form"
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault()
        if (attempt.is !== 'running') withArguments(call)
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return
        event.preventDefault()
        event.currentTarget.requestSubmit()
      }}
    >
      {json === undefined ? (
        fields.map((field) => (
          <FieldInput
            key={field.name}
            field={field}
            value={entries.get(field.name) ?? ''}
            onValue={(value) => setEntries((before) => new Map(before).set(field.name, value))}
          />
        ))
      ) : (
        <textarea
          name="json"
          aria-label="Arguments as JSON"
          spellcheck={false}
          value={json}
          onInput={(event) => setJson(event.currentTarget.value)}
        />
      )}
      <div class="buttons">
        <button type="submit" class="primary" aria-disabled={attempt.is === 'running'}>
          {attempt.is === 'running' ? 'Calling…' : 'Call'}
        </button>
        {attempt.is === 'running' && (
          <button type="button" onClick={() => attempt.controller.abort(new Error('The call was cancelled.'))}>
            Cancel
          </button>
        )}
        <button type="button" onClick={switchEditor}>
          {json === undefined ? 'Edit as JSON' : 'Back to the form'}
        </button>
        <kbd>Ctrl Enter</kbd>
      </div>
      {attempt.is === 'failed' && <Problem text={attempt.reason} />}
      {attempt.is === 'answered' && <Result answer={attempt.answer} />}
    </form>
  )
}
