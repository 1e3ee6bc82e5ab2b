/** On a phone the sections lie below the board, so whatever they do to it would go unseen. */
export function scrollToBoard(): void {
  scrollTo({ top: 0 });
}
