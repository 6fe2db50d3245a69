// The page's types reach the host's source, which is then checked against the browser's `fetch` in place of Node's.
interface RequestInit {
  dispatcher?: unknown
}
