/** What moves the cursor, starts an escape sequence or reverses the text around it. */
const CONTROL = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Users' text on one line of a terminal, with its control characters spelled out. */
export function printable(text: string): string {
  return text.replace(CONTROL, escaped);
}

/** JSON that is safe on a terminal too: `JSON.stringify` lets some control characters through. */
export function printableJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, undefined, indent);
  return json.replace(CONTROL, (character) => (character === "\n" ? character : escaped(character)));
}
