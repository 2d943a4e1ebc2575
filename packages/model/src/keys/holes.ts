/** Stands for text that could not be worked out. */
export const HOLE = null;

/** A string of which only parts are known: `["/users/", HOLE, "/orders"]`. */
export type StringWithHoles = readonly (string | typeof HOLE)[];

/** Concatenates, so that no text is empty and neither two texts nor two holes stand side by side. */
export function concatenate(...values: readonly StringWithHoles[]): StringWithHoles {
  const parts: (string | typeof HOLE)[] = [];
  for (const part of values.flat()) {
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else if (part !== "" && !(part === HOLE && last === HOLE)) parts.push(part);
  }
  return parts;
}

/** The text, when there is no hole in it. */
export const wholeText = (value: StringWithHoles): string | undefined =>
  value.includes(HOLE) ? undefined : value.join("");

/** With `{}` for each hole. */
export const showHoles = (value: StringWithHoles): string => value.map((part) => part ?? "{}").join("");
