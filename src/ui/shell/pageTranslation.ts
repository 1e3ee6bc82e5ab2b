/**
 * A browser's translator replaces text nodes with `<font>` elements. React still holds the text
 * nodes, so its updates would go unseen and its removals would throw. Here a text node is put back
 * as soon as React touches it, and the translator then translates it afresh.
 */

const isFont = (node: Node): node is Element => node.nodeName === 'FONT';

export function followPageTranslation(root: Node): void {
  const fontOf = new WeakMap<Node, Element>();
  /** Neighbouring text nodes may share one translation. */
  const textsOf = new WeakMap<Element, Node[]>();

  function putBack(text: Node | null): void {
    const font = text && fontOf.get(text);
    font?.replaceWith(...(textsOf.get(font) ?? []));
  }

  const edits = new MutationObserver((records) => records.forEach(({ target }) => putBack(target)));

  function watch(text: Node, font: Element, parent: Node): void {
    fontOf.set(text, font);
    textsOf.set(font, [...(textsOf.get(font) ?? []), text]);
    edits.observe(text, { characterData: true });
    parent.removeChild = <Child extends Node>(child: Child) => {
      putBack(child);
      return Node.prototype.removeChild.call(parent, child) as Child;
    };
    parent.insertBefore = <Child extends Node>(child: Child, next: Node | null) => {
      putBack(next);
      return Node.prototype.insertBefore.call(parent, child, next) as Child;
    };
  }

  new MutationObserver((records) => {
    let font: Element | undefined;
    for (const { target, addedNodes, removedNodes } of records) {
      font = [...addedNodes].find(isFont) ?? font;
      if (font?.parentNode !== target) continue;
      for (const node of removedNodes) if (node instanceof Text) watch(node, font, target);
    }
  }).observe(root, { childList: true, subtree: true });
}
