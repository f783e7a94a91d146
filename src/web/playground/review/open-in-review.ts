/** How another view hands a game to Review, which may not have been made yet. */
let waiting: File | undefined;

/** Shows Review with `text` open: a record in any format, or a saved match. */
export function openInReview(name: string, text: string): void {
  waiting = new File([text], name);
  location.hash = 'review';
}

/** The file that was handed over, once. */
export function takeHandedFile(): File | undefined {
  const file = waiting;
  waiting = undefined;
  return file;
}
