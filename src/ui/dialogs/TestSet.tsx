/** The checker's test set: any test goes straight into the input, or all of them into a zip file. */
import { strToU8, zipSync } from 'fflate';
import { ChevronLeft, ChevronRight, Download } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { filesOf, type Sample } from '../../core/sample';
import type { TestSet } from '../../store/app/checker';
import { useApp } from '../appContext';
import { Button } from '../controls/Button';
import { download } from '../controls/download';
import { SeedField } from '../controls/fields';
import { useMessages } from '../language';

/** It shows a test for as long as the input is that test. */
export function TestChooser() {
  const words = useMessages().shell.check;
  const { store, loadTests, showTest } = useApp().checker;
  useEffect(() => loadTests(), [loadTests]);
  const tests = useStore(store, (state) => state.tests);
  const input = useStore(store, ({ texts }) => texts.input);
  const last = useStore(store, ({ test }) => test);
  const samples = tests?.samples ?? [];
  const isInput = (sample?: Sample) => sample?.input === input;
  // Two tests may be equal, so the one that was chosen comes first.
  const shown = isInput(samples.at(last)) ? last : samples.findIndex(isInput);
  const show = (index: number) => showTest(index, samples[index]);
  return (
    <div className="fields test-chooser">
      <select
        aria-label={words.test}
        value={shown}
        onChange={({ target }) => show(Number(target.value))}
      >
        <option value={-1} disabled>
          {words.chooseTest}
        </option>
        {samples.map((_, index) => (
          <option key={index} value={index}>
            {words.testOf(index + 1, samples.length)}
          </option>
        ))}
      </select>
      <Button
        text="never"
        icon={ChevronLeft}
        label={words.previousTest}
        disabled={shown <= 0}
        onClick={() => show(shown - 1)}
      />
      <Button
        text="wide"
        icon={ChevronRight}
        label={words.nextTest}
        disabled={shown + 1 >= samples.length}
        onClick={() => show(shown + 1)}
      />
    </div>
  );
}

function saveAsZip({ name, samples }: TestSet): void {
  const files = filesOf(samples).map(([file, text]) => [file, strToU8(text)] as const);
  download(new Uint8Array(zipSync(Object.fromEntries(files))), `${name}.zip`);
}

export function AboutTests() {
  const words = useMessages().shell.check;
  const { checker, page } = useApp();
  const puzzle = useStore(page, (state) => state.puzzle);
  const seed = useStore(checker.store, (state) => state.seed);
  const tests = useStore(checker.store, (state) => state.tests);
  const save = () => tests && saveAsZip(tests);
  return (
    <section className="samples">
      <h3>{words.samples}</h3>
      <p className="note">
        {words.samplesNote[puzzle]} {words.weakerJudge}
      </p>
      <div className="fields">
        <SeedField seed={seed} onChange={checker.loadTests} onEnter={save} />
        <Button icon={Download} label={words.downloadSamples} disabled={!tests} onClick={save} />
      </div>
    </section>
  );
}
