import { useId } from 'preact/hooks'
import { spelled } from '../format.ts'
import type { Field } from './fields.ts'

interface Props {
  field: Field
  value: string
  onValue(value: string): void
}

export function FieldInput(props: Props) {
  const id = useId()
  const { name, type, required, description } = props.field
  return (
    <div class="field">
      <div>
        <label for={id}>{spelled(name)}</label>
        <span class="muted">{type}</span>
        {required && <span class="required">required</span>}
      </div>
      <Control {...props} id={id} />
      <p id={`${id}-about`} class="muted" hidden={!description}>
        {description}
      </p>
    </div>
  )
}

function Control({ id, field: { control, choices, placeholder, required }, value, onValue }: Props & { id: string }) {
  const shared = {
    id,
    // Not the field's own name: a control called `submit` would hide that member of its form.
    name: id,
    value,
    'aria-required': required,
    'aria-describedby': `${id}-about`,
    onInput: (event: { currentTarget: { value: string } }) => onValue(event.currentTarget.value),
  }
  if (control === 'number') return <input {...shared} type="number" step="any" placeholder={placeholder} />
  if (control === 'password') return <input {...shared} type="password" autocomplete="off" />
  if (control !== 'choice') return <textarea {...shared} rows={1} spellcheck={false} placeholder={placeholder} />
  return (
    <select {...shared}>
      <option value="">{placeholder ? `not given (${placeholder})` : 'not given'}</option>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice.replace(/^"([a-z].*)"$/i, '$1')}
        </option>
      ))}
    </select>
  )
}
