/** On a phone the panels lie below the board, so whatever they do to it would go unseen. */
export const revealBoard = (): void => scrollTo({ top: 0 });

export function focusBoard(): void {
  const first = document.querySelector<HTMLElement>('.board [role=application], .board button');
  first?.focus({ preventScroll: true });
}
