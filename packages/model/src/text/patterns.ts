/** A regular expression that matches just this text. */
export const asRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
