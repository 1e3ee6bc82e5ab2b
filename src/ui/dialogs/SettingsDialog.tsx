import { Download, Upload } from 'lucide-react';
import { useEffect, useState } from 'react';
import { exportAll, importFile, MAX_IMPORT_MEGABYTES } from '../../store/app/backup';
import { useApp, useSetting } from '../appContext';
import { Button, FileButton } from '../controls/Button';
import { Choice, Switch } from '../controls/choices';
import { ErrorText } from '../controls/errors';
import { download } from '../controls/download';
import { useMessages } from '../language';

const THEMES = ['system', 'light', 'dark'] as const;

/** Each in its own language, so that it can be found from the other. */
const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'ru', label: 'Русский' },
] as const;

function Data() {
  const words = useMessages().shell.settings;
  const app = useApp();
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof importFile>> | 'busy'>();

  const [mayBeCleared, setMayBeCleared] = useState(false);
  useEffect(() => {
    // A page served over plain HTTP cannot ask, and is promised nothing.
    const isKept = navigator.storage?.persisted() ?? Promise.resolve(false);
    void isKept.catch(() => false).then((kept) => setMayBeCleared(!kept));
  }, []);

  const save = async () => download(await exportAll(app), 'fewest.json');
  async function open(file: File): Promise<void> {
    setOutcome('busy');
    setOutcome(await importFile(app, file));
  }

  return (
    <section>
      <h3>{words.data}</h3>
      <p className="note">{words.dataNote(MAX_IMPORT_MEGABYTES)}</p>
      {mayBeCleared && <p className="notice warning">{words.mayBeCleared}</p>}
      <div className="row">
        <Button icon={Download} label={words.export} onClick={() => void save()} />
        <FileButton icon={Upload} label={words.import} onFile={(file) => void open(file)} />
      </div>
      {outcome === 'busy' && <progress aria-label={words.import} />}
      {typeof outcome === 'object' && (
        <p role="alert">
          {outcome.games > 0 && `${words.importedGames(outcome.games)} `}
          {(outcome.leftOut + outcome.games === 0 ||
            outcome.results + outcome.settings + outcome.exercises > 0 ||
            outcome.documents > 0) &&
            words.imported(outcome.documents, outcome.results, outcome.settings, outcome.exercises)}
          {outcome.leftOut > 0 && ` ${words.noRoom(outcome.leftOut)}`}
        </p>
      )}
      {typeof outcome === 'string' && outcome !== 'busy' && (
        <ErrorText scrolls>{words.importFaults[outcome]}</ErrorText>
      )}
    </section>
  );
}

function Setting({ name }: { name: 'labels' | 'vibration' | 'sound' }) {
  const { settings } = useApp();
  const label = useMessages().shell.settings[name];
  return <Switch label={label} on={useSetting(name)} onChange={(on) => settings.set(name, on)} />;
}

export function SettingsDialog() {
  const words = useMessages().shell.settings;
  const { settings } = useApp();
  const [theme, language] = [useSetting('theme'), useSetting('language')];
  return (
    <>
      <div className="field">
        {words.theme}
        <Choice
          label={words.theme}
          options={THEMES.map((value) => ({ value, label: words.themes[value] }))}
          value={theme}
          onChange={(chosen) => settings.set('theme', chosen)}
        />
      </div>
      <div className="field">
        {words.language}
        <Choice<typeof language>
          label={words.language}
          options={[{ value: 'system', label: words.automatic }, ...LANGUAGES]}
          value={language}
          onChange={(chosen) => settings.set('language', chosen)}
        />
      </div>
      <Setting name="labels" />
      {'vibrate' in navigator && <Setting name="vibration" />}
      <Setting name="sound" />
      <Data />
    </>
  );
}
