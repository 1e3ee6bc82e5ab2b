import { Gamepad2, Puzzle } from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { CONTEST_LIMIT, type Move } from '../../core/wheels/moves';
import { contestLine } from '../../core/wheels/contest';
import { toDigits } from '../../core/wheels/notation';
import type { Wheels } from '../../core/wheels/toys';
import { EXAMPLES } from '../../store/wheels/examples';
import { WAYS } from '../../store/wheels/types';
import { Button } from '../controls/Button';
import { Choice } from '../controls/choices';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { PlaybackSection } from '../playback/Transport';
import { ExamplesSection } from '../shell/PasteOrOpen';
import { lazyComponent } from '../shell/lazyComponent';
import { OutputLine } from '../controls/CopyButton';
import { PositionText } from './PositionText';
import { TurnButtons } from './turns';
import { useWheels } from './useWheels';

const Census = lazyComponent(async () => (await import('./Census')).Census);
const ToyAndPaints = lazyComponent(async () => (await import('./ToyAndPaints')).ToyAndPaints);
const TypedMoves = lazyComponent(async () => (await import('./TypedMoves')).TypedMoves);

export function WayChoice() {
  const words = useMessages().wheels.method;
  const { store, setVariant } = useWheels();
  return (
    <Choice
      label={words.way}
      options={WAYS.map((value) => ({ value, label: words.ways[value] }))}
      value={useStore(store, ({ variant }) => variant)}
      onChange={setVariant}
    />
  );
}

interface Props {
  /** The position that the answer is about. */
  subject: Wheels;
  shortest: readonly Move[] | null | undefined;
}

function Output({ subject, shortest }: Props) {
  const t = useMessages();
  if (!shortest) return null;
  const digits = toDigits(shortest);
  const isClassic = subject.toy === 'classic';
  return (
    <>
      {isClassic && (
        <OutputLine
          title={t.wheels.contestOutput(CONTEST_LIMIT)}
          copy={t.shell.answer.copyOutput}
          line={contestLine(digits)}
        />
      )}
      {digits.length > (isClassic ? CONTEST_LIMIT : 0) && (
        <OutputLine title={t.wheels.solution} copy={t.wheels.copySolution} line={digits} />
      )}
    </>
  );
}

export const WatchSections = memo(({ subject, shortest }: Props) => {
  const t = useMessages();
  const { editor, games, watchToy, enterToy, list } = useWheels();

  function openExample(name: keyof typeof EXAMPLES): void {
    list.close();
    editor.openUnsaved({ toy: 'classic', position: EXAMPLES[name] });
  }

  return (
    <>
      <div className="actions">
        <Button
          icon={Gamepad2}
          label={t.shell.answer.tryIt}
          disabled={!shortest?.length}
          onClick={() => games.playOwn(subject)}
        />
        <Button icon={Puzzle} label={t.wheels.editor.enterToy} onClick={enterToy} />
      </div>
      <Output {...{ subject, shortest }} />
      <Section name="toy" title={t.wheels.toyAndPaints}>
        <ToyAndPaints toy={subject.toy} onChange={watchToy} />
      </Section>
      <ExamplesSection titles={t.wheels.examples} open={openExample} />
      <PositionText position={subject.position} />
      <Section name="own-moves" title={t.wheels.ownMoves}>
        <TurnButtons />
        <TypedMoves />
      </Section>
      <PlaybackSection />
      {subject.toy === 'classic' && (
        <Section name="census" title={t.wheels.census.title}>
          {shortest && <Census distance={shortest.length} />}
        </Section>
      )}
    </>
  );
});
