import { strToU8, zipSync } from 'fflate';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { filesOf, type Sample } from '../../core/sample';
import { randomSeed } from '../../store/randomId';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { SeedField } from '../controls/SeedField';
import { download } from '../controls/download';
import { useMessages } from '../language';

function zipOf(samples: readonly Sample[]) {
  const files = filesOf(samples).map(([name, text]) => [name, strToU8(text)] as const);
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}

export function DownloadTests() {
  const words = useMessages().shell.check;
  const { checker } = useApp();
  const puzzle = useWorkspace().definition.name;
  const [seed, setSeed] = useState('1');

  function save(): void {
    const chosen = seed.trim() || randomSeed();
    checker.makeSamples(chosen, (samples) =>
      download(zipOf(samples), `${puzzle}-tests-${chosen}.zip`),
    );
  }

  return (
    <section className="samples">
      <h3>{words.samples}</h3>
      <p className="note">{words.samplesNote[puzzle]}</p>
      <div className="fields">
        <SeedField seed={seed} onChange={setSeed} onEnter={save} />
        <Button icon={Download} label={words.downloadSamples} onClick={save} />
      </div>
    </section>
  );
}
