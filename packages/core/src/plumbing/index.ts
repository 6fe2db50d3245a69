// What several packages need and no host has a part in. It is bundled like a library, not published.
export { type Fields, isFields, parseJson, snapshot } from './json.js'
