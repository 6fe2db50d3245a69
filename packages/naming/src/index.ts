export { type ErrorCode, messageOf, PlugboardError } from './errors.js'
