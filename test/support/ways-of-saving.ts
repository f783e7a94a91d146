const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const utf32 = (text: string) =>
  new Uint8Array(Uint32Array.from(text, (character) => character.codePointAt(0)!).buffer);

/** Ways that editors save a text, none of which changes its lines. */
export const waysOfSaving: Record<string, (text: string) => string | Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  'UTF-16 LE with no mark': (text) => utf16(text),
  'UTF-16 BE with no mark': (text) => utf16(text).swap16(),
  'UTF-32': (text) => utf32(`\uFEFF${text}`),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  'no last newline': (text) => text.trimEnd(),
  'a closing Ctrl-Z': (text) => `${text.trimEnd()}\u001A`,
};

/** Ways that people type numbers and words, none of which changes their meaning. */
export const waysOfTyping: Record<string, (text: string) => string> = {
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  tabs: (text) => text.replaceAll(' ', '\t \t'),
  commas: (text) => text.replaceAll(' ', ', '),
  semicolons: (text) => text.replaceAll(' ', ';'),
  'quoted fields': (text) => text.replace(/[\w-]+/g, '"$&"'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00A0'),
  'the Unicode minus': (text) => text.replaceAll('-', '\u2212'),
  'plus signs': (text) => text.replace(/(?<![\d-])\d/g, '+$&'),
  indents: (text) => text.replace(/^/gm, '  '),
  comments: (text) => text.replaceAll('\n', ' # 1 note\n'),
};
