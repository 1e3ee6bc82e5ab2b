import { strToU8, zipSync } from 'fflate';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { Sample } from '../../core/sample';
import { makeSamples } from '../../store/input/checker';
import { freshSeed } from '../../store/game/game';
import { usePage } from '../../store/app/page';
import { Button } from '../controls/Button';
import { SeedField } from '../controls/SeedField';
import { download } from '../controls/transfer';
import { useMessages } from '../language';

function zipOf(samples: readonly Sample[]) {
  const files = samples.flatMap(({ name, input, output }) => [
    [`${name}.in`, strToU8(input)] as const,
    [`${name}.out`, strToU8(output)] as const,
  ]);
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}

export function Samples() {
  const words = useMessages().shell.check;
  const puzzle = usePage((state) => state.puzzle);
  const [seed, setSeed] = useState('1');

  function save(): void {
    const chosen = seed.trim() || freshSeed();
    makeSamples(puzzle, chosen, (samples) =>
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
