/** The version of Plugboard, as it tells MCP servers and clients. */
export const version: string = '0.1.0'
