import type { NamingStrategy } from 'plugboard/naming'

/** `Brave Search` and `webSearch` become `brave_search_web_search`. Ties are left for the host to break. */
export const snakeCase: NamingStrategy = {
  id: 'snake-case',
  maxLength: 64,
  independent: true,
  assign: (tools) => tools.map(({ server, tool }) => ({ server, tool, name: snake(`${server} ${tool}`) })),
}

function snake(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_')
    .replace(/^\d/, '_$&') // Gemini refuses a name that starts with a digit.
    .slice(0, 64)
}
