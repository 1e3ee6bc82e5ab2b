/** Exporting all of a person's data, and importing it. */
import type { App } from '../app/app';
import { openDatabase } from './database';
import { formatExport, type ImportFault } from '../documents/backupFormat';
import { isDocument, type SavedRecord } from '../documents/recordStore';
import { ASIDE } from './saving';

/** An export of as many documents as are kept stays well within this. */
export const MAX_IMPORT_MEGABYTES = 250;

export interface Imported {
  readonly documents: number;
  readonly results: number;
  readonly settings: number;
  /** Documents for which there was no room. */
  readonly leftOut: number;
}

/** What a tab was showing is of no use to another browser. */
const isExported = ({ kind }: SavedRecord): boolean => kind !== 'view';

/** Some settings are only remembered, and nobody has chosen them. */
const isChosenSetting = (record: SavedRecord): boolean =>
  record.kind === 'setting' && !['openSections', 'lastVisit'].includes(record.name);

export async function exportAll({ records, workspaces }: App): Promise<string> {
  for (const workspace of Object.values(workspaces)) workspace.games.saveTime();
  const saved = [...records.store.getState().values()].filter(isExported);
  // An export matters most when the database has failed, so it goes ahead without it.
  const aside = await openDatabase()
    .read((key) => key.startsWith(ASIDE))
    .catch(() => null);
  return formatExport(saved, Object.fromEntries(aside?.entries ?? []));
}

export async function importFile(app: App, file: Blob): Promise<Imported | ImportFault> {
  if (file.size > MAX_IMPORT_MEGABYTES * 1e6) return 'too-large';
  const contents = await app.host.readExport(file);
  if (typeof contents === 'string') return contents;
  const { added, leftOut } = app.documents.addWhatFits(contents.filter(isExported));
  return {
    documents: added.filter(isDocument).length,
    results: added.filter(({ kind }) => kind === 'result').length,
    settings: added.filter(isChosenSetting).length,
    leftOut,
  };
}
