/** Where to go after logging in. Anyone can write the link, so only a path in this room is followed. */
export function nextPath(search: URLSearchParams): string {
  const next = search.get("next") ?? "";
  return /^(\/[\w-]+)+$/.test(next) ? next : "/";
}
