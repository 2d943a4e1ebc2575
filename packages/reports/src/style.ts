import picocolors from "picocolors";

type Paint = (text: string) => string;

/** How text is marked, by what it means. */
export interface Style {
  heading: Paint;
  name: Paint;
  path: Paint;
  /** Detail that the eye may skip. */
  faint: Paint;
  good: Paint;
  warning: Paint;
  bad: Paint;
}

export function styleOf(colour: boolean): Style {
  const { bold, cyan, dim, green, yellow, red } = picocolors.createColors(colour);
  return { heading: bold, name: bold, path: cyan, faint: dim, good: green, warning: yellow, bad: red };
}

export const PLAIN: Style = styleOf(false);
