import type { App } from '../app/app';
import type { Workspace } from '../controller/workspace';
import type { UserDocument } from '../model/records';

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
