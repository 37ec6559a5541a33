/** Names a request, so that it takes effect once however often it is sent (A5). */
export function requestId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
