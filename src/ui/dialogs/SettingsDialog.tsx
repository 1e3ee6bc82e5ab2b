import { Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { exportAll, importAll } from '../../store/documents/exportFile';
import { useSettings } from '../../store/app/settings';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { ErrorText } from '../controls/ErrorText';
import { FileButton } from '../controls/FileButton';
import { Switch } from '../controls/Switch';
import { download } from '../controls/transfer';
import { useMessages } from '../language';

const THEMES = ['system', 'light', 'dark'] as const;

/** Each in its own language, so that it can be found from the other. */
const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'ru', label: 'Русский' },
] as const;

export function SettingsDialog() {
  const words = useMessages().shell.settings;
  const { theme, language, labels } = useSettings();
  const [outcome, setOutcome] = useState<ReturnType<typeof importAll> | null>(null);

  const exportFile = async () => download(await exportAll(), 'fewest.json');
  const importFile = async (file: File) => setOutcome(importAll(await file.text().catch(() => '')));

  return (
    <>
      <div className="field">
        {words.theme}
        <Choice
          label={words.theme}
          options={THEMES.map((value) => ({ value, label: words.themes[value] }))}
          value={theme}
          onChange={(chosen) => useSettings.setState({ theme: chosen })}
        />
      </div>
      <div className="field">
        {words.language}
        <Choice<typeof language>
          label={words.language}
          options={[{ value: 'system', label: words.automatic }, ...LANGUAGES]}
          value={language}
          onChange={(chosen) => useSettings.setState({ language: chosen })}
        />
      </div>
      <Switch
        label={words.labels}
        on={labels}
        onChange={(on) => useSettings.setState({ labels: on })}
      />
      <section>
        <h3>{words.data}</h3>
        <p className="note">{words.dataNote}</p>
        <div className="actions">
          <Button icon={Download} label={words.export} onClick={() => void exportFile()} />
          <FileButton icon={Upload} label={words.import} onFile={(file) => void importFile(file)} />
        </div>
        {outcome === 'imported' && <p role="alert">{words.imports.imported}</p>}
        {outcome && outcome !== 'imported' && <ErrorText>{words.imports[outcome]}</ErrorText>}
      </section>
    </>
  );
}
