import { render } from 'preact'
import { App } from './app.tsx'
import { takeToken } from './client.ts'

takeToken()
// Opening a newer link in this tab changes only the fragment, which loads nothing.
addEventListener('hashchange', () => takeToken() && location.reload())
render(<App />, document.body)
