import type { App } from '../start';
import type { Workspace } from '../workspace/workspace';
import type { UserDocument } from './document';

/** Shows a document from Recent in the place where it belongs. */
export function openDocument({ page, checker, workspaces }: App, document: UserDocument): void {
  if (document.kind === 'check') {
    checker.show(document);
    return page.setState({ dialog: 'check' });
  }
  const workspace: Workspace = workspaces[document.puzzle];
  workspace.openDocument(document);
  page.setState({ dialog: null });
}
