/** Exporting all of a person's data, and importing it. */
import { PUZZLES } from '../controller/shared';
import { historyIn } from '../model/history';
import { isDocument, type ImportFault, type SavedRecord } from '../model/records';
import { formatExport } from '../storage/backup';
import type { App } from './app';

/** An export of as many documents as are kept stays well within this. */
export const MAX_IMPORT_MEGABYTES = 250;

export interface Imported {
  readonly documents: number;
  readonly results: number;
  /** Finished games that Progress gained. */
  readonly games: number;
  readonly settings: number;
  readonly exercises: number;
  /** Documents for which there was no room. */
  readonly leftOut: number;
}

/** What a tab was showing is of no use to another browser. */
const isExported = ({ kind }: SavedRecord): boolean => kind !== 'view';

/** Some settings are only remembered, and nobody has chosen them. */
const isChosenSetting = (record: SavedRecord): boolean =>
  record.kind === 'setting' && !['openSections', 'lastVisit'].includes(record.name);

export async function exportAll({ records, saving, saveNow }: App): Promise<string> {
  saveNow();
  return formatExport([...records.all().values()].filter(isExported), await saving.readAside());
}

export async function importFile(app: App, file: Blob): Promise<Imported | ImportFault> {
  if (file.size > MAX_IMPORT_MEGABYTES * 1e6) return 'too-large';
  const contents = await app.host.readExport(file);
  if (typeof contents === 'string') return contents;
  const finished = () => PUZZLES.flatMap((puzzle) => historyIn(app.records.all(), puzzle));
  const known = new Set(finished().map(({ id }) => id));
  const { added, leftOut } = app.records.addWhatFits(contents.filter(isExported));
  app.followRecords();
  return {
    documents: added.filter(isDocument).length,
    results: added.filter(({ kind }) => kind === 'result').length,
    games: finished().filter(({ id }) => !known.has(id)).length,
    settings: added.filter(isChosenSetting).length,
    exercises: added.filter(({ kind }) => kind === 'exercise').length,
    leftOut,
  };
}
