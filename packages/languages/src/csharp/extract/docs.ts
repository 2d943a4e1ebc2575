const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
const TAG =
  /<\/?(summary|remarks|para|c|code|b|i|em|br|example|value|returns|list|item|term|description|inheritdoc|include|see|seealso|(?:type)?param(?:ref)?|exception)\b([^<>]*)>/g;

/** The text of a documentation comment, without its XML. A tag that names something leaves that name. */
export const plainDoc = (xml: string): string =>
  xml
    .replace(TAG, (whole, tag: string, attributes: string) => {
      const name = /\b(?:name|cref|langword)="(?:\w:)?([^"]*)"/.exec(attributes)?.[1] ?? "";
      if (/^((type)?param|exception)$/.test(tag)) return name && `${name}: `;
      if (tag === "returns" && !whole.startsWith("</")) return "Returns: ";
      return whole.endsWith("/>") ? name : "";
    })
    .replace(/&(lt|gt|amp|quot|apos);/g, (_, name: string) => ENTITIES[name] ?? "")
    .split("\n")
    .map((line) => line.trim())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
