/** Those that pass the test, or all when none does. */
export const preferring = <T>(items: T[], test: (item: T) => boolean): T[] =>
  items.some(test) ? items.filter(test) : items;
