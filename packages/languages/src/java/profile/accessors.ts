export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** The getter and the setter of one of Kotlin's properties. */
export function accessorNames(property: string): { getter: string; setter: string } {
  if (/^is\P{Ll}/u.test(property)) return { getter: property, setter: `set${property.slice(2)}` };
  return { getter: `get${capitalised(property)}`, setter: `set${capitalised(property)}` };
}

/** The property that Kotlin makes of what follows `get`: `name` of `Name`, and `urlPath` of `URLPath`. */
export const propertyName = (stem: string): string =>
  stem.replace(/^\p{Lu}(?:\p{Lu}+(?!\p{Ll}))?/u, (capitals) => capitals.toLowerCase());
