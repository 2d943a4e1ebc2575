/** A module under each of its paths, which end in the major version from version 2 on. */
export const goModule = (path: string, latest = 1): string[] =>
  Array.from({ length: latest }, (_, index) => `go:${path}${index > 0 ? `/v${index + 1}` : ""}`);

export const inHttp = (name: string): string => `builtin:net/http:#${name}`;

export const inHttptest = (name: string): string => `builtin:net/http/httptest:#${name}`;
